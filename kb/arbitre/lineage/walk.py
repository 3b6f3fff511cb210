"""Walks over the links: a trace between two editions, and a rule's whole history."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from arbitre.edition_names import FIRST_MULTIPLAYER, age_order, is_dated
from arbitre.fingerprints import Change, compare
from arbitre.lineage.step import Step
from arbitre.lineage.store import Lineage
from arbitre_corpus.numbers import order

Keys = tuple[str, ...]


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
    ordered = tuple(change for change in Change if change in changes)
    return [Link(old[0], new[0], old[1], new[1], ordered)] if ordered else []


def _is_forward(start: str, end: str) -> bool:
    return age_order(start) < age_order(end)


def _in_order(keys: Iterable[str]) -> Keys:
    return tuple(sorted(keys, key=order))


def history(lineage: Lineage, edition: str, key: str) -> tuple[Link, ...]:
    """Every link that changed a rule, before and after this edition, oldest first."""
    before = [stop for stop in lineage.editions[::-1] if _is_forward(stop, edition)]
    after = [stop for stop in lineage.editions if _is_forward(edition, stop)]
    # The draft's line and the official one run side by side until multiplayer rules are adopted.
    if not is_dated(edition):
        after = [stop for stop in after if not _is_before_multiplayer(stop)]
    elif edition < FIRST_MULTIPLAYER:
        before, after = list(filter(is_dated, before)), list(filter(is_dated, after))
    past, landing, keys = _visit(
        lineage, edition, (key,), [s for s in before if is_dated(s) and s >= FIRST_MULTIPLAYER]
    )
    official, oldest, survivors = _visit(
        lineage, landing, keys, list(filter(_is_before_multiplayer, before))
    )
    is_newcomer = oldest == landing or (
        not survivors and all(k.new_edition == landing for k in official)
    )
    if is_newcomer:
        drafted, _, _ = _visit(lineage, landing, keys, [s for s in before if not is_dated(s)])
        official = [link for link in drafted if link.old] or official
    return (*official[::-1], *past[::-1], *_visit(lineage, edition, (key,), after)[0])


def _is_before_multiplayer(edition: str) -> bool:
    return is_dated(edition) and edition < FIRST_MULTIPLAYER


def _visit(
    lineage: Lineage, edition: str, keys: Keys, stops: Sequence[str]
) -> tuple[list[Link], str, Keys]:
    """The links through these stops, then the last stop that spoke for the keys, and its keys."""
    routes = lineage.routes
    chain = [stop for stop in stops if stop in routes.chain and routes.passable]
    if chain:
        # Along the chain an excerpt adds nothing. Beyond either end it is all that there is.
        stops = [*stops[: stops.index(chain[0])], *stops[stops.index(chain[-1]) :]]
    links: list[Link] = []
    for stop in stops:
        found = _follow(lineage, edition, keys, stop) if keys else Trace((), (), known=False)
        if found.known or stop in chain:
            links += found.steps
            edition, keys = stop, found.reaches
    return links, edition, keys
