"""The data that templates show, worked out from the graph."""
