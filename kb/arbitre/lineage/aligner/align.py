"""Aligning two editions: main successors first, then splits and merges."""

from functools import lru_cache

from arbitre.edition import Edition
from arbitre.lineage.aligner.branches import moved_sentences
from arbitre.lineage.aligner.identical import identical
from arbitre.lineage.aligner.ledger import link
from arbitre.lineage.aligner.leftovers import by_children, by_citations, by_demotion, by_duplicates
from arbitre.lineage.aligner.matching import Matcher
from arbitre.lineage.aligner.offshoots import drawn_from_neighbours
from arbitre.lineage.aligner.outline import Outline
from arbitre.lineage.aligner.restated import restated
from arbitre.lineage.aligner.sections import between_sections
from arbitre.lineage.step import Pair

# Along the chain, the new side of one step is the old side of the next.
_outline_of = lru_cache(maxsize=2)(Outline)


def align(before: Edition, after: Edition, *, use_citations: bool = True) -> list[Pair]:
    """The (old key, new key) links between two editions, headings included."""
    old, new = identical(_outline_of(before), _outline_of(after))
    vocabulary = (old if len(before.keys) > len(after.keys) else new).outline.vocabulary
    matcher = Matcher(old, new, vocabulary, use_citations=use_citations)
    matcher.match_the_rest()
    link(old, new, moved_sentences(old, new, vocabulary))
    link(old, new, drawn_from_neighbours(old, new, vocabulary))
    link(new, old, drawn_from_neighbours(new, old, vocabulary))
    link(old, new, by_duplicates(old, new))
    link(new, old, by_children(new, old))
    link(old, new, by_children(old, new))
    link(old, new, by_demotion(old, new, vocabulary))
    link(old, new, by_citations(old, new, matcher.cited, vocabulary))
    link(old, new, restated(old, new, vocabulary))
    further = ((key, other) for key, others in old.further.items() for other in others)
    pairs = [*old.main.items(), *further]
    return between_sections(before, after, pairs) if before.document.book else pairs
