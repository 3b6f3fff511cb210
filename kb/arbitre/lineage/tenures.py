"""Each rule that has borne a number, with the wordings that it had meanwhile."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from arbitre.lineage.store import Lineage
from arbitre.text.edition_names import age_order, days_between, is_dated


class Tenure(NamedTuple):
    """A key, with the first and the last edition in which one rule, or one wording, bore it."""

    key: str
    first: str
    last: str


def tenures_of(lineage: Lineage) -> list[Tenure]:
    """Those of every key, newest first."""
    return sorted(_tenures(lineage), key=lambda tenure: age_order(tenure.last), reverse=True)


def wordings_of(lineage: Lineage, tenure: Tenure) -> list[Tenure]:
    """A tenure cut at each rewording, newest first."""
    key, editions = tenure.key, lineage.editions
    span = editions[editions.index(tenure.first) : editions.index(tenure.last) + 1]
    stops = [
        edition
        for edition in span
        if is_dated(edition) == is_dated(tenure.first) and key in lineage.fingerprints(edition)
    ]
    runs = (list(run) for _, run in groupby(stops, lambda e: lineage.fingerprints(e)[key].wording))
    return [Tenure(key, run[0], run[-1]) for run in runs][::-1]


def _tenures(lineage: Lineage) -> Iterator[Tenure]:
    """A text outside the chain has a tenure of its own only for a rule that has no other."""
    spans: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for key, first, last in _along_the_chain(lineage):
        spans[key].append((first, last))
    for edition in (id_ for id_ in lineage.editions if id_ not in lineage.routes.chain):
        for key in lineage.fingerprints(edition):
            dated = [span for span in spans[key] if is_dated(span[0])]
            same = [span for span in dated if key in lineage.reach(edition, key, span[0])]
            if not same:
                spans[key].append((edition, edition))
            elif is_dated(edition):
                near = min(same, key=lambda span: min(days_between(edition, end) for end in span))
                spans[key][spans[key].index(near)] = min(edition, *near), max(edition, *near)
    return (Tenure(key, *span) for key in spans for span in spans[key])


def _along_the_chain(lineage: Lineage) -> Iterator[Tenure]:
    """A tenure ends when the rule has no successor or takes another number."""
    chain = lineage.routes.chain
    since = dict.fromkeys(lineage.fingerprints(chain[0]), chain[0]) if chain else {}
    for old, new in pairwise(chain):
        for key, heirs in lineage.step(old, new).moves.items():
            if key not in heirs:
                yield Tenure(key, since.pop(key), old)
        since = {key: since.get(key, new) for key in lineage.fingerprints(new)}
    yield from (Tenure(key, first, chain[-1]) for key, first in since.items())
