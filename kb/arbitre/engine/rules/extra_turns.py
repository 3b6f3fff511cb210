"""Extra turns, with one turn going round the table or with several."""

from arbitre.engine.citing.citations import (
    answers,
    holds,
    implements,
    question,
    silent_in,
    unless_silent,
)
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules import markers, order


def grant(game: Game, player: Player) -> None:
    if not game.options.get("markers"):
        add_after_this_turn(game, player)
    elif any(marker.taking and marker.player is player for marker in game.turns):
        add_to_own_turn(game, player)
    else:
        player.extra_turns += 1
        put_off(game, player)


@implements("2004-06-01", "300.6")
@implements("2008-02-01", "300.6")
@implements("2011-09-30", "500.7")
@implements("2026-08-07", "500.7")
def add_after_this_turn(game: Game, player: Player) -> None:
    game.extra_turns.append(player)
    game.say("extra-turn", player=player)


def take_next(game: Game) -> Player:
    """Whose extra turn comes now, with one turn going round."""
    return which_comes_first(game) if len(set(game.extra_turns)) > 1 else game.extra_turns.pop()


@question
def which_comes_first(game: Game) -> Player:
    raise Undetermined("extra-turn-order")


@answers(which_comes_first)
@implements("2004-06-01", "300.6")
@implements("2008-02-01", "300.6")
@implements("2011-09-30", "500.7")
@implements("2026-08-07", "500.7")
def newest_first(game: Game) -> Player:
    return game.extra_turns.pop()


@answers(which_comes_first)
@holds("1999-11-01", "2001-09-24")
@implements("2001-07-23", "300.6")
def oldest_first(game: Game) -> Player:
    return game.extra_turns.pop(0)


@unless_silent("extra-turn-with-markers")
@implements("2004-06-01", "300.6")
@implements("2008-02-01", "608.4d")
@implements("2011-09-30", "807.4i")
@implements("2026-08-07", "807.4i")
def add_to_own_turn(game: Game, player: Player) -> None:
    player.extra_turns += 1
    game.say("extra-turn", player=player)


def put_off(game: Game, player: Player) -> None:
    if player.extra_turns and player.in_game:
        take_before_next_turn(game, player)


@unless_silent("extra-turn-with-markers")
@implements("2004-draft", "607.7d")
@implements("2008-02-01", "608.4f")
@implements("2011-09-30", "807.4j")
@implements("2026-08-07", "807.4j")
def take_before_next_turn(game: Game, player: Player) -> None:
    _owe(game, player)


def _owe(game: Game, player: Player) -> None:
    player.owed_turns += player.extra_turns
    player.extra_turns = 0
    game.say("extra-turn-put-off", player=player)


@unless_silent("extra-turn-with-markers")
@implements("2008-02-01", "608.4d")
@implements("2011-09-30", "807.4i")
@implements("2026-08-07", "807.4i")
def keeps_marker(game: Game, marker: Turn) -> bool:
    player = marker.player
    caught_up = any(other.player is player for other in game.turns if other is not marker)
    if caught_up or markers.nearby(game, marker, game.leftward(player)[::-1]):
        _owe(game, player)
        return False
    player.extra_turns -= 1
    marker.kept = True
    game.say("keeps-marker", player=player, marker=marker)
    return True


@implements("2008-02-01", "608.4d")
@implements("2011-09-30", "807.4i")
@implements("2026-08-07", "807.4i")
def must_wait(game: Game, marker: Turn) -> bool:
    ahead = markers.nearby(game, marker, game.leftward(marker.player))
    return markers.waits_for(game, marker, ahead)


@implements("2004-draft", "607.7d")
@implements("2008-02-01", "608.4f")
@implements("2011-09-30", "807.4j")
@implements("2026-08-07", "807.4j")
def begin_owed_turn(game: Game, marker: Turn) -> None:
    marker.player.owed_turns -= 1
    marker.owed = True
    game.say("owed-turn", player=marker.player)


@implements("2008-02-01", "606.6h")
@implements("2011-09-30", "805.8")
@implements("2026-08-07", "805.8")
def once_for_each_team(game: Game, players: list[Player]) -> list[Player]:
    """Who stands for each team when one effect adds, skips or takes over turns."""
    teams = list(dict.fromkeys(order.side(game, player)[0] for player in players))
    return teammates_count_once(game, teams) if len(teams) < len(players) else teams


@silent_in("2005-08-01", "2007-02-01")
@unless_silent("one-effect-on-teammates")
@implements("2008-02-01", "606.6h")
@implements("2011-09-30", "805.8")
@implements("2026-08-07", "805.8")
def teammates_count_once(game: Game, teams: list[Player]) -> list[Player]:
    return teams
