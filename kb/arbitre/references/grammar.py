"""Finding the citations in a text, whatever its language or edition."""

import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

from arbitre_corpus.numbers import order, parent_of, parts, section_of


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


_CUES = tomllib.loads(files("arbitre.references").joinpath("cues.toml").read_text("utf-8"))


def _any_cue(kind: str) -> str:
    words = {word for language in _CUES.values() for word in language[kind]}
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))


_JOIN, _THROUGH = _any_cue("join"), _any_cue("through")
_RULE = r"[1-9][0-9]{2}\.[0-9]{1,4}(?:[a-z]|aa)?"
_ENDS = r"(?![^\W_]|[.,/][0-9])"
_NUMBER = re.compile(rf"(?<![^\W_])(?<![0-9][.,/])(?<![$€£])({_RULE}|[1-9][0-9]{{2}}|[1-9]){_ENDS}")
_CUE = re.compile(
    rf"(?<![^\W_])(?:(?P<rule>{_any_cue('rule')})|(?P<chapter>{_any_cue('chapter')})"
    rf"|(?P<pointer>{_any_cue('pointer')}))\s{{1,3}}\Z",
    re.IGNORECASE,
)
# Official files of 2008 print "?" for dashes and quotes alike.
_DASH_RANGE = re.compile(rf"(?:\s?[-‐‑–—−]\s?|\?)({_RULE}|[0-9]{{1,3}}[a-z]?|[a-z]|aa){_ENDS}")
_WORD_RANGE = re.compile(rf"\s(?:{_THROUGH})\s({_RULE}|[0-9]{{3}}|[0-9]){_ENDS}")
_LIST_GAP = re.compile(
    rf"""(?:,?\s[“"«„?(][^“”"«»„?()]{{1,80}}[”"»“?)])?(?:,?\s(?:{_JOIN})\s|,\s?|\s)"""
)
_LISTED_LETTER = re.compile(rf"(?:,\s|,?\s(?:{_JOIN})\s)([b-k]){_ENDS}(?!['’.]\w)")
# "See 718" cites a section and "see 100 cards" does not: a count is followed by what it counts.
_COUNTS_SOMETHING = re.compile(rf"\s(?!(?:{_JOIN}|{_THROUGH}|for|pour)\s)[^\W\d_]")
_LONGEST_CUE = 20
_LONGEST_GAP = 100


@lru_cache(maxsize=65_536)
def find_citations(text: str) -> tuple[Citation, ...]:
    """Every citation, in order. A dotted number is always one; a bare number needs a cue."""
    found: list[Citation] = []
    for match in _NUMBER.finditer(text):
        start, number = match.start(), match[1]
        if found and start < found[-1].end:
            continue
        cue = _CUE.search(text, max(0, start - _LONGEST_CUE), start)
        kind = cue.lastgroup if cue else None
        if "." in number or _is_cued(text, match, kind, found[-1] if found else None):
            last, end = _range_end(text, number, match.end())
            lead = cue.start() if cue and kind != "pointer" else start
            found.append(Citation(start, end, number, last, lead))
            found += _listed_letters(text, found[-1])
    return tuple(found)


def _is_cued(text: str, match: re.Match[str], cue: str | None, before: Citation | None) -> bool:
    is_chapter = len(match[1]) == 1
    if cue == "chapter" or (cue == "rule" and not is_chapter):
        return True
    in_a_list = (
        before is not None
        and is_chapter == (len(before.first) == 1)
        and match.start() - before.end < _LONGEST_GAP
        and _LIST_GAP.fullmatch(text, before.end, match.start()) is not None
    )
    pointed_at = cue == "pointer" and not is_chapter
    return (in_a_list or pointed_at) and not _COUNTS_SOMETHING.match(text, match.end())


def _range_end(text: str, first: str, end: int) -> tuple[str, int]:
    if match := _DASH_RANGE.match(text, end):
        last = _in_full(first, match[1])
    elif match := _WORD_RANGE.match(text, end):
        last = match[1]
    else:
        return first, end
    same_level = ("." in last, len(last) == 1) == ("." in first, len(first) == 1)
    if parts(last) and same_level and order(last) > order(first):
        return last, match.end()
    return first, end


def _in_full(first: str, short: str) -> str:
    if "." in short or "." not in first:
        return short
    if short[0].isdigit():
        return f"{section_of(first)}.{short}"
    return parent_of(first) + short if first[-1].isalpha() else first


def _listed_letters(text: str, before: Citation) -> list[Citation]:
    """The `b` of "608.3a and b"."""
    found = []
    while before.last[-1].isalpha() and (match := _LISTED_LETTER.match(text, before.end)):
        number = parent_of(before.last) + match[1]
        before = Citation(match.start(1), match.end(), number, number, match.start(1))
        found.append(before)
    return found
