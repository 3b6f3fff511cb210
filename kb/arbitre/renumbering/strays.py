"""Numbers that are not written as citations, but may name a rule all the same."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence

from arbitre.references.cues import any_cue
from arbitre.references.grammar import Citation
from arbitre.references.ranges import COUNTS_SOMETHING
from arbitre_corpus.numbers import parent_of, section_of

# As in "#R8004c", "cr800-4", "800.4cd", or "608" by itself.
_RUN_TOGETHER = re.compile(
    r"(?<![0-9])(?<![0-9][.,])(?P<head>[1-9][0-9]{2})"
    r"(?:(?P<mark>[-._]|%2[eE]|[ ,](?=[0-9]+[a-z]\b))?(?P<rule>[0-9]{1,3})"
    r"(?:[-._]?(?P<letter>[a-z])\b|(?P<letters>[a-z]{2,6}))?)?(?![^\W_]|[.,][0-9])",
    re.IGNORECASE,
)
# As in "702.6 & 7" or "800.4d; (c)".
_SHORTENED = re.compile(
    rf"\)?(?: ?[&+/,;] ?|,? (?:{any_cue('join')}) )\(?"
    r"(?P<short>\.?[0-9]{1,3}[a-z]?|[a-zA-Z])(?![\w'’%]|[.,/-]\w)"
)
_ALSO_WORDS = ("a", "y", "A", "I")


def find_strays(text: str, citations: Sequence[Citation], known: Container[str]) -> list[Citation]:
    """Each that reads as a `known` number and lies outside the citations, in order."""
    edges = [edge for each in citations for edge in (each.start, each.end)]
    found = {each.start: each for each in _run_together(text, known)}
    found |= {each.start: each for cited in citations for each in _after(text, cited, known)}
    return [
        stray
        for start, stray in sorted(found.items())
        if (place := bisect_right(edges, start)) % 2 == 0 and place == bisect_left(edges, stray.end)
    ]


def _run_together(text: str, known: Container[str]) -> Iterator[Citation]:
    for match in _RUN_TOGETHER.finditer(text):
        start, end = match.span()
        letters = (match["letter"] or match["letters"] or "").lower()
        if not match["rule"]:
            readings = [match["head"]]
            is_likely = not _counts(text, end)
        else:
            rule = f"{match['head']}.{match['rule']}"
            readings = [rule + letters, rule + letters[:1]]
            # Four digits alone are most often a year.
            is_likely = bool(letters or match["mark"]) or text[start - 1 : start] in ("#", "R", "r")
        if is_likely and (number := next(filter(known.__contains__, readings), "")):
            yield Citation(start, end, number, number, start)


def _after(text: str, cited: Citation, known: Container[str]) -> Iterator[Citation]:
    end, last = cited.end, cited.last
    while "." in last and (match := _SHORTENED.match(text, end)):
        short, end = match["short"], match.end()
        if short.isalpha():
            last = (parent_of(last) if last[-1].isalpha() else last) + short.lower()
        else:
            last = f"{section_of(last)}.{short.lstrip('.')}"
        if last not in known or ((short.isdigit() or short in _ALSO_WORDS) and _counts(text, end)):
            return
        yield Citation(match.start("short"), end, last, last, match.start("short"))


def _counts(text: str, end: int) -> bool:
    """Whether a word follows as in "100 cards", rather than a title as in "608 Grand Melee"."""
    follows = COUNTS_SOMETHING.match(text, end)
    return follows is not None and follows[0][-1].islower()
