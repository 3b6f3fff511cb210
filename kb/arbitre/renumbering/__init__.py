"""Carrying the citations in a person's notes from one edition to another."""
