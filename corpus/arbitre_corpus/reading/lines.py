"""A text cut into numbered lines, with what their spacing tells."""

import re
from dataclasses import dataclass
from functools import lru_cache

from arbitre_corpus.limits import MAX_LINES, refuse_past

_FINAL_CITATION = re.compile(r"[a-z] [0-9]{3}(?:\.[0-9]+[a-z]?)?\)?$")
_RULING = "-=_*~|#—–─ "
_CLOSERS = "\"'”“’»)]* "

across_editions = lru_cache(maxsize=100_000)
"""An edition repeats nearly every line of the one before, so work on a line is remembered."""


@dataclass(slots=True)
class Line:
    """A line that is not blank or, once unwrapped, a paragraph at its first line."""

    number: int
    text: str
    indent: int = 0
    after_gap: bool = False
    """A blank line or a drawn rule stands before it."""
    spaced: bool = False
    """It ended with a space, which is how word processors mark a wrapped line."""


def lines_of(text: str) -> list[Line]:
    """The lines that hold more than spaces or a drawn rule."""
    refuse_past(MAX_LINES, text.count("\n"), "lines")
    found = []
    after_gap = True
    for number, raw in enumerate(text.split("\n"), start=1):
        if shape := raw and _shape(raw):
            content, indent, spaced = shape
            found.append(Line(number, content, indent, after_gap, spaced))
        after_gap = not shape
    return found


@across_editions
def _shape(raw: str) -> tuple[str, int, bool] | None:
    """A line's text, its indent and whether a space ends it. None if it holds no text."""
    content = raw.strip()
    if not content.strip(_RULING):
        return None
    if "  " in content:
        content = " ".join(content.split())
    return content, raw.index(content[0]), raw[-1] == " "


def ends_sentence(text: str) -> bool:
    """Whether the text stops on final punctuation, inside quotes and brackets or not."""
    return text.rstrip(_CLOSERS).endswith((".", "!", "?", ":", "…"))


@across_editions
def is_prose(text: str) -> bool:
    """Whether this reads as a sentence, rather than as a title or a menu item."""
    if len(text) > 100 or (" " in text and ends_sentence(text)):
        return True
    # Pages that link a citation often lose the full stop after it.
    return _FINAL_CITATION.search(text) is not None
