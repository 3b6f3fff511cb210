"""Keyword abilities, each of which registers its changes to the rules."""
