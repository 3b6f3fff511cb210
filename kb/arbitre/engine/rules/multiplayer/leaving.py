"""What a player takes along on leaving the game."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, holds, implements, question, where_written
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook, instead_of
from arbitre.engine.model.state import GameObject, Player, Turn
from arbitre.engine.rules.events import control, ending, zones
from arbitre.engine.rules.objects import departed, order
from arbitre.engine.rules.stack import priority


@instead_of(ending.leave, when=order.is_multiplayer)
@implements("2008-02-01", "600.4")
@implements("2011-09-30", "800.4")
@implements("2026-08-07", "800.4")
def leave(game: Game, gone: list[Player]) -> None:
    ending.take_out(game, gone)
    clear_away(game, gone)
    if game.over:
        return
    game.say("game-goes-on", count=len(game.remaining()))
    for turn in game.turns:
        if turn.taking and turn.player in gone and not order.active_players(game, turn):
            departed.turn_goes_on(game, turn)
        if turn.priority and turn.priority in gone:
            priority_moves_on(game, turn, turn.priority)
    close_ranks(game, gone)


@hook
def close_ranks(game: Game, gone: list[Player]) -> None:
    """What a variant does about the empty seats."""


@implements("2008-02-01", "600.4a")
@implements("2011-09-30", "800.4a")
@implements("2026-08-07", "800.4a")
def priority_moves_on(game: Game, turn: Turn, holder: Player) -> None:
    turn.passed = []
    turn.priority = next(
        iter(order.side(game, holder) or priority.still_to_act(game, turn, holder)), None
    )
    if turn.priority:
        game.say("priority-moves", player=turn.priority)


@question
def clear_away(game: Game, gone: list[Player]) -> None:
    if not game.over:
        raise Undetermined("objects-of-departed")


@answers(clear_away)
@implements("2026-08-07", "800.4a")
def exile_what_is_left(game: Game, gone: list[Player]) -> None:
    _owned_objects_leave(game, gone)
    _control_effects_end(game, gone)
    _abilities_cease(game, gone)
    _send(game, _still_controlled(game, gone), "exile")


@answers(clear_away)
@holds("2006-10-01", "2007-10-01")
@implements("2008-02-01", "600.4a")
@implements("2011-09-30", "800.4a")
def spells_cease_then_exile(game: Game, gone: list[Player]) -> None:
    _owned_objects_leave(game, gone)
    _control_effects_end(game, gone)
    _abilities_cease(game, gone)
    _send(game, [obj for obj in _still_controlled(game, gone) if obj.zone == "stack"], "gone")
    _send(game, _still_controlled(game, gone), "exile")


@answers(clear_away)
@holds("2005-08-01", "2006-07-15")
@implements("2004-draft", "102.6a")
@implements("2005-08-01", "600.4a")
def all_that_is_left_leaves(game: Game, gone: list[Player]) -> None:
    _owned_objects_leave(game, gone)
    _control_effects_end(game, gone)
    _abilities_cease(game, gone)
    _send(game, _still_controlled(game, gone), "gone")


@answers(clear_away)
@implements("melee-prose", "eliminated-players")
def borrowed_cards_to_graveyards(game: Game, gone: list[Player]) -> None:
    _owned_objects_leave(game, gone)
    _abilities_cease(game, gone)
    # What was held only through a card now removed is no longer that player's.
    thefts = [
        effect for effect in game.continuous_effects if effect.instruction.verb == "gain_control"
    ]
    taken = [obj for e in thefts if e.origin.controller in gone for obj in e.subjects or ()]
    held = [
        obj
        for obj in _still_controlled(game, gone)
        if obj in taken or obj.default_controller in gone
    ]
    _send(game, held, "graveyard")
    control.update(game)


def _owned_objects_leave(game: Game, gone: list[Player]) -> None:
    owned = [obj for obj in game.objects.values() if obj.owner in gone and obj.zone != "gone"]
    _send(
        game, [obj for obj in owned if obj.zone != "ante" or not stays_in_ante(game, obj)], "gone"
    )


@where_written
@implements("2011-09-30", "800.4h")
@implements("2026-08-07", "800.4n")
def stays_in_ante(game: Game, obj: GameObject) -> bool:
    game.say("stays-in-ante", subject=obj)
    return True


def _control_effects_end(game: Game, gone: list[Player]) -> None:
    game.continuous_effects = tuple(
        e
        for e in game.continuous_effects
        if e.instruction.verb != "gain_control" or e.origin.controller not in gone
    )
    for player in game.players:
        if player.controller in gone:
            player.controller = None
            game.say("controls-self-again", player=player)
    control.update(game, leaving=gone)
    control.of_spells(game)


def _abilities_cease(game: Game, gone: list[Player]) -> None:
    for turn in game.turns:
        for item in [
            item for item in turn.stack if item.kind == "ability" and item.controller in gone
        ]:
            turn.stack.remove(item)
            game.say("ability-ceases", subject=item)


def _still_controlled(game: Game, gone: list[Player]) -> list[GameObject]:
    controlled = [obj for obj in game.objects.values() if obj.controller in gone]
    return [obj for obj in controlled if obj.zone in ("battlefield", "stack")]


def _send(game: Game, objects: list[GameObject], zone: str) -> None:
    if objects:
        zones.move(game, objects, zone)
