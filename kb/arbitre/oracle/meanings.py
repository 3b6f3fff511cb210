"""Small steps by which phrases build card data."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar, cast

from arbitre.engine.model import phrases
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Filter,
    Pick,
    Quality,
    Related,
    Result,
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
THAT_MUCH = Count("that-much")
OTHER = Quality("is", of="self", negated=True)
"""`other`, until `pronouns.py` settles what it is other than."""
ALIKE = Quality("same-player")
"""Of several targets. It needs their slot as its amount."""
ALL = phrases.ALL
_PLAYER_WORDS = ("you", "?player", "that-player", "active-player", "defending-player")
_AT_ONCE = {
    *("draw", "gain_life", "lose_life", "set_life", "lose", "token", "mill", "scry", "shuffle"),
    *("sacrifice", "discard", "exile", "move", "reveal", "put_counters", "tap", "untap"),
}
"""The verbs that several players can follow at one time."""


def swapped(whole: Whole, old: object, new: object) -> Whole:
    """With one selector or amount in place of another, but not in a token that it creates."""
    return cast(Whole, rewritten(whole, lambda part: new if part == old else part, ("token",)))


def mentions(whole: Any, part: object) -> bool:
    return part in parts_of(whole, ("token",))


def pronouns_in(whole: Any) -> set[str]:
    return {p for p in parts_of(whole, ("token",)) if isinstance(p, str) and p.startswith("?")}


def pinned(whom: Selector, place: int) -> Selector:
    """With its pronouns marked, to mean the same in each instruction that repeats them."""
    for pronoun in pronouns_in(whom):
        whom = swapped(whom, pronoun, f"{pronoun}#{place}")
    return whom


def as_chosen(pick: Pick) -> Pick:
    """Whatever has been chosen for it, which may be nothing."""
    return replace(pick, least=0, most=0)


def at_once(effects: Effects) -> Effects:
    """One instruction with several parts, as in `create a Clue token and a Food token`."""
    return (Effect("at_once", then=effects),) if effects[1:] else effects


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
            return kind in ("controller", "owner", "chosen-player")
    return isinstance(selector, str) and selector.partition("#")[0] in _PLAYER_WORDS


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
    return other if one == 1 else one if other == 1 else Count("times", parts=(one, other))


def is_one_of(whom: Selector, kind: Filter) -> Count:
    """The condition that it is such a player or object, wherever it is."""
    return Count("number", Filter(kind.qualities, (), whom))


def negation(condition: Amount) -> Count:
    return Count("not", parts=(condition,))


def is_several(selector: Selector) -> bool:
    """Whether it may name more than one."""
    if isinstance(selector, Pick) and selector.least == ALL:
        return is_several(selector.options)
    if isinstance(selector, Pick):
        return selector.most != 1 or is_several(selector.by)
    if isinstance(selector, Related):
        return selector.amount != 1 or is_several(selector.of)
    if isinstance(selector, Filter) and selector.among is not None:
        is_open = isinstance(selector.among, Result) or str(selector.among).startswith("?done")
        return is_open or is_several(selector.among)
    return isinstance(selector, Filter | Several) or str(selector).startswith(
        ("?them", "?pile", "?rest")
    )


def done_by(subject: Selector, effects: Effects) -> Effects:
    """With the sentence's subject for `doer`. Among several players, each has their own."""
    if not is_player(subject):
        chosen_by_you = rewritten(effects, _chosen_by_you)
        return swapped(cast(Effects, chosen_by_you), "doer", subject)
    effects = effects if subject == "you" else swapped(effects, "?player", "doer")
    if not is_several(subject):
        return swapped(effects, "doer", subject)
    if (together := _together(effects)) is None:
        return (
            Effect("for_each", subject, words=("in-step",), then=swapped(effects, "doer", "each")),
        )
    return swapped(together, "doer", subject)


def _together(effects: Effects) -> Effects | None:
    """None if each player needs pronouns or choices of their own."""
    if pronouns_in(effects) or mentions(effects, THAT_MUCH):
        return None
    found = []
    for effect in effects:
        if effect.verb == "put_onto_battlefield" and effect.player == "doer":
            effect = replace(effect, player=Related("owner", "affected"))
        elif effect.verb not in _AT_ONCE or effect.then or effect.cost:
            return None
        subject = rewritten(effect.subject, _among_their_own)
        amount = swapped(effect.amount, "doer", "affected")
        found.append(replace(effect, subject=subject, amount=amount))
    return tuple(found)


def _chosen_by_you(part: Any) -> Any:
    return replace(part, by="you") if isinstance(part, Pick) and part.by == "doer" else part


def _among_their_own(part: Any) -> Any:
    if not isinstance(part, Pick):
        return part
    options, least, most = swapped((part.options, part.least, part.most), "doer", "each")
    return replace(part, options=options, least=least, most=most)
