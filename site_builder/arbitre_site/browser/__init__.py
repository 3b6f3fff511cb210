"""Python that runs in the browser."""
