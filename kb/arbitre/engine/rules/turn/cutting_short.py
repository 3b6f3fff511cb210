"""Effects that end the turn or the combat phase."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.stack.effects import VERBS
from arbitre.engine.rules.turn import loops, phases, state_based, steps


@VERBS.add("end_turn")
@implements("2026-08-07", "724.1", "724.1d", "724.1e", "724.1f")
def end_the_turn(game: Game, item: StackItem, effect: Effect) -> None:
    """What triggers from here on waits for the cleanup step, which then gives priority."""
    turn = game.current
    game.because("724.1")
    game.say("turn-is-ended", subject=item)
    _clear_the_way(game, item, "724.1")
    game.because("724.1d", "724.1e", "724.1f")
    game.say("skips-to", step="cleanup")
    steps.end_combat(game, turn)
    turn.upcoming, turn.step_over = ["cleanup"], True


@VERBS.add("end_combat")
@implements("2026-08-07", "724.2", "724.2d", "724.2e", "724.2f", "724.2g")
def end_the_combat_phase(game: Game, item: StackItem, effect: Effect) -> None:
    turn = game.current
    if turn.step not in steps.COMBAT_STEPS:
        game.because("724.2g")
        game.say("does-nothing", subject=item)
        return
    game.because("724.2")
    game.say("combat-is-ended", subject=item)
    _clear_the_way(game, item, "724.2")
    phases.skip_rest_of_phase(game, turn)
    game.because("724.2d", "724.2e", "724.2f")
    game.say("skips-to", step=turn.upcoming[0] or turn.upcoming[1])
    steps.end_combat(game, turn)
    turn.step_over = True


def _clear_the_way(game: Game, item: StackItem, rule: str) -> None:
    drop_waiting_abilities(game, rule)
    exile_the_stack(game, item, rule)
    check_without_priority(game, rule)


@implements("2026-08-07", "724.1a", "724.2a")
def drop_waiting_abilities(game: Game, rule: str) -> None:
    game.because(f"{rule}a")
    while game.triggered:
        game.say("ability-ceases", subject=game.triggered.pop(0))


@implements("2026-08-07", "724.1b", "724.2b")
def exile_the_stack(game: Game, resolving: StackItem, rule: str) -> None:
    game.because(f"{rule}b")
    items, game.current.stack = [resolving, *game.current.stack[::-1]], []
    for ability in (item for item in items[1:] if item.kind != "spell"):
        game.say("ability-ceases", subject=ability)
    spells = [item.source for item in items if item.kind == "spell" and item.source]
    zones.move(game, [spell for spell in spells if game.exists(spell)], "exile")


@implements("2026-08-07", "724.1c", "724.2c")
def check_without_priority(game: Game, rule: str) -> None:
    game.because(f"{rule}c")
    game.trace.resolving = None
    loops.repeat(game, lambda: state_based.check(game))
