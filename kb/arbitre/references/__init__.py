"""References from one rule to another: found in the text, then resolved within their edition."""

from arbitre.references.resolution import cited_numbers

__all__ = ["cited_numbers"]
