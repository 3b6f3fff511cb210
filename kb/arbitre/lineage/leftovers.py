"""Linking what words could not: titles and rules that were rewritten beyond recognition."""

from collections import Counter
from collections.abc import Collection, Mapping
from operator import itemgetter

from arbitre.lineage.outline import Outline
from arbitre.lineage.similarity import Vocabulary, words_of
from arbitre.lineage.step import Pair
from arbitre_corpus.numbers import is_within, parent_of

_LEAST_LIKENESS = 0.18
_NO_BOILERPLATE = 15


def by_children(here: Outline, there: Outline, links: Collection[Pair]) -> list[Pair]:
    """An unlinked rule or section descends from the one whose children it now heads."""
    unlinked = there.texts.keys() - map(itemgetter(1), links)
    orphans = {child for key in unlinked for child in there.children(key)}
    if not orphans:
        return []
    sources = dict(links)
    moved = dict.fromkeys(link for link in links if link[1] in orphans)
    adopted = Counter((parent_of(key), parent_of(other)) for key, other in moved)
    return [
        (key, other)
        for (key, other), count in adopted.items()
        if key in here.texts
        and count >= max(2, len(there.children(other)) / 2, len(here.children(key)) / 3)
        # A section that lives on is not split by giving some of its rules a new parent.
        and (key not in sources or (key in here.edition.titles and other in there.edition.titles))
    ]


def by_citations(
    old: Outline,
    new: Outline,
    links: Collection[Pair],
    cited: Mapping[Pair, int],
    vocabulary: Vocabulary,
) -> list[Pair]:
    """An unlinked rule went where its citations went.

    One citation alone may be a correction, so it needs shared words or children behind it.
    """
    sources = dict(links)
    return [
        (source, target)
        for (source, target), count in cited.items()
        if source in old.texts and source not in sources and target in new.texts
        if count > 1
        or vocabulary.similarity(old.texts[source], new.texts[target]) >= _LEAST_LIKENESS
        or any(is_within(key, source) and is_within(other, target) for key, other in links)
    ]


def by_duplicates(old: Outline, new: Outline, links: Collection[Pair]) -> list[Pair]:
    """A rule that was printed twice, and now once, lives on in the copy that stays."""
    lost = sorted(old.texts.keys() - dict(links).keys())
    found = []
    holders = Counter(new.wordings.values()) if lost else Counter()
    homes = dict(zip(new.wordings.values(), new.wordings, strict=True)) if lost else {}
    for key in lost:
        if holders[old.wordings[key]] == 1 and len(words_of(old.texts[key])) >= _NO_BOILERPLATE:
            found.append((key, homes[old.wordings[key]]))
    return found
