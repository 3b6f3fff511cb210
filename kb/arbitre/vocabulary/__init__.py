"""The terms of the rules: their French, and where the text uses them."""
