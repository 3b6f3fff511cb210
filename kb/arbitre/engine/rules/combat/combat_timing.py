"""The times, set by reference to combat, at which a spell or an ability may be used."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.objects.amounts import COUNTS
from arbitre.engine.rules.turn.steps import COMBAT_STEPS, STEPS

_DECLARATIONS = {"declare-attackers": ["506.7a"], "declare-blockers": ["506.7b"]}


def _rules(item: StackItem, count: Count) -> list[str]:
    """The count's word is the step with which the stated point begins."""
    is_ability = item.ability is not None and item.ability.kind == "activated"
    return ["506.7", *_DECLARATIONS.get(count.word, []), *["506.7g"] * is_ability]


@COUNTS.add("before-step", "after-step")
@implements("2026-08-07", "506.7", "506.7a", "506.7b", "506.7d", "506.7e", "506.7g")
def in_the_turn(game: Game, item: StackItem, count: Count) -> bool:
    """Only the turn's first combat counts. A point that is skipped has passed with its place."""
    begun = [event.what for event in game.history if event.kind == "step"]
    has_passed = any(step in STEPS[STEPS.index(count.word) :] for step in begun)
    was_skipped = has_passed and count.word not in begun
    has_several = begun.count(COMBAT_STEPS[0]) > 1
    game.because(*_rules(item, count), *["506.7d"] * has_several, *["506.7e"] * was_skipped)
    return has_passed == (count.kind == "after-step")


@COUNTS.add("in-combat-before", "in-combat-after")
@implements("2026-08-07", "506.7", "506.7a", "506.7b", "506.7c", "506.7f", "506.7g")
def in_this_combat(game: Game, item: StackItem, count: Count) -> bool:
    """Any of the turn's combats will do."""
    turn = game.current
    if turn.step not in COMBAT_STEPS:
        return False
    has_passed = STEPS.index(turn.step) >= STEPS.index(count.word)
    was_skipped = has_passed and count.word == "declare-blockers" and not turn.combat.attacks
    game.because(*_rules(item, count), "506.7f" if was_skipped else "506.7c")
    return has_passed and not was_skipped if count.kind == "in-combat-after" else not has_passed
