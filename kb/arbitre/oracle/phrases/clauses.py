"""How actions make clauses, and clauses a sentence."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from parsy import Parser

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Amount, Count, Filter, Pick, Related, Selector, parts_of
from arbitre.engine.rules.stack.effects import is_continuous
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, literal, sequence, slot
from arbitre.oracle.meanings import (
    Effects,
    X,
    done_by,
    is_player,
    is_several,
    joined,
    mentions,
    negation,
    pinned,
    pronouns_in,
)
from arbitre.oracle.parsers import not_before, word_that
from arbitre.oracle.phrases.actions import with_itself
from arbitre.oracle.phrases.parties import parties
from arbitre.oracle.phrases.where_x import with_x

Change = Callable[[Effects], Effects | None]
proviso = Category("words that end a clause")
"""A function from the clause's effects to the new ones, or to None."""
joint = literal("[,] [and] then") | literal("[,] and") | literal(",")


def conjugated(ends_in_s: bool) -> Parser:
    """The verb's ending shows whose action it is, as in `target player mills, then draw`."""

    def disagrees(word: str) -> bool:
        return word != "may" and (word.endswith("s") and not word.endswith("ss")) != ends_in_s

    return not_before(word_that(disagrees)) >> c.action


def _chain(ends_in_s: bool) -> Parser:
    return conjugated(ends_in_s).sep_by(joint, min=1).map(joined)


c.clause.phrase(conjugated(False))(lambda effects: done_by("you", effects))
c.clause.phrase("you", conjugated(False))(lambda effects: done_by("you", effects))


@c.clause.phrase(parties, "[each|also]", slot, _chain(True) | _chain(False))
def player_acts(who: Selector, place: int, effects: Effects) -> Effects | None:
    who = "?player" if who == "?them" else who
    chooses_target = any(e.verb == "choose" and getattr(e.subject, "targeted", 0) for e in effects)
    # After `players other than that player`, a second `that player` is none of them.
    has_rival = is_several(who) and mentions(who, "?player") and mentions(effects, "?player")
    if who == "you" or not is_player(who) or chooses_target or has_rival:
        return None
    if who == Related("owner", "?exiled") and mentions(effects, "?card"):
        # Several cards may have been exiled, each with its own owner.
        return (Effect("for_each", "?exiled", then=done_by(Related("owner", "each"), effects)),)
    done = done_by(pinned(who, place), effects)
    # In `target creature's owner puts it on top`, the instruction itself names no player.
    picks = (part for part in parts_of(who) if isinstance(part, Pick) and part.targeted)
    first = (
        Effect("choose", p) for p in picks if not mentions((done[0].subject, done[0].player), p)
    )
    return (*first, *done)


@c.clause.phrase(c.party, "[also]", c.behaviour)
def object_acts(what: Selector, effects: Effects) -> Effects | None:
    return None if is_player(what) else done_by(what, with_itself(what, effects))


c.action.phrase("have", c.party, c.behaviour)(object_acts)
c.action.phrase("have", c.party, slot, conjugated(False))(player_acts)


@c.action.phrase("have", c.standing, c.duration)
def have_changed(effects: Effects, duration: tuple[str, Amount | None]) -> Effects:
    return tuple(replace(each, until=duration[0], condition=duration[1]) for each in effects)


@c.clause.phrase(c.standing, c.duration, "and", c.behaviour)
def changes_and_acts(
    changes: Effects, duration: tuple[str, Amount | None], acts: Effects
) -> Effects | None:
    """`gets +1/+0 until end of turn and deals 1 damage to you`"""
    done = object_acts("self", acts) if changes[0].subject == "self" else None
    return done and (*have_changed(changes, duration), *done)


@c.action.phrase("may", _chain(False))
def may(actions: Effects) -> Effects:
    return (Effect("may", player="doer", then=actions),)


def _is_lone(effects: Effects) -> bool:
    return len([each for each in effects if each.verb != "choose"]) == 1


def _provided(condition: Amount) -> Change:
    return lambda effects: (Effect("if", condition=condition, then=effects, words=("trailing",)),)


proviso.phrase("if", c.condition)(_provided)
proviso.phrase("unless", c.condition)(lambda condition: _provided(negation(condition)))


def _ended(effects: Effects, ending: Change) -> Effects | None:
    """After `at the beginning of the next end step`, an `if` or an `unless` is for that time."""
    *chosen, last = effects
    if last.verb != "later":
        return ending(effects)
    inner = ending(last.abilities[0].effects)
    return inner and (
        *chosen,
        replace(last, abilities=(replace(last.abilities[0], effects=inner),)),
    )


@c.sentence.phrase("[then] if", c.condition, ",", c.sentence)
def on_condition(condition: Amount, effects: Effects) -> Effects:
    return (Effect("if", condition=condition, then=effects),)


def _sharing_a_duration(first: Effects, more: list[tuple[str, Effects]]) -> list[Effects] | None:
    """In `Elves get +1/+1 and Goblins get +2/+0 until end of turn`, both changes end then.

    Any other change than to size may as well be meant to stay.
    """
    said = [first, *(effects for _, effects in more)]
    for place in reversed(range(len(more))):
        endless = {each.verb for each in said[place] if is_continuous(each.verb) and not each.until}
        last = said[place + 1][-1]
        if endless and last.until and more[place][0] != "then":
            if endless != {"boost"}:
                return None
            said[place] = have_changed(said[place], (last.until, last.condition))
    return said


_conditional = sequence("if", c.condition, ",", c.sentence).combine(on_condition)


@c.sentence.phrase(
    "[then] [,]",
    c.clause,
    (sequence(joint, c.clause) | sequence(literal(", then"), _conditional)).many(),
    proviso.optional(),
    slot,
    after(", where x is", c.amount).optional(),
    after(",", sequence(literal("[then]"), c.clause)).many(),
)
def clauses(
    first: Effects,
    more: list[tuple[str, Effects]],
    ending: Change | None,
    place: int,
    x: Amount | None,
    last: list[tuple[str, Effects]],
) -> Effects | None:
    """After `and`, nothing shows how far back an `if` or an `unless` reaches."""
    if (said := _sharing_a_duration(first, more)) is None:
        return None
    *earlier, final = said
    if ending and (not _is_lone(final) or (more and more[-1][0] != "then")):
        return None
    if (ended := _ended(final, ending) if ending else final) is None or (last and ending):
        return None
    if x is not None and final[-1].verb == "later" and mentions(final, X):
        return None
    effects = joined([*earlier, ended, *(effects for _, effects in last)])
    return effects if x is None else with_x(effects, x, place)


_those = after("of", c.party).map(lambda them: Filter((), (), them) if is_several(them) else None)


@c.sentence.phrase(
    "[then] for each", c.noun.map(lambda noun: noun.filter) | _those, ",", c.sentence
)
def for_each(each: Filter | None, effects: Effects) -> Effects | None:
    """Tokens that are alike are made at one time."""
    if any(isinstance(part, Pick) and part.targeted for part in parts_of(effects)):
        return None
    first = effects[0]
    if each is None or not (each.zones or each.among):
        return None
    if first.verb == "token" and not effects[1:] and not pronouns_in(first):
        total = Count("times", parts=(first.amount or 1, Count("number", each)))
        return (replace(first, amount=total),)
    return (Effect("for_each", each, then=effects),) if is_several(each) else None
