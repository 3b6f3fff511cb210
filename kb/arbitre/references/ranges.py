"""What follows a cited number: the far end of a range, or further letters of the same rule."""

import re

from arbitre.references.cues import any_cue
from arbitre_corpus.numbers import order, parent_of, parts, section_of

# No longer number follows, unless it is the next of a list typed without spaces.
ENDS = r"(?![^\W_]|\.[0-9]|[,/](?![0-9]{3}\.[0-9])[0-9])"
# "See 718" cites a section and "see 100 cards" does not: a count is followed by what it counts.
COUNTS_SOMETHING = re.compile(
    rf"[^\S\r\n](?!(?:{any_cue('join')}|{any_cue('through')}|{any_cue('sequel')})\s)[^\W\d_]"
)
# The "c" of "c'est" and the "e" of "e.g." are no subrules.
_NO_WORD = r"(?!['’.]\w|-\w\w)"
_FULL = r"[1-9][0-9]{2}\.[0-9]{1,4}(?:a[a-z]|[a-zA-Z])?"
# After z come aa, ab and so on. Short for a number, the later ones would be words: "an", "as".
_DOUBLE = "a[a-h]"
# Official files of 2008 print "?" for dashes and quotes alike.
_RANGE = re.compile(
    rf"(?:(?P<tight>[-‐‑–—−?])|[^\S\r\n]?(?:--|[-‐‑–—−])[^\S\r\n]?|\s+(?:{any_cue('through')})\s+)"
    rf"(?P<end>{_FULL}|[0-9]{{1,3}}(?:{_DOUBLE}|[a-z])?|(?:{_DOUBLE}|[a-zA-Z]){_NO_WORD}){ENDS}"
)
_LISTED_LETTER = re.compile(
    rf"(?:[^\S\r\n]?[/&+][^\S\r\n]?|,\s?|,?\s(?:{any_cue('join')})\s)"
    rf"({_DOUBLE}|[b-wz]){_NO_WORD}{ENDS}"
)


def range_end(text: str, first: str, end: int) -> tuple[str, int]:
    """The last number in full and where it ends; `first` and `end` if no range starts here."""
    match = _RANGE.match(text, end)
    if match is None:
        return first, end
    written = match["end"].lower()
    # In "701.7 - 20 players" the dash is punctuation.
    could_be_prose = "." in first and (written.isdigit() or match["end"] in ("I", "y"))
    if could_be_prose and not match["tight"] and COUNTS_SOMETHING.match(text, match.end()):
        return first, end
    last = _in_full(first, written)
    same_level = ("." in last, len(last) == 1) == ("." in first, len(first) == 1)
    if parts(last) and same_level and order(last) > order(first):
        return last, match.end()
    return first, end


def listed_letter(text: str, before: str, end: int) -> tuple[str, int, int] | None:
    """The number and the span of the `b` in "608.3a and b"."""
    match = _LISTED_LETTER.match(text, end) if before[-1].isalpha() else None
    if match is None or order(parent_of(before) + match[1]) <= order(before):
        return None
    return parent_of(before) + match[1], match.start(1), match.end()


def _in_full(first: str, short: str) -> str:
    if "." in short or "." not in first:
        return short
    if short[0].isdigit():
        return f"{section_of(first)}.{short}"
    return parent_of(first) + short if first[-1].isalpha() else first
