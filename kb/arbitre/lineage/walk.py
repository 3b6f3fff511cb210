"""Walks over the links: a trace between two editions, and a rule's whole history."""

from collections.abc import Iterable
from dataclasses import dataclass

from arbitre.lineage.fingerprints import Change, compare
from arbitre.lineage.itinerary import Stops, itinerary
from arbitre.lineage.step import Keys, Step
from arbitre.lineage.store import Lineage
from arbitre.text.edition_names import age_order
from arbitre_corpus.numbers import order

_CHANGES = tuple(Change)


@dataclass(frozen=True, slots=True)
class Link:
    """What became of some rules from one edition to a later one."""

    old_edition: str
    new_edition: str
    old: Keys
    new: Keys
    changes: tuple[Change, ...]


@dataclass(frozen=True, slots=True)
class Trace:
    """Where a rule leads in another edition."""

    reaches: Keys
    steps: tuple[Link, ...]
    """Only those that changed it, in the order walked."""
    known: bool
    """False when it reaches nothing because an excerpt or a damaged text does not speak for it."""


def trace(lineage: Lineage, edition: str, key: str, to: str) -> Trace:
    """Follow one rule along the route between two editions."""
    return _follow(lineage, edition, (key,), to)


def _follow(lineage: Lineage, edition: str, keys: Keys, to: str) -> Trace:
    links: list[Link] = []
    bridged: Keys = ()
    known = True
    for step, onward in lineage.legs(edition, to):
        if not bridged and step.moves.keys().isdisjoint(keys):
            continue
        reached = _in_order(step.advance(keys, bridged))
        changes = {c for k in keys for to in step.follow(k) for c in step.edges.get((k, to), ())}
        if not step.removed.isdisjoint(keys):
            changes.add(Change.REMOVED if _is_forward(step.old, step.new) else Change.ADDED)
        links += _link((step.old, keys), (step.new, reached), changes)
        if bridged := step.bridged(keys, onward):
            links += _across(lineage, step, keys, bridged)
        elif not step.unknown_after.isdisjoint(keys):
            known = False
        keys = reached
        if not (keys or bridged):
            break
    return Trace(keys, tuple(links), known or bool(keys))


def _across(lineage: Lineage, step: Step, keys: Keys, bridged: Keys) -> list[Link]:
    """The link over an edition that lacks these rules, if they changed meanwhile."""
    near, far = step.old, step.bridge_after.edition
    here, there = lineage.fingerprints(near), lineage.fingerprints(far)
    lost = tuple(key for key in keys if key in step.bridge_after.keys)
    changes = {Change.RENUMBERED} if set(lost) != set(bridged) else set()
    for key in lost:
        for other in step.bridge_after.keys[key]:
            changes.update(compare(here[key], there[other], lambda n: lineage.reach(near, n, far)))
    return _link((near, lost), (far, _in_order(bridged)), changes)


def _link(start: tuple[str, Keys], end: tuple[str, Keys], changes: set[Change]) -> list[Link]:
    old, new = (start, end) if _is_forward(start[0], end[0]) else (end, start)
    ordered = tuple(filter(changes.__contains__, _CHANGES))
    return [Link(old[0], new[0], old[1], new[1], ordered)] if ordered else []


def _is_forward(start: str, end: str) -> bool:
    return age_order(start) < age_order(end)


def _in_order(keys: Iterable[str]) -> Keys:
    return tuple(sorted(keys, key=order))


def history(lineage: Lineage, edition: str, key: str) -> tuple[Link, ...]:
    """Every link that changed a rule, before and after this edition, oldest first."""
    routes = lineage.routes
    way = itinerary(lineage.editions, tuple(routes.chain if routes.passable else ()), edition)

    def visit(start: str, keys: Keys, stops: Stops) -> tuple[list[Link], str, Keys]:
        """The links through these stops, then the last that spoke for the keys, and its keys."""
        links: list[Link] = []
        for stop in stops:
            found = _follow(lineage, start, keys, stop) if keys else Trace((), (), known=False)
            if found.known or stop in way.chain:
                links += found.steps
                start, keys = stop, found.reaches
        return links, start, keys

    past, landing, keys = visit(edition, (key,), way.since_multiplayer)
    early, oldest, survivors = visit(landing, keys, way.official)
    is_newcomer = oldest == landing or (
        not survivors and all(link.new_edition == landing for link in early)
    )
    if is_newcomer:
        early = [link for link in visit(landing, keys, way.drafts)[0] if link.old] or early
    return (*early[::-1], *past[::-1], *visit(edition, (key,), way.later)[0])
