"""Which recorded rule each rule of an edition is, even under a wording that no table has."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from arbitre.lineage.fingerprints import Fingerprint
from arbitre.lineage.recorded import matches, recorded
from arbitre.lineage.recorded.sketching import likeness, sketch_of
from arbitre.text.wording import WORDING_LENGTH
from arbitre_corpus.numbers import parent_of


def known_rules(edition: str, there: Mapping[str, Fingerprint]) -> dict[str, str]:
    """For each key `there` whose wording is recorded, its one key in `edition`."""
    known: dict[str, str] = {}
    taken: set[str] = set()
    for key, found in matches(edition, there).items():
        # A wording that is a rule's last belongs to it before any rule that once had it.
        ranked = sorted(found, key=lambda match: not match.same)
        if name := next((m.key for m in ranked if m.exact and m.key not in taken), ""):
            known[key] = name
            taken.add(name)
    return known


def moved_rules(
    edition: str, there: Mapping[str, Fingerprint], known: Mapping[str, str]
) -> dict[str, str]:
    """For the keys that are not known, the one lost rule with their wording under another title."""
    taken, lost, unknown = set(known.values()), defaultdict(list), defaultdict(list)
    for name, mark in recorded(edition).items():
        if name not in taken:
            lost[mark[:WORDING_LENGTH]].append(name)
    for key in there:
        if key not in known:
            unknown[there[key].wording].append(key)
    return {
        keys[0]: lost[wording][0]
        for wording, keys in unknown.items()
        if len(keys) == len(lost[wording]) == 1
    }


def gaps(
    keys: Sequence[str], known: Mapping[str, str], order: Sequence[str]
) -> Iterator[tuple[list[str], Sequence[str]]]:
    """Each run of unknown keys, with what the recorded order has between its two neighbours."""
    place = {name: index for index, name in enumerate(order)}
    runs = [list(run) for _, run in groupby(keys, known.__contains__)]
    for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
        if run[0] not in known and {known[before[-1]], known[after[0]]} <= place.keys():
            yield run, order[place[known[before[-1]]] + 1 : place[known[after[0]]]]


def reworded_rules(
    texts: Mapping[str, str], known: Mapping[str, str], sketches: Mapping[str, int]
) -> dict[str, str]:
    """For the keys of `texts` that are not known, the sketched rule that each one rewords.

    A place alone proves nothing, since a new rule can stand where another was removed.
    """
    taken = set(known.values())
    lost = {name: sketch for name, sketch in sketches.items() if name not in taken}
    unknown = {key: sketch_of(text) for key, text in texts.items() if key not in known}
    near = {key: set(gap) for run, gap in gaps(list(texts), known, list(sketches)) for key in run}
    pairs = [
        (margin, key, name)
        for key, sketch in unknown.items()
        for name, old in lost.items()
        if (margin := likeness(sketch, old) - _least_likeness(name in near.get(key, ()))) >= 0
    ]
    placed: dict[str, str] = {}
    for _, key, name in sorted(pairs, key=lambda pair: -pair[0]):
        if key not in placed and lost.pop(name, None) is not None:
            placed[key] = name
    # A new keyword shares its stock sentences with one that was removed.
    orphans = unknown.keys() - placed.keys()
    return {
        key: name
        for key, name in placed.items()
        if not (parent_of(key) in orphans and parent_of(name) in lost)
    }


def _least_likeness(is_in_place: bool) -> float:
    """Below these, real releases pair rules that have only their subject in common."""
    return 0.42 if is_in_place else 0.82
