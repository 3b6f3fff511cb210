"""Linking what words could not: titles and rules that were rewritten beyond recognition."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, partial

from arbitre.lineage.aligner.ledger import Ledger
from arbitre.lineage.step import Pair
from arbitre.text.similarity import Vocabulary, shorthand
from arbitre_corpus.numbers import parent_of

_LEAST_LIKENESS = 0.18
_NO_BOILERPLATE = 15


def by_children(here: Ledger, there: Ledger) -> list[Pair]:
    """An unlinked rule or section descends from the one whose children it now heads."""
    near, far = here.outline, there.outline
    adopted = Counter(
        (parent_of(key), other)
        for other in there.unlinked()
        for child in far.children(other)
        for key in there.links_of(child)
    )
    return [
        (key, other)
        for (key, other), count in adopted.items()
        if key in near.texts
        and count >= max(2, len(far.children(other)) / 2, len(near.children(key)) / 3)
        # A section that lives on is not split by giving some of its rules a new parent.
        and (not here.links_of(key) or (key in near.edition.titles and other in far.edition.titles))
    ]


def by_citations(
    old: Ledger, new: Ledger, cited: Mapping[Pair, int], vocabulary: Vocabulary
) -> list[Pair]:
    """An unlinked rule went where its citations went.

    One citation alone may be a correction, so it needs shared words or children behind it.
    """
    before, after, lost = old.outline.texts, new.outline.texts, set(old.unlinked())
    hosts = cache(partial(_hosts, old))
    return [
        (source, target)
        for (source, target), count in cited.items()
        if source in lost and target in after
        if count > 1
        or vocabulary.similarity(before[source], after[target]) >= _LEAST_LIKENESS
        or target in hosts(source)
    ]


def _hosts(ledger: Ledger, key: str) -> set[str]:
    """Where a key and all under it are linked, with every key above those places."""
    found = set()
    for other in ledger.links_of(key):
        while other:
            found.add(other)
            other = parent_of(other)
    return found.union(*(_hosts(ledger, child) for child in ledger.outline.children(key)))


def by_duplicates(old: Ledger, new: Ledger) -> list[Pair]:
    """A rule that was printed twice, and now once, lives on in the copy that stays."""
    return [
        (key, home)
        for key in old.unlinked()
        if (home := new.outline.by_wording.get(old.outline.wordings[key]))
        and len(shorthand(old.outline.texts[key]).line) >= _NO_BOILERPLATE
    ]
