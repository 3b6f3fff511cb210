"""Names for rules that outlast renumbering and rewording, whichever editions a library holds.

A rule is named by its number in one fixed edition. `lineage/recorded/` has every wording that
the rule has had, so an edition's text alone is enough to name its rules.
"""

from collections import Counter
from collections.abc import Mapping
from hashlib import blake2b

from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import Fingerprint
from arbitre.lineage.recorded import recorded
from arbitre.lineage.recorded.placing import gaps, known_rules
from arbitre_corpus.numbers import parent_of, section_of

NAMING_EDITION = "2026-08-07"
"""Stored progress and Anki notes depend on this. It never changes."""


def names_in(graph: RuleGraph) -> dict[str, tuple[str, ...]]:
    """The name of each rule of the latest edition, then those that other libraries may give it."""
    lineage, latest = graph.lineage, graph.latest
    if not lineage.joins(latest):
        return {}
    if graph.is_primer:
        return {key: (key,) for key in lineage.fingerprints(latest)}
    alone = names_alone(lineage.fingerprints(latest))
    chain = lineage.routes.chain
    if not chain or latest <= NAMING_EDITION:
        return {key: (name,) for key, name in alone.items()}
    # The table knows no later wording, so lineage carries names from the last edition it knows.
    first = max((id_ for id_ in chain if id_ <= NAMING_EDITION), default=chain[0])
    found: dict[str, tuple[str, ...]] = {}
    before = ""
    for edition in chain[chain.index(first) :]:
        own = names_alone(lineage.fingerprints(edition))
        inherited: dict[str, tuple[str, ...]] = {}
        for key, names in found.items():
            heirs = lineage.reach(before, key, edition)
            for heir in [heir for heir in heirs if own[heir] in names] or heirs[:1]:
                if heir not in inherited or own[heir] in names:
                    inherited[heir] = names
                    break
        taken = {name for names in inherited.values() for name in names}
        found, before = {}, edition
        for key, name in own.items():
            names = inherited.get(key, ())
            found[key] = (names or (f"{name}@{key}",)) if name in taken else (*names, name)
    return found


def names_alone(fingerprints: Mapping[str, Fingerprint]) -> dict[str, str]:
    """The names that an edition's text gives, with no other edition at hand."""
    names = known_rules(NAMING_EDITION, fingerprints)
    _name_by_neighbours(list(fingerprints), names)
    for key, name in _names_of_wordings(fingerprints).items():
        if key not in names:
            parent = parent_of(key)
            # A new keyword keeps its title while its subrules are being reworded.
            is_under_new = "." in parent and names.get(parent, "").startswith("~")
            names[key] = names[parent] + key[len(parent) :] if is_under_new else name
    return names


def _names_of_wordings(fingerprints: Mapping[str, Fingerprint]) -> dict[str, str]:
    """The name of a rule that the naming edition lacks: a hash of its wording and its section."""
    seen: Counter[str] = Counter()
    names = {}
    for key, found in fingerprints.items():
        title = fingerprints.get(section_of(key))
        wording = found.wording + (title.wording if title else "")
        seen[wording] += 1
        names[key] = "~" + blake2b(f"{wording}{seen[wording]}".encode(), digest_size=5).hexdigest()
    return names


def _name_by_neighbours(keys: list[str], names: dict[str, str]) -> None:
    """Unknown wordings that exactly fill the gap between two known rules are rewordings."""
    taken = set(names.values())
    for run, gap in list(gaps(keys, names, list(recorded(NAMING_EDITION)))):
        if len(gap) == len(run) and taken.isdisjoint(gap):
            names.update(zip(run, gap, strict=True))
            taken.update(gap)
