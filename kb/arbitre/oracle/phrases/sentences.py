"""How sentences follow on from each other, to make an ability's instructions."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Count, Filter, Quality, Result
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, after_quote, literal, one_of, slot
from arbitre.oracle.meanings import (
    OPPONENTS,
    PLAYERS,
    Effects,
    done_by,
    is_several,
    mentions,
    narrowed,
)
from arbitre.oracle.phrases.clauses import Change, conjugated
from arbitre.oracle.phrases.where_x import with_notes_used


def _amended(so_far: Effects, change: Callable[[Effect], Effect | None]) -> Effects | None:
    """With the last instruction changed, even inside an `if` or for each of several."""
    *earlier, last = so_far
    new = change(last)
    if new is None and last.verb in ("if", "for_each", "may") and last.then and not last.otherwise:
        inner = _amended(last.then, change)
        new = replace(last, then=inner) if inner else None
    return (*earlier, new) if new else None


ATTEMPTED = {"sacrifice", "discard", "exile", "move", "remove_counters", "reveal", "tap"}
ATTEMPTED |= {"blight", "forage", "collect_evidence", "mill"}
"""The verbs for which the engine can tell whether a player is able to follow them."""


def _as_a_cost(last: Effect) -> Effect | None:
    """What `if you do` asks about is a cost."""
    if last.verb == "may":
        return last if last.cost else replace(last, cost=last.then, then=())
    is_open = is_several(last.subject) and not isinstance(getattr(last.subject, "most", ""), int)
    if last.verb not in (*ATTEMPTED, "token") or is_open or getattr(last.subject, "least", 1) == 0:
        return None
    return Effect(
        "may",
        player=last.subject if last.verb in ("mill", "blight") else last.player,
        cost=(last,),
        words=("must",),
    )


_does = literal("if you|they do") | literal("if the|that player does")
_does_not = literal("if you|they don't|can't") | literal("if the|that player doesn't|can't")


@c.rider.phrase(_does >> after(",", c.sentence))
def if_done(effects: Effects) -> Change:
    def change(last: Effect) -> Effect | None:
        # A second `if you do` is about what the first led to.
        whole = None if last.cost and last.then else _as_a_cost(last)
        return whole and replace(whole, then=whole.then + effects)

    return lambda so_far: _amended(so_far, change)


@c.rider.phrase(_does_not, ",", c.sentence)
def if_not_done(verb: str, effects: Effects) -> Change:
    def change(last: Effect) -> Effect | None:
        whole = _as_a_cost(last)
        if whole is None or whole.otherwise:
            return None
        if verb == "can't" and "must" not in whole.words:
            return None
        return replace(whole, otherwise=effects)

    def change_last(so_far: Effects) -> Effects | None:
        """With one `may` inside another, nothing shows which is meant."""
        is_nested = so_far[-1].verb == "may" and mentions(so_far[-1].then, "may")
        return None if is_nested else _amended(so_far, change)

    return change_last


@c.rider.phrase("each", one_of(["player", "opponent"]), "who can't", slot, conjugated(True))
def each_who_cannot(noun: str, place: int, effects: Effects) -> Change:
    """All the others give up theirs at one time."""
    players = PLAYERS if noun == "player" else OPPONENTS

    def change(so_far: Effects) -> Effects | None:
        *earlier, last = so_far
        whose = {"sacrifice": "controller", "discard": "owner"}.get(last.verb)
        if not whose or last.player != players or getattr(last.subject, "least", 0) != 1:
            return None
        given_up = Count("number", Filter((Quality(whose, of="affected"),), (), Result(place)))
        unable = narrowed(players, Quality("holds", amount=given_up, negated=True))
        return (*earlier, replace(last, slot=place), *done_by(unable, effects))

    return change


@c.rider.phrase(
    "if you don't put it|the|that [card]",
    literal("into your hand").result("move")
    | literal("onto the battlefield").result("put_onto_battlefield"),
    ",",
    c.sentence,
)
def if_not_put(verb: str, effects: Effects) -> Change:
    """After `if it's a land card, you may put it`, any other card is not put there either."""

    def change(so_far: Effects) -> Effects | None:
        *earlier, last = so_far
        option = last.then[-1] if last.verb == "if" and len(last.then) == 1 else last
        if option.verb != "may" or option.cost or last.otherwise or option.then[-1].verb != verb:
            return None
        option = replace(option, cost=option.then, then=(), otherwise=effects)
        whole = replace(last, then=(option,), otherwise=effects) if last.verb == "if" else option
        return (*earlier, whole)

    return change


@c.rider.phrase("otherwise ,", c.sentence)
def otherwise(effects: Effects) -> Change:
    def change(so_far: Effects) -> Effects | None:
        *earlier, last = so_far
        is_branch = last.verb == "if" or (last.verb == "may" and last.cost and last.then)
        is_nested = any(each.verb == "if" or each.cost for each in last.then)
        if not is_branch or last.otherwise or is_nested:
            return None
        return (*earlier, replace(last, otherwise=effects))

    return change


def _next(effects: Effects) -> Change:
    """`Then shuffle` is only for a player who has searched."""

    def change(so_far: Effects) -> Effects:
        last = so_far[-1] if so_far else None
        is_shuffle = [each.verb for each in effects] == ["shuffle"]
        is_optional = last and last.verb in ("may", "if") and not mentions(last.otherwise, "search")
        if last and is_shuffle and is_optional and mentions(last, "search"):
            return (*so_far[:-1], replace(last, then=last.then + effects))
        return so_far + effects

    return change


_stop = literal(".") | after_quote
_plain = c.sentence.map(_next) << _stop


@c.instructions.phrase(_plain, ((c.rider << _stop) | _plain).many())
def sentences(first: Change, more: list[Change]) -> Effects | None:
    effects: Effects | None = ()
    for change in (first, *more):
        effects = None if effects is None else change(effects)
    return effects and with_notes_used(effects)
