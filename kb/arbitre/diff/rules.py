"""The differences between the rules and headings of two editions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from arbitre.diff.descent import Descent
from arbitre.diff.findings import Difference, Kind
from arbitre.diff.pairing import groups_of, likeness
from arbitre.diff.punctuation import bare_wording
from arbitre.diff.swaps import swaps_between
from arbitre.edition import Edition
from arbitre.lineage.fingerprints import COSMETIC, Change, Fingerprint, compare
from arbitre_corpus.numbers import chapter_of, keys_in, order, section_of

_WORDING = frozenset({Change.REWORDED, Change.EXAMPLES})
EXAMPLE_BREAK = "\n¶\n"


@dataclass(frozen=True, slots=True)
class End:
    """One of the two texts compared."""

    edition: Edition
    prints: Mapping[str, Fingerprint]

    def print_of(self, keys: Sequence[str]) -> Fingerprint:
        """The fingerprint of these rules read as one."""
        if len(keys) == 1:
            return self.prints[keys[0]]
        wordings, examples, cited = zip(*(self.prints[key] for key in keys), strict=True)
        numbers = dict.fromkeys(keys_in(" ".join(cited)))
        return Fingerprint("".join(wordings), "".join(examples), " ".join(numbers))


def diff_rules(old: End, new: End, descent: Descent) -> list[Difference]:
    """In reading order. A removed rule stands in the section that its own has become."""
    sources = defaultdict(list)
    for key, heirs in descent.heirs.items():
        for heir in heirs:
            sources[heir].append(key)
    changed = [
        (key, heir)
        for key, heirs in descent.heirs.items()
        for heir in heirs
        if key != heir or old.prints[key] != new.prints[heir] or len(heirs) + len(sources[key]) > 2
    ]
    groups = groups_of(
        changed, lambda a, b: likeness(old.edition.text_of(a), new.edition.text_of(b))
    )
    found = []
    for before, after in groups:
        before.sort(key=order)
        after.sort(key=order)
        difference = compared(old, new, before, after, descent, sources)
        if difference.changes:
            found.append(difference)
    found += [
        added(new.edition, key)
        for key in new.prints
        if key not in sources and key not in descent.unknown_new
    ]
    found += [
        _removed(old.edition, key, descent)
        for key, heirs in descent.heirs.items()
        if not heirs and key not in descent.unknown_old
    ]
    return sorted(found, key=lambda d: (order(d.section), order((d.new or d.old)[0])[2:]))


def compared(
    old: End,
    new: End,
    before: Sequence[str],
    after: Sequence[str],
    descent: Descent,
    sources: Mapping[str, Sequence[str]],
) -> Difference:
    """How some old rules differ from some new ones."""
    changes = compare(old.print_of(before), new.print_of(after), descent.follow)
    went = [(key, heir) for key in before for heir in descent.follow(key)]
    came = [(source, key) for key in after for source in sources.get(key, ())]
    if any(len(sources.get(key, ())) > 1 for key in after):
        changes = (Change.MERGED, *changes)
    if len(went) > len(before):
        changes = (Change.SPLIT, *changes)
    if set(before).isdisjoint(after):
        changes = (*changes, Change.RENUMBERED)
    moved = [link for link in went if link[1] not in after]
    moved += [link for link in came if link[0] not in before]
    found = Difference(
        _kind(new.edition, after[0]),
        tuple(before),
        tuple(after),
        changes,
        section_of(after[0]) or chapter_of(after[0]),
        _text(old.edition, before),
        _text(new.edition, after),
        sum(map(old.edition.examples_of, before), ()),
        sum(map(new.edition.examples_of, after), ()),
        moved=tuple(moved),
    )
    return with_fold(found)


def added(edition: Edition, key: str) -> Difference:
    """A rule or heading with no ancestor."""
    return Difference(
        _kind(edition, key), (), (key,), (Change.ADDED,), section_of(key) or chapter_of(key),
        new_text=edition.text_of(key), new_examples=edition.examples_of(key),
    )  # fmt: skip


def _removed(edition: Edition, key: str, descent: Descent) -> Difference:
    section = section_of(key) or chapter_of(key)
    # A section can have become a single rule, which is no place to list anything.
    heir = (*descent.follow(section), section)[0]
    return Difference(
        _kind(edition, key), (key,), (), (Change.REMOVED,), section_of(heir) or heir,
        old_text=edition.text_of(key), old_examples=edition.examples_of(key),
        section_is_gone=not descent.heirs.get(section),
    )  # fmt: skip


def with_fold(found: Difference) -> Difference:
    """The difference, marked if its words alone changed, by punctuation or known swaps only."""
    if COSMETIC.issuperset(found.changes) or not _WORDING.issuperset({*found.changes} - COSMETIC):
        return found
    old = EXAMPLE_BREAK.join([found.old_text, *found.old_examples])
    new = EXAMPLE_BREAK.join([found.new_text, *found.new_examples])
    if bare_wording(old) == bare_wording(new):
        return replace(found, is_punctuation=True)
    swaps = swaps_between(old, new, bare_wording)
    return replace(found, swaps=swaps) if swaps else found


def _kind(edition: Edition, key: str) -> Kind:
    return "heading" if key in edition.titles else "rule"


def _text(edition: Edition, keys: Sequence[str]) -> str:
    if len(keys) == 1:
        return edition.text_of(keys[0])
    return "\n".join(f"{key} {edition.text_of(key)}" for key in keys)
