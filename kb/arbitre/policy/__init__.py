"""Tournament policy: each document is a graph like the rules', and this joins the four."""
