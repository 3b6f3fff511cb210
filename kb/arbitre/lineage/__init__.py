"""Lineage: which rules of one edition became which rules of the next."""
