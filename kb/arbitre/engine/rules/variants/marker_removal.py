"""How Grand Melee loses turn markers as it loses players."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.multiplayer import leaving
from arbitre.engine.rules.turn import steps
from arbitre.engine.rules.variants import marker_dealing, marker_extra_turns, marker_spacing


@question
def reduce_markers(game: Game, gone: list[Player]) -> None:
    raise Undetermined("no-such-variant")


def _to_the_right(game: Game, player: Player) -> Turn:
    seats = [*game.leftward(player)[::-1], player]
    return min(game.turns, key=lambda marker: seats.index(marker.player))


def _candidates(game: Game, gone: list[Player]) -> list[Turn]:
    return sorted((_to_the_right(game, player) for player in gone), key=lambda turn: turn.number)


def _due(game: Game) -> int:
    due = marker_dealing.marker_count(game, len(game.remaining()))
    return max(due, int(game.scenario.keep_last_marker))


def _staying(game: Game) -> int:
    return len(game.turns) - sum(marker.removals for marker in game.turns)


@implements("2011-09-30", "807.4f")
@implements("2026-08-07", "807.4f")
def surplus(game: Game) -> int:
    return max(0, _staying(game) - _due(game))


@answers(reduce_markers)
@implements("2011-09-30", "807.4e")
@implements("2026-08-07", "807.4e")
def designate_for_removal(game: Game, gone: list[Player]) -> None:
    for marker in _candidates(game, gone)[: surplus(game)]:
        _designate(game, marker)
    remove_designated(game)


@answers(reduce_markers)
@implements("2008-02-01", "608.4e")
def remove_between_turns(game: Game, gone: list[Player]) -> None:
    while _staying(game) > _due(game):
        free = [marker for marker in _candidates(game, gone) if not marker.removals]
        if not free:
            raise Undetermined("marker-removed-twice")
        _designate(game, free[0])
    remove_designated(game)


@answers(reduce_markers)
@implements("2004-draft", "607.7c")
def remove_at_once(game: Game, gone: list[Player]) -> None:
    while len(game.turns) > _due(game):
        marker = _candidates(game, gone)[0]
        if marker.stack or marker.combat.attacks:
            raise Undetermined("turn-cut-short")
        _remove(game, marker)
        steps.wear_off(game, marker)


@answers(reduce_markers)
@implements("melee-prose", "reducing-turns")
def reduce_turns(game: Game, gone: list[Player]) -> None:
    players = len(game.remaining())
    forced = players // marker_dealing.sphere_size(game)
    due = forced if game.scenario.reduce == "forced" else marker_dealing.marker_count(game, players)
    while _staying(game) > max(due, 1):
        game.say("turns-reduced", left=players, count=_staying(game) - 1)
        pick_turn_in_spell_range(game, gone)


@implements("melee-prose", "removing-a-turn")
def pick_turn_in_spell_range(game: Game, gone: list[Player]) -> None:
    """Of those who leave together, any could be called the last."""
    seats = {player.seat for player in gone}
    near = [t for t in game.turns if t.taking and not t.removals and seats & t.player.in_range]
    if len(near) != 1:
        raise Undetermined("no-turn-in-range")
    _designate(game, near[0])


def _designate(game: Game, marker: Turn) -> None:
    marker.removals += 1
    game.say("marker-designated", marker=marker, player=marker.player)


def _remove(game: Game, marker: Turn) -> None:
    if len(game.turns) == 1:
        raise Undetermined("no-marker-left")
    game.turns.remove(marker)
    marker.taking = False
    game.say("marker-removed", marker=marker, player=marker.player)
    if marker.kept:
        # The extra turn that was waiting under this marker is still due.
        marker.player.extra_turns += 1
    if not any(other.taking and other.player is marker.player for other in game.turns):
        marker_extra_turns.put_off(game, marker.player)


def remove_designated(game: Game) -> None:
    while idle := [marker for marker in game.turns if marker.removals and not marker.taking]:
        remove(game, idle[0])


@question
def remove(game: Game, marker: Turn) -> None:
    raise Undetermined("marker-removed-twice")


@answers(remove)
@implements("2011-09-30", "807.4g")
@implements("2026-08-07", "807.4g")
def remove_and_hand_on_designations(game: Game, marker: Turn) -> None:
    _remove(game, marker)
    for _ in range(marker.removals - 1):
        _designate(game, _to_the_right(game, marker.player))


@answers(remove)
@implements("melee-prose", "removing-a-turn")
@implements("2008-02-01", "608.4e")
def remove_instead_of_passing(game: Game, marker: Turn) -> None:
    _remove(game, marker)
    marker_spacing.remove_positions_passed(game, marker.player, marker.player)


@instead_of(leaving.close_ranks, when=marker_dealing.in_use)
def after_departures(game: Game, gone: list[Player]) -> None:
    marker_spacing.keep_neighbours_apart(game, gone)
    reduce_markers(game, gone)
