"""Finding the citations in a text, whatever its language or edition."""

import re
from dataclasses import dataclass
from functools import cache

from arbitre.references.cues import any_cue
from arbitre.references.ranges import COUNTS_SOMETHING, ENDS, listed_letter, range_end


@dataclass(frozen=True, slots=True)
class Citation:
    """A number or a range of numbers, as a span over a text."""

    start: int
    end: int
    first: str
    last: str
    """Written out in full (`608.2m` for `608.2c–m`); equal to `first` unless this is a range."""
    lead: int
    """Where the noun before it ("rule", "sections") starts; `start` when there is none."""


# It opens with the digit and looks behind afterwards, which lets the search skip ahead quickly.
_NUMBER = re.compile(
    r"(?P<head>[1-9](?<![0-9$€£].)(?<![0-9]\..)(?:[0-9]{2})?)"
    r"(?:(?<=[0-9]{3})(?P<mark>[.,]|(?=[0-9]{1,3}[a-z]))(?P<tail>[0-9]{1,4}(?:a[a-z]|[a-zA-Z])?))?"
    rf"{ENDS}(?![^\S\r\n]?[%€$£](?![0-9]))"
)
_CUE = re.compile(
    rf"(?<![^\W_])(?:(?P<rule>{any_cue('rule')})|(?P<chapter>{any_cue('chapter')})"
    rf"|(?P<pointer>{any_cue('pointer')}))\s{{0,3}}\Z",
    re.IGNORECASE,
)
_LIST_GAP = re.compile(
    r"""(?:,?\s[“"«„?(][^“”"«»„?()]{1,80}[”"»“?)])?"""
    rf"(?:,?\s+(?:{any_cue('join')})\s+|,\s*|[ /])"
)
_LONGEST_CUE = 20
_LONGEST_GAP = 100
# Only the keyword sections run to three figures, so 999.999 is a quantity as German writes it.
_LONG_SECTIONS = ("701", "702")


@cache
def find_citations(text: str) -> tuple[Citation, ...]:
    """Every citation, in order. A dotted number is one by itself; any other needs a cue."""
    found: list[Citation] = []
    for match in _NUMBER.finditer(text):
        start, before = match.start(), found[-1] if found else None
        if before and start < before.end:
            continue
        cue = _CUE.search(text, max(0, start - _LONGEST_CUE), start)
        kind = cue.lastgroup if cue else None
        if not _is_citation(text, match, kind, before):
            continue
        number = f"{match['head']}.{match['tail'].lower()}" if match["tail"] else match["head"]
        lead = cue.start() if cue and kind != "pointer" else start
        last, end = range_end(text, number, match.end())
        found.append(Citation(start, end, number, last, lead))
        while listed := listed_letter(text, last, end):
            number, start, end = listed
            last, end = range_end(text, number, end)
            found.append(Citation(start, end, number, last, start))
    return tuple(found)


def _is_citation(text: str, match: re.Match[str], cue: str | None, before: Citation | None) -> bool:
    start, head, tail = match.start(), match["head"], match["tail"] or ""
    is_chapter = len(head) == 1
    in_a_list = (
        before is not None
        and is_chapter == (len(before.first) == 1)
        and start - before.end < _LONGEST_GAP
        and _LIST_GAP.fullmatch(text, before.end, start) is not None
    )
    ahead = text[max(0, start - 2) : start]
    if ahead[-1:].isalnum() and (not cue or is_chapter):
        return False
    if re.fullmatch("[0-9][,/]", ahead) and not in_a_list:
        return False
    is_introduced = bool(cue) or in_a_list
    is_thousands = len(tail) == 3 and tail.isdigit() and head not in _LONG_SECTIONS
    if match["mark"] == ".":
        return is_introduced or not is_thousands
    if tail:
        # Official texts have both slips: a comma for the dot, and no dot at all.
        return not is_thousands and (is_introduced or (match["mark"] == "," and tail[-1].isalpha()))
    if cue == "chapter" or (cue == "rule" and not is_chapter):
        return True
    pointed_at = cue == "pointer" and not is_chapter
    return (in_a_list or pointed_at) and not COUNTS_SOMETHING.match(text, match.end())
