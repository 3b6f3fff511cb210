"""How a commander is cast from the command zone, and goes back there."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.mana_symbols import Symbols, symbols
from arbitre.engine.model.phrases import Count, Pattern
from arbitre.engine.model.state import (
    ContinuousEffect,
    Entity,
    GameEvent,
    GameObject,
    Player,
    StackItem,
)
from arbitre.engine.rules.events import replacing, zones
from arbitre.engine.rules.objects import amounts, order, selectors
from arbitre.engine.rules.stack import total_cost, ways
from arbitre.engine.rules.turn import starting, state_based
from arbitre.engine.rules.variants import commander


@ways.WAYS.add("commander")
@implements("2026-08-07", "903.8")
def may_be_cast(game: Game, player: Player, card: GameObject) -> list[ways.Way]:
    is_theirs = card.zone == "command" and card.owner is player
    return [ways.Way(zone="command")] * (is_theirs and commander.is_commander(game, card))


@ahead_of(total_cost.increase_by_rule, when=commander.is_played)
@implements("2026-08-07", "903.8", "702.124d")
def tax(game: Game, action: GameEvent) -> Symbols:
    """This cast is counted now. If it turns out illegal, that is undone with the rest."""
    spell = action.subject
    if not (action.kind == "cast" and isinstance(spell, GameObject)):
        return ()
    game.because("903.8", *["702.124d"] * bool(commander.commanders(game, spell.owner)[1:]))
    if action.origin != "command":
        if commander.is_commander(game, spell):
            game.say("no-tax-from-elsewhere", subject=spell)
        return ()
    if before := commander.tally(game, "commander-cast", spell.card_id, more=1) - 1:
        game.say("commander-tax", subject=spell, amount=before, mana=f"{{{2 * before}}}")
    elif commander.is_commander(game, spell):
        game.say("no-tax-yet", subject=spell)
    return symbols("{2}") * before


@amounts.of_each("commander-casts")
def times_cast(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    cards = commander.commanders(game, selectors.player_of(entity))
    return sum(commander.tally(game, "commander-cast", card.card_id) for card in cards)


def _owner_wants(game: Game, obj: GameObject) -> bool:
    return game.choose(obj.owner, "command-zone", ["yes", "no"]) == "yes"


def _just_arrived(game: Game) -> list[GameObject]:
    """The commanders in a graveyard or in exile, each only the first time that it is asked."""
    return [
        obj
        for player in order.apnap(game, game.current.player)
        for obj in commander.commanders(game, player)
        if obj.zone in ("graveyard", "exile") and commander.tally(game, "seen", obj.id, more=1) == 1
    ]


@ahead_of(starting.before_first_turn, when=commander.is_played)
def leave_where_listed(game: Game, first: object) -> None:
    _just_arrived(game)


@implements("2026-08-07", "903.9a", "704.6d")
def return_from_graveyard_or_exile(game: Game) -> list[GameEvent]:
    if not commander.is_played(game):
        return []
    going = [obj for obj in _just_arrived(game) if _owner_wants(game, obj)]
    for obj in going:
        game.say("state-based", subject=obj, reason="commander-returns")
    return [zones.moving(obj, "command") for obj in going]


state_based.FURTHER.append(return_from_graveyard_or_exile)


def replacement(game: Game, event: GameEvent) -> list[ContinuousEffect]:
    """It is made anew after each other effect, so that it can apply more than once."""
    obj = event.subject
    if not (isinstance(obj, GameObject) and event.zone in ("hand", "library")):
        return []
    was_just_asked = event.replaced_by[-1:] == ((obj, "commander", len(event.replaced_by) - 1),)
    if was_just_asked or event.origin == event.zone or not commander.is_played(game):
        return []
    key = obj, "commander", len(event.replaced_by)
    instruction = Effect("to_command_zone", when=Pattern("move"))
    effect = ContinuousEffect(instruction, StackItem(obj, obj.owner), 0, static=key)
    return [effect] * commander.is_commander(game, obj)


replacing.BY_RULE.append(replacement)


@replacing.REPLACERS.add("to_command_zone")
@implements("2026-08-07", "903.9b")
def instead_of_hand_or_library(
    game: Game, effect: ContinuousEffect, event: GameEvent
) -> list[GameEvent]:
    if effect.origin.source and _owner_wants(game, effect.origin.source):
        game.say("commander-instead", subject=event.subject, zone=event.zone)
        return [replace(event, zone="command")]
    return [event]
