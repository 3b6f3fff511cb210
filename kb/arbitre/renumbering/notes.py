"""Rewriting the citations of a text, and nothing else in it."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from arbitre.graph import RuleGraph
from arbitre.references.grammar import Citation, find_citations
from arbitre.renumbering.carrying import Carried, Finding, carry
from arbitre.renumbering.spelling import respell
from arbitre.renumbering.strays import find_strays
from arbitre_corpus.numbers import parent_of

# Markup between a cue and its number, as in "rule **701**", is read as spaces.
_MARKUP = str.maketrans(dict.fromkeys("*`_[]", " "))
# A link to a heading of the notes is no address: it changes with that heading.
_ADDRESS = re.compile(r"""(?:https?://|www\.|(?<=\]\()(?!#)|(?<=href=["'])(?!#))[^\s<>"\])]+""")
_LINE_END = re.compile(r"\r\n?|\n")
_DETACHED_LETTER = re.compile(r"(?:[^\S\r\n]?\((?=.\))|[^\S\r\n]|\.)([a-z])(?![\w'’]|[.-]\w)")


@dataclass(frozen=True, slots=True)
class Cited:
    """One citation of the notes."""

    line: int
    old: str
    new: str
    carried: bool
    """False where the old number stays, since any other would be a guess."""
    reaches: tuple[str, ...]
    findings: tuple[Finding, ...]


def renumber(graph: RuleGraph, text: str, start: str, end: str) -> tuple[str, list[Cited]]:
    """The text with the numbers of edition `end`, and every citation in it."""
    graph.lineage.require(start, end)
    follow = cache(partial(carry, graph, start, end))
    line_ends = [match.end() for match in _LINE_END.finditer(text)]
    addresses = [edge for match in _ADDRESS.finditer(text) for edge in match.span()]
    pieces, cited, position, written = [], {}, 0, ""
    citations = find_citations(text.translate(_MARKUP))
    for citation in citations:
        old, fate = text[citation.start : citation.end], follow(citation.first, citation.last)
        in_address = bisect_right(addresses, citation.start) % 2
        moves = fate.ends not in (None, (citation.first, citation.last))
        if moves and (in_address or len(citation.first) == 1):
            # An address must stay valid, and "section 6" may be one of the notes' own.
            fate = Carried(None, fate.reaches, (Finding.AMBIGUOUS,))
        fate = _checked(text, citation, fate, follow)
        first, last = fate.ends or (citation.first, citation.last)
        new = respell(old, citation, first, last, after=written)
        line = bisect_right(line_ends, citation.start) + 1
        cited[citation.start] = Cited(line, old, new, bool(fate.ends), fate.reaches, fate.findings)
        pieces += [text[position : citation.start], new]
        position, written = citation.end, last
    for stray in find_strays(text, citations, graph.lineage.fingerprints(start)):
        old, fate = text[stray.start : stray.end], follow(stray.first, stray.last)
        if fate.ends != (stray.first, stray.last):
            line = bisect_right(line_ends, stray.start) + 1
            cited[stray.start] = Cited(line, old, old, False, fate.reaches, (Finding.AMBIGUOUS,))
    return "".join([*pieces, text[position:]]), [cited[place] for place in sorted(cited)]


def _checked(
    text: str, citation: Citation, fate: Carried, follow: Callable[[str, str], Carried]
) -> Carried:
    """The "a" of "807.4 a" is a subrule or a verb, so both readings have to agree."""
    letter = _DETACHED_LETTER.match(text, citation.end)
    if not fate.ends or not letter or parent_of(citation.last + letter[1]) != citation.last:
        return fate
    subrule = follow(citation.last + letter[1], citation.last + letter[1])
    if subrule.findings == (Finding.UNKNOWN,):
        return fate
    if subrule.ends and subrule.ends[0] == fate.ends[1] + letter[1]:
        return Carried(fate.ends, fate.reaches, fate.findings or subrule.findings)
    return Carried(None, (*fate.reaches, *subrule.reaches), (Finding.AMBIGUOUS,))
