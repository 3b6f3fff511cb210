"""Grand Melee's several stacks."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import answers, implements, question, unless_silent
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.stack import casting, priority, trigger_order


def _are_several(game: Game) -> bool:
    return len(game.turns) > 1


@instead_of(priority.taking_part, when=_are_several)
@question
def with_priority(game: Game, turn: Turn, players: list[Player]) -> list[Player]:
    """Who gets priority for this marker? Without a rule, no stack is ever used: see `open_to`."""
    return players


@answers(with_priority)
@implements("2008-02-01", "608.5a")
@implements("2011-09-30", "807.5a")
@implements("2026-08-07", "807.5a")
def near_marker_or_stack(game: Game, turn: Turn, players: list[Player]) -> list[Player]:
    seats = {turn.player.seat, *(item.controller.seat for item in turn.stack)}
    # A departed holder is in nobody's range any more, but their marker has not moved.
    beside = frozenset() if turn.player.in_game else turn.player.in_range
    return [player for player in players if seats & player.in_range or player.seat in beside]


@unless_silent("which-stack")
@implements("2008-02-01", "608.5")
@implements("2011-09-30", "807.5")
@implements("2026-08-07", "807.5")
def open_to(game: Game, player: Player) -> list[Turn]:
    return [turn for turn in game.turns if turn.taking and player in priority.entitled(game, turn)]


@implements("2008-02-01", "608.5a")
@implements("2011-09-30", "807.5a")
@implements("2026-08-07", "807.5a")
def require_priority(game: Game, player: Player, wanted: list[Turn]) -> list[Turn]:
    allowed = [turn for turn in open_to(game, player) if turn in wanted]
    if not allowed:
        raise game.illegal("stack-out-of-range", player=player)
    return allowed


def _holding(game: Game, aims: Sequence[Entity | None]) -> list[Turn]:
    """The stacks on which any of these targets are."""
    items = [each.cast_as for each in aims if isinstance(each, GameObject) and not each.successor]
    return [turn for turn in game.turns if any(item in items for item in turn.stack)]


@instead_of(casting.stack_for, when=_are_several)
@implements("2008-02-01", "608.5b")
@implements("2011-09-30", "807.5b")
@implements("2026-08-07", "807.5b")
def for_action(game: Game, player: Player, named: Turn | None, aims: list[Entity]) -> Turn:
    homes = _holding(game, aims)
    if len(homes) > 1 or (homes and named and named not in homes):
        raise game.illegal("target-on-another-stack", player=player)
    allowed = require_priority(game, player, homes or ([named] if named else game.turns))
    if len(allowed) > 1:
        raise game.illegal("stack-not-named", player=player, markers=allowed)
    game.say("uses-stack", player=player, marker=allowed[0])
    return allowed[0]


@instead_of(trigger_order.stack_for, when=_are_several)
@implements("2008-02-01", "608.5b")
@implements("2011-09-30", "807.5b")
@implements("2026-08-07", "807.5b")
def for_trigger(game: Game, item: StackItem) -> Turn:
    allowed = _holding(game, item.targets) or open_to(game, item.controller)
    if item.turn and item.turn.taking:
        allowed = [item.turn]
    if not allowed:
        raise Undetermined("trigger-without-stack")
    numbers = sorted((t.number for t in allowed), key=lambda n: n != game.current.number)
    number = game.choose(item.controller, "stack", numbers)
    return next(turn for turn in allowed if turn.number == number)
