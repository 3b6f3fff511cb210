"""A blank with a choice of words to fill it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Gap:
    """A span of an excerpt, with its options."""

    span: tuple[int, int]
    english: Sequence[str]
    """The right one first."""
    french: Sequence[str]
    french_unless: str = "(?!)"
    """A pattern that, in a French prompt, gives the answer away."""
    frame: str = ""
    """A French prompt that serves for any `{keyword}`."""


Finder = Callable[[str, int], Gap | None]
"""Looks for a gap in an excerpt, from a position on."""
