"""Matching the rules of two editions by their text."""
