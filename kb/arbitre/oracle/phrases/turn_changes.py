"""What changes the course of a turn."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.phrases import Amount, Condition, Count, Selector
from arbitre.engine.rules.turn.steps import COMBAT_STEPS
from arbitre.engine.rules.turn.untapping import NEXT_UNTAP
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, literal, present
from arbitre.oracle.meanings import OPPONENTS, PLAYERS, Effects, compared, group, swapped, times
from arbitre.oracle.parsers import peek
from arbitre.oracle.phrases import triggers

_whose_step = (
    literal("its|their controller|controllers 's|'").result(PLAYERS)
    | literal("their").result(PLAYERS) << peek(literal("untap steps"))
    | c.whose
)
"""With `PLAYERS`, it is each permanent's own controller."""


@c.change.phrase("doesn't|don't untap during", _whose_step, "untap step(s)")
def never_untaps(whose: Selector) -> Effects:
    return (Effect("no_untap", "doer", player=whose),)


@c.behaviour.phrase("doesn't|don't untap during", _whose_step, "next untap step(s)")
def misses_an_untap(whose: Selector) -> Effects:
    return (Effect("no_untap", "doer", player=whose, until=NEXT_UNTAP),)


@c.ability.phrase(c.party, "doesn't untap during", _whose_step, "untap step if", c.condition, ".")
def stays_tapped_if(whom: Selector, whose: Selector, condition: Condition) -> tuple[Ability, ...]:
    effect = Effect("no_untap", whom, player=whose)
    return (Ability("static", (effect,), condition=swapped(condition, "?it", whom)),)


def _static(*effects: Effect) -> tuple[Ability, ...]:
    return (static(*effects),)


c.ability.phrase("you may choose not to untap", c.party, "during your untap step .")(
    lambda whom: _static(Effect("may_not_untap", whom))
)
_others = literal("other player").result(PLAYERS) | literal("opponent").result(OPPONENTS)
c.standing.phrase("untap", c.party, "during each", _others, "'s untap step")(
    lambda whom, whose: (Effect("untap_too", whom, player=whose),)
)
c.standing.phrase(
    c.party, "can't untap more than", c.number, c.noun, "during your|their untap step(s)"
)(lambda who, most, noun: (Effect("untap_limit", noun.filter, most, player=group(who)),))

c.change.means("has|have no maximum hand size", (Effect("hand_size", "doer", what="none"),))
_hand_size = (
    after("increased by", c.number).map(lambda more: ("add", more))
    | after("reduced by", c.number).map(lambda fewer: ("add", times(-1, fewer)))
    | (after("equal to", c.amount) | c.number).map(lambda size: ("set", size))
)
c.standing.phrase(c.whose, "maximum hand size is", _hand_size)(
    lambda who, change: (Effect("hand_size", group(who), change[1], change[0]),)
)

_step = literal("untap|upkeep|draw") << literal("step(s)")
c.ability.phrase("skip your", _step, ".")(
    lambda step: _static(Effect("always_skip", "you", what=step))
)
c.ability.phrase(literal("players") | literal("each player"), "skip(s) their", _step, ".")(
    lambda _, step: _static(Effect("always_skip", PLAYERS, what=step))
)
c.action.phrase(
    "skip(s) your|their next",
    _step | literal("turn") | literal("combat phase").result("combat-phase"),
)(lambda what: (Effect("skip", "doer", what=what),))


c.action.means("skip(s) your|their next two turns", (Effect("skip", "doer", what="turn"),) * 2)


@c.action.phrase("take(s)", c.number, "extra turn(s) after this one")
def extra_turns(count: Amount) -> Effects | None:
    return (Effect("extra_turn", "doer"),) * count if isinstance(count, int) and count < 9 else None


def _during(*steps: str) -> Count:
    return Count("in-step", word=" ".join(steps))


_MAIN = _during("main", "second-main")
_COMBAT = _during(*COMBAT_STEPS)
_after_this = (
    literal("after this phase|one").result((None,))
    | literal("after this main phase").result((_MAIN,))
    | literal("after this combat phase").result((_COMBAT,))
)
_there_is = "there is|'s an additional"
_phase = literal("combat|beginning") << literal("phase")
_then_main = present("[,] followed by an additional main phase")


def _phases(when: tuple[Condition | None], phase: str, then_main: bool) -> Effects:
    added = Effect("extra_phases", words=(phase, *["main"] * then_main))
    return (
        Effect("if", condition=when[0], then=(added,), words=("trailing",)) if when[0] else added,
    )


c.clause.phrase(_after_this, f", {_there_is}", _phase, _then_main)(_phases)
c.clause.phrase(_there_is, _phase, _after_this, _then_main)(
    lambda phase, when, then_main: _phases(when, phase, then_main)
)


@c.action.phrase("get(s)", c.number, "additional", _step, "after this", literal("step|phase"))
def extra_steps(count: Amount, step: str, place: str) -> Effects:
    return (Effect("extra_step", amount=count, what=step, words=(place,), player="doer"),)


_YOUR_TURN = triggers.turn_of("you")
c.condition.means("it 's a main phase", _MAIN)
c.condition.means("it 's your main phase", Count("all", parts=(_MAIN, _YOUR_TURN)))
c.condition.means("it 's your combat phase", Count("all", parts=(_COMBAT, _YOUR_TURN)))
c.condition.means(
    "it 's the first combat phase of the turn",
    Count(
        "all", parts=(_COMBAT, compared("exactly", Count("steps-begun", word=COMBAT_STEPS[0]), 1))
    ),
)
c.action.means("end the turn", (Effect("end_turn"),))
c.action.means("end the combat phase", (Effect("end_combat"),))
for _words, _until in {
    "end of combat": "end-of-combat",
    "[the beginning of] your next upkeep": "your-next-upkeep",
    "your next end step": "your-next-end",
    "the end of your next turn": "end-of-your-next-turn",
}.items():
    c.duration.means(f"until {_words}", (_until, None))
c.duration.means("this combat", ("end-of-combat", None))
c.duration.means("for the rest of the game", ("", None))
c.ability.phrase(
    "if", c.party, "would begin an extra turn , that player skips that turn instead ."
)(lambda who: _static(Effect("always_skip", group(who), what="extra-turn")))
