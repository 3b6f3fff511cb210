"""What happens when the game calls on a player who has left it."""

from __future__ import annotations

from arbitre.engine.citing.citations import (
    answers,
    implements,
    question,
    unless_silent,
    where_written,
)
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.objects import influence, order


@unless_silent("control-to-departed")
@implements("2008-02-01", "600.4b")
@implements("2011-09-30", "800.4b")
@implements("2026-08-07", "800.4b")
def gains_nothing(game: Game, player: Player, subject: Entity) -> None:
    game.say("no-control-for-departed", player=player, subject=subject)


@unless_silent("control-to-departed")
@implements("2008-02-01", "600.4b")
@implements("2011-09-30", "800.4b")
@implements("2026-08-07", "800.4b")
def no_token(game: Game, player: Player) -> None:
    game.say("no-token-for-departed", player=player)


@unless_silent("control-to-departed")
@implements("2026-08-07", "800.4b")
def stays_where_it_is(game: Game, player: Player, obj: GameObject) -> None:
    game.say("no-control-for-departed", player=player, subject=obj)


@unless_silent("trigger-of-departed")
@implements("2004-draft", "102.6b")
@implements("2008-02-01", "600.4c")
@implements("2011-09-30", "800.4c")
@implements("2026-08-07", "800.4d")
def trigger_is_dropped(game: Game, item: StackItem) -> None:
    game.say("trigger-dropped", subject=item, player=item.controller)


@unless_silent("damage-to-departed")
@implements("2011-09-30", "800.4d")
@implements("2026-08-07", "800.4e")
def damage_is_not_assigned(game: Game, attacker: GameObject, player: Player) -> None:
    game.say("no-damage-to-departed", subject=attacker, player=player)


@question
def payer(game: Game, item: StackItem, player: Player) -> Player | None:
    """Who decides on a payment asked of a departed player? The older texts have no exception."""
    raise Undetermined("cost-of-departed")


@answers(payer)
@implements("2026-08-07", "800.4f")
def cost_is_not_paid(game: Game, item: StackItem, player: Player) -> None:
    game.say("cost-not-paid", player=player)


@unless_silent("choice-of-departed")
@implements("2004-draft", "102.6c")
@implements("2008-02-01", "600.4d")
@implements("2011-09-30", "800.4e")
@implements("2026-08-07", "800.4g")
def another_chooser(game: Game, item: StackItem, player: Player) -> Player:
    you = item.controller
    if not you.in_game:
        raise Undetermined("choice-of-departed")
    near = [other for other in order.apnap(game, you) if influence.reaches(game, you, other)]
    opponents = [other for other in order.opponents(game, you) if other in near]
    was_opponent = player.seat not in you.team
    return game.choose(you, "chooser", opponents if was_opponent and opponents else near)


@where_written
@implements("2026-08-07", "800.4h")
def next_player_chooses(game: Game, player: Player, topic: str, options: list[Player]) -> Player:
    return game.choose(game.left_of(player), topic, options)


@unless_silent("facts-about-departed")
@implements("2008-02-01", "600.4e")
@implements("2011-09-30", "800.4f")
@implements("2026-08-07", "800.4i")
def last_known(game: Game, player: Player, fact: str) -> int:
    game.say("last-known", player=player)
    return player.last_known[fact]


@unless_silent("turn-of-departed")
@implements("2008-02-01", "600.4f")
@implements("2011-09-30", "800.4g")
@implements("2026-08-07", "800.4j")
def turn_goes_on(game: Game, turn: Turn) -> None:
    game.say("no-active-player", player=turn.player)
