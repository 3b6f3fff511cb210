"""Keywords that bring an attacker from a hand or a graveyard."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, keyword
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Count, Filter, Pick, Quality, Related, Result
from arbitre.engine.model.state import GameEvent, GameObject, StackItem
from arbitre.engine.rules.combat import joining
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.keywords.pieces import OPPONENTS, YOURS, as_a_sorcery, at_next
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import copy_effects, effects

_RETURNED = Pick(Filter((Quality("unblocked"), YOURS)), -1)
_RETURN = Effect("move", _RETURNED, zone="hand")
_IN_ITS_PLACE = Effect(
    "put_onto_battlefield", words=("tapped", "attacking"), to=Related("attacked-by", _RETURNED)
)


@KEYWORDS.add("ninjutsu")
@implements("2026-08-07", "702.49a", "702.49c")
def ninjutsu(game: Game, ability: Ability) -> list[Ability]:
    cost = (*ability.cost, Effect("reveal"), _RETURN)
    return [Ability("activated", (_IN_ITS_PLACE,), cost, zones=("hand",))]


@KEYWORDS.add("commander-ninjutsu")
@implements("2026-08-07", "702.49d")
def commander_ninjutsu(game: Game, ability: Ability) -> list[Ability]:
    return [replace(each, zones=("hand", "command")) for each in ninjutsu(game, ability)]


@KEYWORDS.add("sneak")
@implements("2026-08-07", "702.190a")
def sneak(game: Game, ability: Ability) -> list[Ability]:
    """Only the active player has an unblocked creature to return."""
    way = Effect(
        "may_cast", what="sneak", cost=(*ability.cost, _RETURN), words=("instead", "flash")
    )
    return [
        Ability("static", (way,), condition=Count("in-step", word="declare-blockers"), zones=())
    ]


@ahead_of(zones.as_it_arrives)
@implements("2026-08-07", "702.190b")
def sneak_in(game: Game, new: GameObject, event: GameEvent) -> None:
    if new.cast_as and "sneak" in new.cast_as.paid:
        new.tapped = True
        game.explain("sneaks-in", subject=new)
        if not joining.is_unfit(game, new):
            joining.enter_attacking(game, new.cast_as, _IN_ITS_PLACE, new)


@KEYWORDS.add("encore")
@implements("2026-08-07", "702.141a")
def encore(game: Game, ability: Ability) -> list[Ability]:
    haste = Effect("grant", Result(1), abilities=(keyword("haste"),))
    copies, goes = Effect("copy_for_each_opponent", slot=1), Effect("sacrifice", Result(1))
    return as_a_sorcery((*ability.cost, Effect("exile")), copies, haste, at_next("end", goes))


@effects.VERBS.add("copy_for_each_opponent")
def copy_for_each_opponent(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    seats = [player.seat for player in selectors.players(game, item, OPPONENTS)]
    made = copy_effects.create_copies(game, item, Effect("token_copy"), seats) if seats else []
    for arrival in made:
        if arrival.becomes and arrival.instruction:
            must = Effect("require", what="attack", to=arrival.instruction.to, until="end-of-turn")
            continuous.create(game, item, must, [arrival.becomes])
    return made
