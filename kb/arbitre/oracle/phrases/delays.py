"""Instructions that create a delayed or a reflexive triggered ability."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from parsy import Parser, Result

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Condition, Pattern, Pick, Selector, parts_of
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, literal
from arbitre.oracle.meanings import PLAYERS, Effects, done_by, is_player, mentions, swapped
from arbitre.oracle.parsers import Words
from arbitre.oracle.phrases import sentences, trigger_openings, triggers
from arbitre.oracle.phrases.triggers import Patterns

_time = Category("a later time")
"""A delayed ability, as yet with no effect."""
_going_on = literal("if|otherwise|it|they|that|those|then") | literal("you may choose new targets")
"""The openings of a sentence that is about the same time as the one before."""


_ALWAYS_DONE = ("scry", "surveil")


def _waiting(when: Patterns | None, *limits: str) -> Ability | None:
    return Ability("triggered", when=when, limits=limits) if when else None


_time.phrase(
    "at the beginning of",
    literal("the").result(PLAYERS) | c.whose,
    "next",
    trigger_openings.step_name,
)(lambda who, steps: _waiting(trigger_openings.at(who, steps)))
_time.means("at end of combat", _waiting(trigger_openings.END_OF_COMBAT))
for _words, _step, _limits in (
    ("turn 's upkeep", "upkeep", ("next-turn",)),
    ("cleanup step", "cleanup", ()),
):
    _time.means(
        f"at the beginning of the next {_words}",
        _waiting(trigger_openings.at(PLAYERS, (_step,)), *_limits),
    )


def _to_the_end(any_sentence: bool) -> Parser:
    """The sentences that are left, but for the last full stop. They all belong to the ability."""

    def read(words: Words, start: int) -> Result:
        found = c.instructions(words, start)
        if not found.status:
            return found
        openings = [place + 1 for place in range(start, found.index - 1) if words[place] == "."]
        if not any_sentence and not all(_going_on(words, place).status for place in openings):
            return Result.failure(start, "sentences about one time")
        return Result.success(found.index - (words[found.index - 1] == "."), found.value)

    return Parser(read)


def later(ability: Ability, effects: Effects) -> Effects:
    """An `if` straight after the event is checked as it triggers, too."""
    first = effects[0]
    if (
        first.verb == "if"
        and "trailing" not in first.words
        and not (effects[1:] or first.otherwise)
    ):
        ability, effects = replace(ability, condition=first.condition), first.then
    return (
        *_chosen_now(ability.when),
        Effect("later", abilities=(replace(ability, effects=effects),)),
    )


def _chosen_now(words: object) -> Effects:
    """These targets are those of the spell or ability that creates it."""
    picks = (part for part in parts_of(words) if isinstance(part, Pick) and part.targeted)
    return tuple(Effect("choose", pick) for pick in dict.fromkeys(picks))


@c.clause.phrase(c.party.optional("you"), c.action, _time)
def does_later(who: Selector, action: Effects, time: Ability) -> Effects | None:
    effects = done_by(who, action)
    return (*_chosen_now(effects), *later(time, effects)) if is_player(who) else None


c.sentence.phrase(_time, ",", _to_the_end(False))(later)


@c.sentence.phrase("when|whenever", triggers.occurs, "this turn ,", _to_the_end(False))
def this_turn(when: Patterns, effects: Effects) -> Effects:
    return later(Ability("triggered", when=when, limits=("end-of-turn",)), effects)


@c.sentence.phrase("when", triggers.occurs, ",", _to_the_end(False))
def when_it_happens(when: Patterns, effects: Effects) -> Effects | None:
    """Only for what befalls one permanent: any other `when` opens an ability of the card itself."""
    is_of_one = all(
        isinstance(each.subject, str)
        and (each.subject == "self" or each.subject.startswith("?"))
        and (each.origin == "battlefield" or each.kind in ("untap", "lose-control"))
        for each in when
    )
    if when[0].subject == "self" and mentions(effects, "?it"):
        # In `that creature's controller sacrifices it`, it is not the permanent that has left.
        if not any(str(part).startswith("?creature") for part in parts_of(effects)):
            return None
        effects = swapped(effects, "?it", "?creature")
    return later(Ability("triggered", when=when), effects) if is_of_one else None


@c.sentence.phrase(c.duration, ", whenever", triggers.occurs, ",", _to_the_end(False))
def for_a_time(
    duration: tuple[str, Condition | None], when: Patterns, effects: Effects
) -> Effects | None:
    if duration not in (("end-of-turn", None), ("your-next-turn", None)):
        return None
    return later(Ability("triggered", when=when, limits=duration[:1]), effects)


@c.sentence.phrase("when you next", c.happens, "this turn ,", _to_the_end(False))
def next_time(events: tuple[Pattern, ...], effects: Effects) -> Effects | None:
    when = triggers.happens_to(("you", False), [events], None)
    waiting = _waiting(when, "end-of-turn", "next")
    return later(waiting, effects) if waiting else None


@c.rider.phrase("when you do ,", _to_the_end(True))
def when_you_do(effects: Effects) -> Callable[[Effects], Effects | None]:
    reflexive = later(Ability("triggered"), effects)
    return lambda so_far: (
        so_far + reflexive
        if so_far[-1].verb in _ALWAYS_DONE
        else sentences.if_done(reflexive)(so_far)
    )


@c.sentence.phrase("when|whenever", triggers.occurs, "this way ,", _to_the_end(True))
def this_way(when: Patterns, effects: Effects) -> Effects | None:
    is_plain = all(each.kind in ("move", "draw") and not each.nth for each in when)
    return (
        later(Ability("triggered", when=when, limits=("this-way",)), effects) if is_plain else None
    )


@c.sentence.phrase("pay", c.mana, ". if you don't ,", c.sentence)
def pay_or_else(mana: str, effects: Effects) -> Effects | None:
    """Nobody has to make mana in order to pay."""
    cost = (Effect("pay_mana", what=mana),)
    return (
        None if "{X}" in mana else (Effect("may", words=("must",), cost=cost, otherwise=effects),)
    )


@c.rider.phrase("at the beginning of that turn 's end step ,", c.sentence)
def in_the_extra_turn(effects: Effects) -> Callable[[Effects], Effects | None]:
    end_step = (Pattern("step", PLAYERS, what="end"),)
    delayed = later(Ability("triggered", when=end_step, limits=("that-turn",)), effects)
    return lambda so_far: so_far + delayed if so_far[-1] == Effect("extra_turn", "you") else None
