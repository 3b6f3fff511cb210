"""Building an index. Only Python does this: the browser reads the result."""
