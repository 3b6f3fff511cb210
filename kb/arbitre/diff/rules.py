"""The differences between the rules and headings of two editions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from arbitre.diff.descent import Descent
from arbitre.diff.findings import Difference
from arbitre.diff.pairing import groups_of, likeness
from arbitre.diff.swaps import swaps_between
from arbitre.edition import Edition
from arbitre.fingerprints import COSMETIC, Change, Fingerprint, compare
from arbitre_corpus.numbers import chapter_of, order, section_of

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
        numbers = dict.fromkeys(" ".join(cited).split())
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
    groups += [
        ([], [key]) for key in new.prints if key not in sources and key not in descent.unknown_new
    ]
    groups += [
        ([key], [])
        for key, heirs in descent.heirs.items()
        if not heirs and key not in descent.unknown_old
    ]
    found = []
    for before, after in groups:
        before.sort(key=order)
        after.sort(key=order)
        difference = compared(old, new, before, after, descent, sources)
        if difference.changes:
            found.append(difference)
    return sorted(found, key=lambda d: (order(d.section), order((d.new or d.old)[0])[2:]))


def compared(
    old: End,
    new: End,
    before: Sequence[str],
    after: Sequence[str],
    descent: Descent,
    sources: Mapping[str, Sequence[str]],
) -> Difference:
    """How some old rules differ from some new ones. Either may be none."""
    if before and after:
        changes = (
            *[Change.SPLIT] * any(len(descent.follow(key)) > 1 for key in before),
            *[Change.MERGED] * any(len(sources.get(key, ())) > 1 for key in after),
            *compare(old.print_of(before), new.print_of(after), descent.follow),
            *[Change.RENUMBERED] * (not set(before) & set(after)),
        )
    else:
        changes = (Change.ADDED if after else Change.REMOVED,)
    end, key = (new, after[0]) if after else (old, before[0])
    section = section_of(key) or chapter_of(key)
    moved = [(key, heir) for key in before for heir in descent.follow(key) if heir not in after]
    moved += [(src, key) for key in after for src in sources.get(key, ()) if src not in before]
    found = Difference(
        "heading" if key in end.edition.titles else "rule",
        tuple(before),
        tuple(after),
        changes,
        section if after else (*descent.follow(section), section)[0],
        _text(old.edition, before),
        _text(new.edition, after),
        tuple(text for key in before for text in old.edition.examples_of(key)),
        tuple(text for key in after for text in new.edition.examples_of(key)),
        moved=tuple(moved),
        section_is_gone=not after and not descent.heirs.get(section),
    )
    return with_swaps(found)


def with_swaps(found: Difference) -> Difference:
    """The difference, marked as editorial if its words alone changed, and only by known swaps."""
    if COSMETIC.issuperset(found.changes) or not _WORDING.issuperset({*found.changes} - COSMETIC):
        return found
    old = EXAMPLE_BREAK.join([found.old_text, *found.old_examples])
    new = EXAMPLE_BREAK.join([found.new_text, *found.new_examples])
    swaps = swaps_between(old, new)
    return replace(found, swaps=swaps) if swaps else found


def _text(edition: Edition, keys: Sequence[str]) -> str:
    if len(keys) == 1:
        return edition.text_of(keys[0])
    return "\n".join(f"{key} {edition.text_of(key)}" for key in keys)
