"""How Grand Melee's turn markers move."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import Turn
from arbitre.engine.rules.turn import missed_turns, play_loop, turns
from arbitre.engine.rules.variants import (
    marker_dealing,
    marker_extra_turns,
    marker_removal,
    marker_spacing,
)


def hand_over(game: Game, marker: Turn) -> None:
    giver, taker = marker.player, game.left_of(marker.player)
    marker.player, marker.passing, marker.since = taker, False, game.tick()
    marker.kept = marker.told = False
    game.say("marker-passes", marker=marker, player=giver, other=taker)
    missed_turns.pass_over(game, giver, taker)


@question
def pass_marker(game: Game, marker: Turn) -> None:
    raise Undetermined("no-such-variant")


@answers(pass_marker)
@implements("2011-09-30", "807.4c")
@implements("2026-08-07", "807.4c")
def pass_to_the_left(game: Game, marker: Turn) -> None:
    hand_over(game, marker)


@answers(pass_marker)
@implements("2004-draft", "607.7b")
@implements("2008-02-01", "608.4c")
def pass_when_there_is_room(game: Game, marker: Turn) -> None:
    if not marker.player.in_game:
        raise Undetermined("marker-of-departed")
    taker = game.left_of(marker.player)
    held = any(other.player is taker for other in game.turns if other is not marker)
    if not held and not marker_spacing.nearby(game, marker, game.leftward(taker)):
        hand_over(game, marker)
    elif not marker.passing:
        marker.passing = True
        game.say("marker-held-back", marker=marker, player=marker.player, other=taker)


@answers(pass_marker)
@implements("melee-prose", "spheres-of-influence")
def pass_the_turn(game: Game, marker: Turn) -> None:
    giver = marker.player
    if not giver.in_game:
        raise Undetermined("marker-of-departed")
    hand_over(game, marker)
    marker_spacing.remove_positions_passed(game, giver, marker.player)


@implements("2004-draft", "607.7b")
@implements("2008-02-01", "608.4c")
def move_together(game: Game) -> None:
    """With exactly four seats to each marker, every one waits for the next to be taken."""
    game.say("markers-move-together")
    for marker in game.turns:
        hand_over(game, marker)


@question
def must_wait(game: Game, marker: Turn) -> bool:
    """Must the holder wait to begin? Not where a marker is received only when there is room."""
    return False


@answers(must_wait)
@implements("2011-09-30", "807.4d")
@implements("2026-08-07", "807.4d")
def marker_within_three_seats(game: Game, marker: Turn) -> bool:
    return marker_spacing.waits_for(
        game, marker, marker_spacing.nearby(game, marker, game.leftward(marker.player))
    )


@answers(must_wait)
@implements("melee-prose", "spheres-of-influence")
def spheres_would_overlap(game: Game, marker: Turn) -> bool:
    sphere = {seat for seat in marker.player.in_range if game.player(seat).in_game}
    playing = [other for other in game.turns if other.taking]
    return marker_spacing.waits_for(
        game, marker, [other for other in playing if sphere & other.player.in_range]
    )


@instead_of(turns.announce, when=marker_dealing.in_use)
@implements("melee-prose", "simultaneous-turns", "spheres-of-influence")
@implements("2004-draft", "607.7a", "607.7b", "607.7d")
@implements("2008-02-01", "608.4b", "608.4c", "608.4d", "608.4f")
@implements("2011-09-30", "807.4b", "807.4d", "807.4i", "807.4j")
@implements("2026-08-07", "807.4b", "807.4d", "807.4i", "807.4j")
def announce_turn(game: Game, marker: Turn, is_extra: bool) -> None:
    """A turn begins under the rule that lets this holder begin it now."""
    if marker.owed:
        game.because("807.4j", "608.4f", "607.7d")
    elif is_extra:
        game.because("807.4i", "608.4d")
    elif marker.since:
        game.because("807.4d", "608.4c", "607.7b", "spheres-of-influence")
    else:
        game.because("807.4b", "608.4b", "607.7a", "simultaneous-turns")
    game.say("turn-begins", players=[marker.player])


@instead_of(play_loop.begin_a_turn, when=marker_dealing.in_use)
def move_one(game: Game) -> bool:
    """Let one waiting marker move on or begin a turn, the longest wait first."""
    playing = [marker.player for marker in game.turns if marker.taking]
    for marker in sorted(game.turns, key=lambda marker: marker.since):
        if marker.taking:
            continue
        if marker.passing:
            pass_marker(game, marker)
            if not marker.passing:
                return True
        elif not marker.player.in_game:
            holder = marker.player
            pass_marker(game, marker)
            missed_turns.miss_turn(game, holder)
            return True
        elif marker.player not in playing and not _held_up(game, marker):
            turns.begin(game, marker)
            return True
    if all(marker.passing for marker in game.turns):
        move_together(game)
        return True
    return False


def _held_up(game: Game, marker: Turn) -> bool:
    return marker_extra_turns.must_wait(game, marker) if marker.kept else must_wait(game, marker)


@instead_of(turns.pass_on, when=marker_dealing.in_use)
def release_marker(game: Game, marker: Turn) -> None:
    player, owed = marker.player, marker.owed
    marker.owed = marker.kept = marker.told = False
    if marker.removals:
        marker_removal.remove_designated(game)
    elif not player.in_game:
        pass_marker(game, marker)
    elif owed:
        # The holder's own turn is still to come, so a new extra turn also goes before it.
        marker_extra_turns.put_off(game, player)
    elif not (player.extra_turns and marker_extra_turns.keeps_marker(game, marker)):
        pass_marker(game, marker)
