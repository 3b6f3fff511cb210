"""Linking what words could not: titles and rules that were rewritten beyond recognition."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, partial

from arbitre.lineage.aligner.ledger import Ledger
from arbitre.lineage.step import Pair
from arbitre.text.similarity import Vocabulary, shorthand
from arbitre_corpus.numbers import parent_of

_LEAST_LIKENESS = 0.18
_STILL_ITS_POINT = 0.3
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


def by_demotion(old: Ledger, new: Ledger, vocabulary: Vocabulary) -> list[Pair]:
    """A rule whose text went down into a subrule of its own number is also the rule above it."""
    return [
        (key, key)
        for key in new.unlinked()
        if key in old.main and parent_of(old.main[key]) == key
        if vocabulary.similarity(old.outline.texts[key], new.outline.texts[key]) >= _STILL_ITS_POINT
    ]


def by_citations(
    old: Ledger, new: Ledger, cited: Mapping[Pair, int], vocabulary: Vocabulary
) -> list[Pair]:
    """An unlinked rule went where its citations went.

    One citation alone may be a correction, so it needs shared words or children behind it.
    A rule that has a link already follows its citations only where its subrules went too.
    """
    before, after, lost = old.outline.texts, new.outline.texts, set(old.unlinked())
    hosts = cache(partial(_hosts, old))

    def is_likely(source: str, target: str, count: int) -> bool:
        likeness = vocabulary.similarity(before[source], after[target])
        return count > 1 or likeness >= _LEAST_LIKENESS or target in hosts(source)

    return [
        (source, target)
        for (source, target), count in cited.items()
        if source in before and target in after and target not in old.links_of(source)
        if (is_likely(source, target, count) if source in lost else _adopts(old, source, target))
    ]


def _adopts(ledger: Ledger, key: str, other: str) -> bool:
    """Whether most of a key's subrules that have links, and two at least, are now under another."""
    homes = [set(map(parent_of, ledger.links_of(child))) for child in ledger.outline.children(key)]
    return sum(other in each for each in homes) >= max(2, sum(map(bool, homes)) / 2)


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
