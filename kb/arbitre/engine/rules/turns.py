"""How a turn begins, and who takes the next."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules import (
    continuous,
    control,
    departed,
    extra_turns,
    influence,
    marker_dealing,
    marker_removal,
    markers,
    order,
    planechase,
    steps,
)


@implements("2004-draft", "101.5")
@implements("2011-09-30", "103.7")
@implements("2026-08-07", "103.8")
def deal(game: Game, first: Player) -> None:
    game.turns_begun, game.extra_turns, game.resume_after = 0, [], None
    game.say("starts", players=order.side(game, first))
    if game.options.get("markers"):
        marker_dealing.use_markers(game, first)
    else:
        game.turns = [Turn(1, first)]
    for turn in game.turns:
        begin(game, turn)


@implements("2004-06-01", "300.1")
@implements("2008-02-01", "300.1")
@implements("2011-09-30", "500.1")
@implements("2026-08-07", "500.1")
def begin(game: Game, turn: Turn) -> None:
    game.current = turn
    if turn.player.owed_turns and not turn.kept:
        extra_turns.begin_owed_turn(game, turn)
    if skipped(game, turn.player, "turn"):
        end(game, turn)
        return
    active = order.active_players(game, turn)
    is_extra = turn.kept
    turn.taking, turn.step_over, turn.kept, turn.told = True, True, False, False
    turn.upcoming = list(steps.STEPS)
    game.turns_begun += 1
    if game.options.get("markers"):
        markers.announce_turn(game, turn, is_extra)
    else:
        game.say("turn-begins", players=active)
    influence.as_turn_begins(game)
    for player in active:
        player.lands_played = player.last_attackers = 0
        continuous.expire(game, "your-next-turn", player)
        control.take_over_player(game, player)
    if game.options.get("shared-turns"):
        for mate in order.team(game, turn.player):
            if not mate.in_game:
                departed.turn_would_have_begun(game, mate)
    for obj in game.battlefield():
        obj.summoning_sick &= obj.controller not in active
    if game.planar_controller:
        planechase.seat_planar_controller(game, active[0])


@implements("2026-08-07", "500.11", "614.10", "614.10a")
def skipped(game: Game, player: Player, what: str) -> bool:
    for member in order.side(game, player):
        if what in member.skips:
            member.skips.remove(what)
            game.say("skips", players=order.side(game, player), what=what)
            return True
    return False


@implements("2004-06-01", "300.1")
@implements("2008-02-01", "300.1")
@implements("2011-09-30", "500.1")
@implements("2026-08-07", "500.1")
def end(game: Game, turn: Turn) -> None:
    if turn.taking:
        game.say("turn-ends", players=order.side(game, turn.player) or [turn.player])
    turn.taking, turn.step, turn.priority, turn.since = False, "", None, game.tick()
    turn.finished += 1
    for player in order.side(game, turn.player):
        player.controller = None
    if game.options.get("markers"):
        _release_marker(game, turn)
    else:
        turn.player = next_player(game, turn.player)


def _release_marker(game: Game, marker: Turn) -> None:
    player, owed = marker.player, marker.owed
    marker.owed = marker.kept = marker.told = False
    if marker.removals:
        marker_removal.remove_designated(game)
    elif not player.in_game:
        markers.pass_marker(game, marker)
    elif owed:
        # The holder's own turn is still to come, so a new extra turn also goes before it.
        extra_turns.put_off(game, player)
    elif not (player.extra_turns and extra_turns.keeps_marker(game, marker)):
        markers.pass_marker(game, marker)


@implements("2004-draft", "101.5")
@implements("2026-08-07", "500.7")
def next_player(game: Game, last: Player) -> Player:
    while game.extra_turns:
        player = extra_turns.take_next(game)
        if order.side(game, player):
            game.resume_after = game.resume_after or last
            game.say("takes-extra-turn", players=order.side(game, player))
            return player
        departed.miss_turn(game, player)
    last, game.resume_after = game.resume_after or last, None
    others = (p for p in game.leftward(last) if p.in_game and p not in order.side(game, last))
    following = next(others, last)
    departed.pass_over(game, last, following)
    return following
