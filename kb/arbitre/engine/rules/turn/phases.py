"""Effects that add phases and steps to a turn, or take them away."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count
from arbitre.engine.model.state import Player, StackItem, Turn
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, order, selectors
from arbitre.engine.rules.objects.amounts import COUNTS
from arbitre.engine.rules.stack import effects
from arbitre.engine.rules.stack.effects import VERBS
from arbitre.engine.rules.turn import steps

effects.RULE_CHANGES.add("always_skip")
PHASES = {
    "beginning": ("untap", "upkeep", "draw"),
    "main": ("second-main",),
    "combat": steps.COMBAT_STEPS,
    "ending": ("end", "cleanup"),
}
"""The steps of each. Only a turn's first main phase is the precombat one, `main`."""
NEW_PHASE = ""
"""Among a turn's upcoming steps, the start of a phase whose first step is left out."""
_OPENING = (NEW_PHASE, "main", *(each[0] for each in PHASES.values()))


@implements("2026-08-07", "501.1", "505.2", "512.1")
def rest_of_phase(game: Game, turn: Turn) -> int:
    """How many of the upcoming steps belong to the current phase. A main phase has none."""
    rule = {"beginning": "501.1", "ending": "512.1", "combat": ""}
    game.because(next((rule[p] for p in rule if turn.step in PHASES[p]), "505.2"))
    openings = (place for place, step in enumerate(turn.upcoming) if step in _OPENING)
    return next(openings, len(turn.upcoming))


def _after_this_phase(game: Game, added: list[str]) -> None:
    turn = game.current
    end = rest_of_phase(game, turn)
    turn.upcoming[end:end] = added


@VERBS.add("extra_phases")
@implements("2026-08-07", "500.8", "505.1a")
def add_phases(game: Game, item: StackItem, effect: Effect) -> None:
    """The newest comes first, since each goes directly after the current phase."""
    _after_this_phase(game, [step for phase in effect.words for step in PHASES[phase]])
    for phase in effect.words:
        game.because("500.8", *["505.1a"] * (phase == "main"))
        game.say("extra-phase", what=f"{phase}-phase")


@VERBS.add("extra_step")
@implements("2026-08-07", "500.9", "500.10", "500.10a")
def add_steps(game: Game, item: StackItem, effect: Effect) -> None:
    """After this step, or with the word `phase`, each in a phase of its own after this one."""
    turn, count = game.current, amounts.value(game, item, effect.amount)
    getting = selectors.referred_to(game, item, effect.player)
    if not any(player in getting for player in order.active_players(game, turn)):
        game.because("500.10a")
        game.say("no-extra-step", subject=item)
        return
    if "phase" in effect.words:
        _after_this_phase(game, [NEW_PHASE, effect.what] * count)
    else:
        turn.upcoming[:0] = [effect.what] * count
    game.because("500.10" if "phase" in effect.words else "500.9")
    game.say("extra-step", what=effect.what, amount=count)


@implements("2026-08-07", "614.1b", "500.11")
def is_always_skipped(game: Game, player: Player, step: str) -> bool:
    for member in order.side(game, player):
        for effect in continuous.applying_to(game, member, "always_skip"):
            if effect.instruction.what == step:
                game.say("skips", players=order.side(game, player), what=step)
                return True
    return False


@implements("2026-08-07", "616.1")
def uses_up_a_skip(game: Game, player: Player, step: str) -> bool:
    """A player who is to skip the next such step, and also every one, says which effect applies."""
    if game.format_1 or step not in player.skips:
        return False
    always = (each.instruction.what for each in continuous.applying_to(game, player, "always_skip"))
    return step in always and game.choose(player, "use-skip", ["yes", "no"]) == "yes"


def skip_rest_of_phase(game: Game, turn: Turn) -> None:
    del turn.upcoming[: rest_of_phase(game, turn)]


@COUNTS.add("steps-begun")
def steps_begun(game: Game, item: StackItem, count: Count) -> int:
    begun = [event for event in game.history if event.kind == "step" and event.what == count.word]
    return sum(event.player is begun[0].player for event in begun)
