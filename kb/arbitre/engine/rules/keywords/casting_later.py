"""Keywords that have a card cast at another time than usual."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, keyword, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pattern, Quality
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.keywords.pieces import YOUR_TURN, at_next, on_the_stack
from arbitre.engine.rules.layers.continuous import AS_LONG_AS
from arbitre.engine.rules.objects import amounts
from arbitre.engine.rules.objects.object_abilities import KEYWORDS

_FOR_FREE = Effect("cast_now", words=("may", "instead"))
_TIME = Count("counters", "self", "time")
_KEPT = Count("spell-is-kept")


def _in_exile(when: Pattern, *effects: Effect, condition: Count | None = None) -> Ability:
    return Ability("triggered", effects, when=(when,), condition=condition, zones=("exile",))


def _special(cost: tuple[Effect, ...], *effects: Effect) -> Ability:
    return Ability("special", (Effect("exile"), *effects), cost, zones=("hand",))


@KEYWORDS.add("madness")
@implements("2026-08-07", "702.35a", "702.35b")
def madness(game: Game, ability: Ability) -> list[Ability]:
    discarded = Pattern("move", "self", zone="graveyard", tags=("discard",))
    exiles = Effect("change_zone", zone="exile", words=("madness",), when=discarded)
    declined = (Effect("move", zone="graveyard"),)
    cast = replace(_FOR_FREE, what="madness", cost=ability.cost, otherwise=declined)
    exiled = Pattern("move", "self", zone="exile", tags=("madness",))
    return [static(exiles, zones=("hand",)), _in_exile(exiled, cast)]


@KEYWORDS.add("rebound")
@implements("2026-08-07", "702.88a", "702.88b")
def rebound(game: Game, ability: Ability) -> list[Ability]:
    resolves = Pattern("move", "self", zone="graveyard", tags=("resolved",))
    again = Ability("spell", (at_next("upkeep", _FOR_FREE, whose="you"),))
    from_hand = Count("number", Filter((Quality("cast-from", "hand", "you"),), (), "self"))
    exiles = Effect("change_zone", zone="exile", when=resolves, abilities=(again,))
    return [on_the_stack(exiles, condition=from_hand)]


@KEYWORDS.add("suspend")
@implements("2026-08-07", "702.62a", "702.62b", "702.62c", "702.62d", "116.2f")
def suspend(game: Game, ability: Ability) -> list[Ability]:
    """A card that is given suspend in exile has no cost for it."""
    action = _special(ability.cost, Effect("put_counters", amount=ability.amount, what="time"))
    upkeep = Pattern("step", "you", what="upkeep")
    tick = Effect("remove_counters", amount=1, what="time")
    last = Pattern("remove-counters", "self", what="time", condition=Count("not", parts=(_TIME,)))
    haste = Effect("grant", abilities=(keyword("haste"),), until=AS_LONG_AS, condition=_KEPT)
    cast = replace(_FOR_FREE, then=(haste,))
    return [
        *[replace(action, condition=Count("could-be-cast"))] * bool(ability.cost),
        _in_exile(upkeep, tick, condition=_TIME),
        _in_exile(last, cast),
    ]


@amounts.COUNTS.add(_KEPT.kind)
def is_kept(game: Game, item: StackItem, count: Count) -> bool:
    """Whether its caster controls the spell, or the permanent that it has become."""
    spell = item.source
    return spell is not None and (spell.successor or spell).controller is item.controller


def _on_a_later_turn(name: str, cost: tuple[Effect, ...], *how: str) -> Effect:
    return Effect(
        "may_cast", what=name, cost=cost, words=("permits", "instead", "later-turn", *how)
    )


@KEYWORDS.add("foretell")
@implements("2026-08-07", "702.143a", "702.143b", "116.2h")
def foretell(game: Game, ability: Ability) -> list[Ability]:
    action = _special((Effect("pay_mana", what="{2}"),), _on_a_later_turn("foretell", ability.cost))
    return [replace(action, condition=YOUR_TURN)]


@KEYWORDS.add("plot")
@implements("2026-08-07", "702.170a", "702.170b", "702.170d", "116.2k")
def plot(game: Game, ability: Ability) -> list[Ability]:
    action = _special(ability.cost, _on_a_later_turn("plot", (), "sorcery"))
    return [replace(action, limits=("sorcery",))]


@KEYWORDS.add("miracle")
@implements("2026-08-07", "702.94a")
def miracle(game: Game, ability: Ability) -> list[Ability]:
    revealed = Count("first-revealed")
    drawn = Pattern(
        "move", "self", origin="library", zone="hand", tags=("draw",), condition=revealed
    )
    cast = Effect("cast_now", what="miracle", cost=ability.cost, words=("may", "instead"))
    return [Ability("triggered", (cast,), when=(drawn,), zones=("hand",))]


@amounts.COUNTS.add("first-revealed")
def is_revealed_as_the_first(game: Game, item: StackItem, count: Count) -> int:
    """The draw in progress is not yet in the history."""
    player = item.controller
    is_first = not any(event.kind == "draw" and event.player is player for event in game.history)
    return is_first and game.choose(player, "reveal-miracle", ["yes", "no"]) == "yes"
