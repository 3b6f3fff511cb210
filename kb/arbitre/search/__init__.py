"""Search in French or English, over any edition. `docs/search.md` describes the ranking."""

from arbitre.search.hits import Hit, search
from arbitre.search.snippets import Piece

__all__ = ["Hit", "Piece", "search"]
