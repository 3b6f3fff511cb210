"""Cards with several faces, or with a frame of their own, and objects that are face down."""
