"""Diffs as data: aligned first, compared second."""
