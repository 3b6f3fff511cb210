"""How a triggered ability opens: with an event, a step or a state."""

from __future__ import annotations

from arbitre.engine.model.phrases import Condition, Count, Pattern, Selector, parts_of
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing, literal, sequence
from arbitre.oracle.meanings import PLAYERS, group, is_player, joined
from arbitre.oracle.parsers import not_before
from arbitre.oracle.phrases.triggers import Patterns, occurs

step = Category("a step")
"""Patterns."""
STEPS = {
    "upkeep(s)": ("upkeep",),
    "draw step(s)": ("draw",),
    "end step(s)": ("end",),
    "first|precombat main phase(s)": ("main",),
    "postcombat main phase(s)": ("second-main",),
    "main phase(s)": ("main", "second-main"),
    "combat [step]": ("beginning-of-combat",),
}
step_name = Category("the name of a step")
for _words, _steps in STEPS.items():
    step_name.means(_words, _steps)


def at(who: Selector, steps: tuple[str, ...]) -> Patterns | None:
    is_known = is_player(who) or who == "attached"
    return tuple(Pattern("step", group(who), what=each) for each in steps) if is_known else None


step.phrase("each|the", step_name)(lambda steps: at(PLAYERS, steps))
step.phrase("[each of]", c.whose, step_name)(at)
step.phrase("the", step_name, "of", c.party)(lambda steps, who: at(who, steps))
step.phrase("combat on", c.whose, "turn")(lambda who: at(who, ("beginning-of-combat",)))
step.means(
    "your second main phase",
    (Pattern("step", "you", what="second-main", nth=2),),
)
END_OF_COMBAT = (Pattern("step", PLAYERS, what="end-of-combat"),)
_events = sequence(listing(occurs, "or"), after(", or", occurs).many()).map(joined).map(joined)
_opening = (
    after("when|whenever", _events)
    | after("at the beginning of", step)
    | literal("at end of combat").result(END_OF_COMBAT)
)
c.event.phrase(sequence(_opening, after("and", _opening).many()))(
    lambda found: joined([found[0], *found[1]])
)


@c.event.phrase("when|whenever", not_before(literal("you cast")), c.condition)
def on_state(_: object, condition: Condition) -> Patterns | None:
    is_past = any(isinstance(part, Count) and part.events for part in parts_of(condition))
    is_past |= not {"cast-from", "paid", "mana-spent"}.isdisjoint(map(str, parts_of(condition)))
    return None if is_past else (Pattern("state", condition=condition),)
