"""Spells and abilities, from their announcement to their resolution."""
