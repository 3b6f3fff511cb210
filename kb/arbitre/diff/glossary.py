"""The differences between two glossaries."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from arbitre.diff.findings import GLOSSARY, RENAMED, Difference
from arbitre.diff.pairing import best_pairs, likeness, words_in
from arbitre.diff.rules import with_fold
from arbitre.edition import Edition
from arbitre.lineage.fingerprints import Change, Fingerprint, compare, print_in_any_edition
from arbitre.lineage.step import Pair
from arbitre.text.wording import wording_of
from arbitre_corpus.document import GlossaryEntry
from arbitre_corpus.glossary import names
from arbitre_corpus.typography import fold

_SAME_ENTRY = 0.7


def definitions_of(edition: Edition) -> dict[str, str]:
    """By head. The last entry of a file that was cut off may be cut too, so it is left out."""
    entries, extent = edition.document.glossary, edition.document.extent
    found: dict[str, str] = {}
    for entry in entries[:-1] if extent.whole and not extent.glossary else entries:
        earlier = f"{found[entry.term]}\n" if entry.term in found else ""
        found[entry.term] = earlier + entry.definition
    return found


@lru_cache(maxsize=8192)
def names_of(term: str) -> tuple[str, ...]:
    """What a head answers to, without typography or capitals. The whole head comes first."""
    return tuple(fold(name).lower() for name in names(GlossaryEntry(term, ""))) or ("",)


def print_of(edition: Edition, definition: str) -> Fingerprint:
    """The fingerprint of a definition."""
    return print_in_any_edition(definition, ()) or Fingerprint(
        wording_of(definition), "", " ".join(edition.targets.cited_in([definition]))
    )


def diff_glossaries(
    old: Edition, new: Edition, follow: Callable[[str], Iterable[str]]
) -> tuple[list[Difference], list[str]]:
    """The differences in alphabetical order, and the heads whose fate is unknown."""
    before, after = definitions_of(old), definitions_of(new)
    old_is_whole, new_is_whole = old.document.extent.glossary, new.document.extent.glossary
    pairs = _paired(before, after, by_definition=old_is_whole and new_is_whole)
    found: list[tuple[str, str, tuple[str, ...]]] = []
    for term, heir in pairs.items():
        changes: tuple[str, ...] = ()
        if before[term] != after[heir]:
            changes = compare(print_of(old, before[term]), print_of(new, after[heir]), follow)
        if term != heir and names_of(term)[0] != names_of(heir)[0]:
            changes = (RENAMED, *changes)
        if changes:
            found.append((term, heir, changes))
    kept = set(pairs.values())
    gone, come = [t for t in before if t not in pairs], [t for t in after if t not in kept]
    found += [(term, "", (Change.REMOVED,)) for term in gone if new_is_whole]
    found += [("", term, (Change.ADDED,)) for term in come if old_is_whole]
    differences = [
        Difference(
            "term", (term,) if term else (), (heir,) if heir else (), changes, GLOSSARY,
            before.get(term, ""), after.get(heir, ""),
        )
        for term, heir, changes in sorted(found, key=lambda each: names_of(each[1] or each[0])[:1])
    ]  # fmt: skip
    unknown = ([] if new_is_whole else gone) + ([] if old_is_whole else come)
    return list(map(with_fold, differences)), unknown


def _paired(before: dict[str, str], after: dict[str, str], by_definition: bool) -> dict[str, str]:
    gone = {term: names_of(term) for term in before if term not in after}
    come = {term: names_of(term) for term in after if term not in before}
    sizes = {heir: len(words_in(after[heir])) for heir in come}

    def scored() -> Iterator[tuple[float, Pair]]:
        for term, old_names in gone.items():
            known_as, size = set(old_names), len(words_in(before[term]))
            # Definitions of very different lengths cannot be alike, and need not be compared.
            near = range(int(size * _SAME_ENTRY), int(size / _SAME_ENTRY) + 2)
            for heir, new_names in come.items():
                if not known_as.isdisjoint(new_names):
                    same_head = old_names[0] == new_names[0]
                    yield likeness(before[term], after[heir]) + 1 + same_head, (term, heir)
                elif by_definition and sizes[heir] in near:
                    score = likeness(before[term], after[heir])
                    if score >= _SAME_ENTRY:
                        yield score, (term, heir)

    ranked = [pair for _, pair in sorted(scored(), key=lambda each: -each[0])]
    return {term: term for term in before if term in after} | best_pairs(ranked)
