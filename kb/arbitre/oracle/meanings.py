"""Small steps by which phrases build card data."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar, cast

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Filter,
    Pick,
    Quality,
    Related,
    Selector,
    Several,
    parts_of,
    rewritten,
)

Whole = TypeVar("Whole")
Effects = tuple[Effect, ...]
PLAYERS = Filter(zones=("player",))
OPPONENTS = Filter((Quality("opponent"),), ("player",))
X = Count("X")
ALL = 999
"""The most that can be picked, for `any number of`."""
_PLAYER_WORDS = ("you", "?player", "that-player", "active-player", "defending-player")


def swapped(whole: Whole, old: object, new: object) -> Whole:
    """With one selector or amount in place of another, but not in a token that it creates."""
    return cast(Whole, rewritten(whole, lambda part: new if part == old else part, ("token",)))


def mentions(whole: Any, part: object) -> bool:
    return part in parts_of(whole, ("token",))


def joined(lists: Iterable[Iterable[Whole]]) -> tuple[Whole, ...]:
    return tuple(each for one in lists for each in one)


def is_player(selector: Selector | None) -> bool:
    match selector:
        case Filter(zones=zones):
            return zones == ("player",)
        case Pick(options=options):
            return is_player(options)
        case Several(parts=parts):
            return all(map(is_player, parts))
        case Related(kind=kind):
            return kind in ("controller", "owner")
    return selector in _PLAYER_WORDS


def group(selector: Selector) -> Selector:
    """In an event or a condition, `a creature` is any creature: nobody chooses it."""
    if isinstance(selector, Several):
        return Several(tuple(map(group, selector.parts)))
    is_any = isinstance(selector, Pick) and not selector.targeted and selector.most == 1
    return selector.options if isinstance(selector, Pick) and is_any else selector


def narrowed(selector: Selector, *qualities: Quality, zone: str = "") -> Selector:
    """With what a verb implies, as `discard` implies a card of your hand."""
    if isinstance(selector, Pick) and not selector.targeted:
        return replace(selector, options=narrowed(selector.options, *qualities, zone=zone))
    if isinstance(selector, Several):
        return Several(tuple(narrowed(part, *qualities, zone=zone) for part in selector.parts))
    if isinstance(selector, Filter):
        zones = (zone,) if zone else selector.zones
        return Filter((*selector.qualities, *qualities), zones, selector.among)
    return selector


def compared(kind: str, one: Amount, other: Amount) -> Count:
    return Count(kind, parts=(one, other))


def times(one: Amount, other: Amount) -> Amount:
    if isinstance(one, int) and isinstance(other, int):
        return one * other
    return other if one == 1 else Count("times", parts=(one, other))


def is_one_of(whom: Selector, kind: Filter) -> Count:
    """The condition that it is such a player or object, wherever it is."""
    return Count("number", Filter(kind.qualities, (), whom))


def done_by(subject: Selector, effects: Effects) -> Effects:
    """With the sentence's subject for `doer`. Among several players, each has their own."""
    if not is_player(subject):
        chosen_by_you = rewritten(effects, _chosen_by_you)
        return swapped(cast(Effects, chosen_by_you), "doer", subject)
    if not isinstance(subject, Filter | Several):
        return swapped(effects, "doer", subject)
    if mentions(effects, "?player") or any(each.then or each.cost for each in effects):
        own = swapped(swapped(effects, "?player", "each"), "doer", "each")
        return (Effect("for_each", subject, then=own),)
    return swapped(cast(Effects, rewritten(effects, _among_their_own)), "doer", subject)


def _chosen_by_you(part: Any) -> Any:
    return replace(part, by="you") if isinstance(part, Pick) and part.by == "doer" else part


def _among_their_own(part: Any) -> Any:
    is_pick = isinstance(part, Pick)
    return replace(part, options=swapped(part.options, "doer", "each")) if is_pick else part
