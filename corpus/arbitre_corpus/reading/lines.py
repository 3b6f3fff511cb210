"""A text cut into numbered lines, with what their spacing tells."""

import re
from dataclasses import dataclass, replace

from arbitre_corpus.cache import across_editions
from arbitre_corpus.reading.characters import plain, rows_of

_FINAL_CITATION = re.compile(r"[a-z] [0-9]{3}(?:\.[0-9]+[a-z]?)?\)?$")
_RULING = "-=_*~|#—–─ "
_CLOSERS = "\"'”“’»)]* "


@dataclass(slots=True)
class Line:
    """A line that is not blank or, once unwrapped, a paragraph at its first line."""

    number: int
    text: str
    indent: int = 0
    after_gap: bool = False
    """A blank line or a drawn rule stands before it."""
    trailing: int = 0
    """The spaces that ended it, which is how word processors mark a wrapped line."""


def lines_of(text: str) -> list[Line]:
    """The lines that hold more than spaces or a drawn rule."""
    found = []
    after_gap = True
    for number, raw in enumerate(rows_of(text), start=1):
        if shape := raw and _shape(raw):
            content, indent, trailing = shape
            found.append(Line(number, content, indent, after_gap, trailing))
        after_gap = not shape
    if all(line.trailing for line in found[:-1]):
        # What every line ends with marks nothing.
        padding = min((line.trailing for line in found[:-1]), default=0)
        return [replace(line, trailing=max(line.trailing - padding, 0)) for line in found]
    return found


@across_editions
def _shape(raw: str) -> tuple[str, int, int] | None:
    """A line's text, with the spaces before and after it. None if it holds no text."""
    raw = plain(raw)
    content = raw.strip()
    if not content.strip(_RULING):
        return None
    if "  " in content:
        content = " ".join(content.split())
    return content, raw.index(content[0]), len(raw) - len(raw.rstrip(" "))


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
