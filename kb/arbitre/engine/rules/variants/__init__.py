"""The variants, each of which registers its changes to the rules."""
