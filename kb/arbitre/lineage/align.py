"""Aligning two editions: main successors first, then splits and merges."""

from collections.abc import Iterable
from functools import lru_cache

from arbitre.edition import Edition
from arbitre.lineage.branches import moved_sentences
from arbitre.lineage.identical import identical
from arbitre.lineage.leftovers import by_children, by_citations, by_duplicates
from arbitre.lineage.matching import Matcher
from arbitre.lineage.offshoots import drawn_from_neighbours
from arbitre.lineage.outline import Outline
from arbitre.lineage.step import Pair

# Along the chain, the new side of one step is the old side of the next.
_outline_of = lru_cache(maxsize=2)(Outline)


def align(old: Edition, new: Edition, *, use_citations: bool = True) -> list[Pair]:
    """The (old key, new key) links between two editions, headings included."""
    before, after = _outline_of(old), _outline_of(new)
    vocabulary = (before if len(before.keys) > len(after.keys) else after).vocabulary
    matcher = Matcher(before, after, vocabulary, use_citations=use_citations)
    matched = matcher.extend(identical(before, after))
    sources = {target: source for source, target in matched.items()}
    links = [
        *matched.items(),
        *moved_sentences(before, after, matched, vocabulary),
        *drawn_from_neighbours(before, after, matched, vocabulary),
        *_reversed(drawn_from_neighbours(after, before, sources, vocabulary)),
    ]
    links += by_duplicates(before, after, links)
    links += _reversed(by_children(after, before, _reversed(links)))
    links += by_children(before, after, links)
    links += by_citations(before, after, links, matcher.cited, vocabulary)
    return list(dict.fromkeys(links))


def _reversed(links: Iterable[Pair]) -> list[Pair]:
    return [(second, first) for first, second in links]
