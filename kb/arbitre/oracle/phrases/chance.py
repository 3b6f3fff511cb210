"""Coins, dice, piles and votes."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Amount, Count, Pattern, Pick, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, literal, matching, one_of, sequence, slot
from arbitre.oracle.meanings import Effects, compared, is_player, is_several, joined, negation
from arbitre.oracle.phrases.clauses import Change, joint
from arbitre.oracle.phrases.moves import place

_WON, _RESULT = Count("that-much", "?done:flip"), Count("that-much", "?done:roll")
_LOST = Count("all", parts=(Count("number", "?done:flip"), negation(_WON)))
"""A flip that was never made is not lost."""
c.action.means("flip(s) a coin", (Effect("flip", player="doer"),))
c.condition.means("you win the flip", _WON)
c.condition.means("you lose the flip", _LOST)
c.happens.means("win(s) a coin flip", (Pattern("flip", "doer", what="win"),))
c.happens.means("lose(s) a coin flip", (Pattern("flip", "doer", what="lose"),))


@c.rider.phrase("if it|the [coin] comes up", one_of(["heads", "tails"]), ",", c.sentence)
def if_it_comes_up(side: str, effects: Effects) -> Change:
    """Then nobody wins the flip."""

    def change(so_far: Effects) -> Effects:
        flips = (replace(e, words=("sides",)) if e.verb == "flip" else e for e in so_far)
        condition = _WON if side == "heads" else _LOST
        return (*flips, Effect("if", condition=condition, then=effects))

    return change


_die = matching(r"d\d{1,3}").map(lambda word: int(word[1:])) | literal("six-sided die").result(6)


@c.action.phrase("roll(s) a", _die, after("and add", c.amount).optional(0))
def roll(sides: int, more: Amount) -> Effects:
    return (Effect("roll", player="doer", size=(sides, more)),)


c.amount.means("the|that result", _RESULT)
c.happens.means("roll(s) one or more dice", (Pattern("roll", "doer", once=True, per="subject"),))
_whole = matching(r"\d+").map(int)
_range = (
    sequence(_whole, after("—", _whole))
    | sequence(_whole, literal("+").result(None))
    | _whole.map(lambda only: (only, only))
)
_row = sequence(_range << matching(r"\|"), c.sentence.sep_by(literal("."), min=1).map(joined))


@c.rider.phrase(_row.sep_by(literal("."), min=2))
def results_table(rows: list[tuple[tuple[int, int | None], Effects]]) -> Change:
    def within(least: int, most: int | None) -> Count:
        bounds = [compared("at-least", _RESULT, least), compared("at-most", _RESULT, most or 0)]
        return Count("all", parts=tuple(bounds[: 2 if most else 1]))

    table = tuple(Effect("if", condition=within(*bounds), then=then) for bounds, then in rows)
    return lambda so_far: (
        (*so_far, Effect("results_table", then=table)) if so_far[-1].verb == "roll" else None
    )


def _pile(number: int) -> Pick:
    """The engine fills it, so nobody is asked."""
    return Pick("you", number, least=0, most=0)


def _piles(whole: Selector, who: Selector, chooser: Selector, slots: tuple[int, int]) -> Effect:
    return Effect("piles", whole, player=who, to=chooser, size=slots)


_where_they_go = sequence(slot, place, "and the other", slot, place)


def _sent(found: tuple[int, Effect, int, Effect]) -> tuple[tuple[int, int], Effects]:
    one, first, other, second = found
    return (one, other), (replace(first, subject=_pile(one)), replace(second, subject=_pile(other)))


@c.clause.phrase(
    c.party, "separates those cards into two piles . put one pile", _where_they_go.map(_sent)
)
def they_separate(who: Selector, sent: tuple[tuple[int, int], Effects]) -> Effects | None:
    is_one = is_player(who) and not is_several(who)
    return (_piles("?pile", who, "you", sent[0]), *sent[1]) if is_one else None


@c.action.phrase(
    "separate them into two piles .",
    c.party,
    "chooses one [of those] pile(s) . put that pile",
    _where_they_go.map(_sent),
)
def you_separate(who: Selector, sent: tuple[tuple[int, int], Effects]) -> Effects | None:
    is_one = is_player(who) and not is_several(who)
    return (_piles("?pile", "you", who, sent[0]), *sent[1]) if is_one else None


@c.clause.phrase(
    "separate",
    c.party,
    "into two piles .",
    slot,
    c.party,
    "sacrifices all permanents in the pile of their choice",
    slot,
)
def sacrifice_a_pile(whole: Selector, one: int, who: Selector, other: int) -> Effects:
    piles = _piles(whole, "you", who, (one, other))
    return Effect("choose", whole), piles, Effect("sacrifice", _pile(one), player=who)


_word = matching("[a-z]+")


@c.clause.phrase("starting with you , each player votes for", _word, "or", _word)
def vote(one: str, other: str) -> Effects:
    return (Effect("vote", words=(one, other)),)


@c.condition.phrase(_word, "gets more votes", literal("or the vote is tied").optional())
def gets_more_votes(word: str, tie: str | None) -> Count:
    votes, others = (Count("votes", "?done:vote", each) for each in (word, f"-{word}"))
    return compared("at-least" if tie else "greater", votes, others)


c.each_of.phrase(_word, "vote(s)")(lambda word: Count("votes", "?done:vote", word))
_option = c.clause.sep_by(joint, min=1).map(lambda found: Effect("sequence", then=joined(found)))


@c.action.phrase("face(s) a villainous choice —", _option, ", or", _option)
def villainous_choice(one: Effect, other: Effect) -> Effects:
    return (Effect("villainous_choice", player="doer", then=(one, other)),)
