"""How a turn begins, and who takes the next."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import PHASED_OUT, Player, Turn
from arbitre.engine.rules.events import control, durations
from arbitre.engine.rules.objects import influence, order
from arbitre.engine.rules.turn import expiry, extra_turns, missed_turns, phases, steps


@implements("2004-draft", "101.5")
@implements("2011-09-30", "103.7")
@implements("2026-08-07", "103.8")
def deal(game: Game, first: Player) -> None:
    game.turns_begun, game.extra_turns, game.resume_after = 0, [], None
    game.say("starts", players=order.side(game, first))
    hand_out(game, first)
    for turn in game.turns:
        begin(game, turn)


@hook
def hand_out(game: Game, first: Player) -> None:
    game.turns = [Turn(1, first)]


@implements("2004-06-01", "300.1")
@implements("2008-02-01", "300.1")
@implements("2011-09-30", "500.1")
@implements("2026-08-07", "500.1")
def begin(game: Game, turn: Turn) -> None:
    game.current = turn
    before_beginning(game, turn)
    if skipped(game, turn.player, "turn"):
        end(game, turn)
        return
    active = order.active_players(game, turn)
    is_extra = turn.kept
    turn.taking, turn.step_over, turn.kept, turn.told = True, True, False, False
    turn.upcoming = list(steps.STEPS)
    game.turns_begun += 1
    game.history, game.last_turn = (), game.history
    announce(game, turn, is_extra)
    influence.as_turn_begins(game)
    for player in active:
        player.lands_played = player.last_attackers = 0
        durations.expire(game, "your-next-turn", player)
        expiry.enter_last_turn(game, turn, player)
        durations.end_delayed(game, "your-next-turn", [player])
        control.take_over_player(game, player)
    for_absent_teammates(game, turn)
    # A scenario that lists a creature as summoning sick means it for the turn in which play opens.
    if game.format_1 or game.turns_begun > len(game.turns):
        away = [obj for obj in game.objects.values() if obj.zone == PHASED_OUT]
        for obj in (*game.battlefield(), *away):
            obj.summoning_sick &= obj.controller not in active
    once_begun(game, active)


@hook
def before_beginning(game: Game, turn: Turn) -> None:
    """What a variant settles before a turn can be skipped."""


@hook
def announce(game: Game, turn: Turn, is_extra: bool) -> None:
    game.say("turn-begins", players=order.active_players(game, turn))


@hook
def for_absent_teammates(game: Game, turn: Turn) -> None:
    """What the turn ends for departed players who would have shared it."""


@hook
def once_begun(game: Game, active: list[Player]) -> None:
    """What a variant hands to the active players."""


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
    pass_on(game, turn)


@hook
def pass_on(game: Game, turn: Turn) -> None:
    turn.player = next_player(game, turn.player)


@implements("2004-draft", "101.5")
@implements("2026-08-07", "500.7")
def next_player(game: Game, last: Player) -> Player:
    while game.extra_turns:
        waiting = [item for item in game.delayed if item.in_turn == -len(game.extra_turns)]
        player = extra_turns.take_next(game)
        is_skipped = "turn" in player.skips or not player.in_game
        is_barred = phases.is_always_skipped(game, player, "extra-turn")
        for item in waiting:
            item.in_turn = 0 if is_barred or is_skipped else game.turns_begun + 1
        if is_barred:
            continue
        if order.side(game, player):
            game.resume_after = game.resume_after or last
            game.say("takes-extra-turn", players=order.side(game, player))
            return player
        missed_turns.miss_turn(game, player)
    last, game.resume_after = game.resume_after or last, None
    others = (p for p in game.leftward(last) if p.in_game and p not in order.side(game, last))
    following = next(others, last)
    missed_turns.pass_over(game, last, following)
    return following
