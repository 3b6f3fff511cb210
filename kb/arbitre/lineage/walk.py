"""Walks over the links: a trace between two editions, and a rule's whole history."""

from dataclasses import dataclass
from itertools import pairwise

from arbitre.edition_names import DRAFT, FIRST_MULTIPLAYER, PROSE, age_order, is_dated
from arbitre.fingerprints import Change
from arbitre.lineage.store import Lineage
from arbitre_corpus.numbers import order


@dataclass(frozen=True, slots=True)
class Link:
    """What became of some rules from one edition to a later one."""

    old_edition: str
    new_edition: str
    old: tuple[str, ...]
    new: tuple[str, ...]
    changes: tuple[Change, ...]


@dataclass(frozen=True, slots=True)
class Trace:
    """Where a rule leads in another edition."""

    reaches: tuple[str, ...]
    steps: tuple[Link, ...]
    """Only those that changed it, in the order walked."""
    known: bool
    """False when it reaches nothing because an excerpt does not speak for it."""


def trace(lineage: Lineage, edition: str, key: str, to: str) -> Trace:
    """Follow one rule along the route between two editions."""
    keys: tuple[str, ...] = (key,)
    links: list[Link] = []
    known = True
    for start, end in pairwise(lineage.routes.between(edition, to)):
        step = lineage.step(start, end)
        if not any(found in step.moves for found in keys):
            continue
        backwards = age_order(start) > age_order(end)
        reached = tuple(sorted({k: 0 for found in keys for k in step.follow(found)}, key=order))
        changes = {
            change
            for found in keys
            for other in step.follow(found)
            for change in step.edges.get((found, other), ())
        }
        if step.removed.intersection(keys):
            changes.add(Change.ADDED if backwards else Change.REMOVED)
        ordered = tuple(change for change in Change if change in changes)
        if ordered and backwards:
            links.append(Link(end, start, reached, keys, ordered))
        elif ordered:
            links.append(Link(start, end, keys, reached, ordered))
        if not reached:
            known = step.removed.issuperset(keys)
            return Trace((), tuple(links), known)
        keys = reached
    return Trace(keys, tuple(links), known)


def history(lineage: Lineage, edition: str, key: str) -> tuple[Link, ...]:
    """Every link that changed a rule, before and after this edition, oldest first."""
    chain = lineage.routes.chain
    links: list[Link] = []
    if chain and age_order(chain[-1]) > age_order(edition):
        links += trace(lineage, edition, key, chain[-1]).steps
    official = chain and is_dated(edition) and chain[0] < edition
    earlier = list(trace(lineage, edition, key, chain[0]).steps) if official else []
    # A rule that the first multiplayer edition added may come from the draft or the prose.
    ends_there = not earlier or not earlier[-1].old or earlier[-1].old_edition >= FIRST_MULTIPLAYER
    origins = [id_ for id_ in (PROSE, DRAFT) if lineage.joins(id_) and id_ != edition]
    if origins and ends_there and age_order(origins[0]) < age_order(edition):
        through_drafts = trace(lineage, edition, key, origins[0]).steps
        drafted = [link for link in through_drafts if not is_dated(link.old_edition) and link.old]
        if drafted:
            landing = age_order(drafted[0].new_edition)
            earlier = [link for link in earlier if age_order(link.new_edition) > landing] + drafted
    return (*reversed(earlier), *links)
