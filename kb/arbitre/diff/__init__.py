"""Diffs as data: aligned first, compared second. `docs/diffs.md` describes them."""

from arbitre.diff.editions import diff_editions
from arbitre.diff.findings import Difference, EditionDiff

__all__ = ["Difference", "EditionDiff", "diff_editions"]
