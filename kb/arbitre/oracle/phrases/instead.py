"""Sentences that say what a spell or ability does instead."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Amount, Pick, parts_of
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import literal, sequence
from arbitre.oracle.meanings import Effects, joined
from arbitre.oracle.parsers import peek
from arbitre.oracle.phrases.clauses import Change, joint
from arbitre.oracle.phrases.where_x import is_note


def instead(condition: Amount, effects: Effects, *words: str) -> Change:
    """They take the place of the last instructions if those are alike, or else of the only one."""

    def change(so_far: Effects) -> Effects | None:
        new = [each for each in effects if not is_note(each)]
        earlier, old = so_far[: -len(new)], so_far[-len(new) :]
        if [each.verb for each in old] != [each.verb for each in new]:
            earlier, old = so_far[:-1], so_far[-1:]
            if any(each.verb not in ("choose", "note_amount") for each in earlier):
                return None
        has_target = any(isinstance(part, Pick) and part.targeted for part in parts_of(effects))
        is_branch = any(e.verb in ("if", "may") for e in old) and not _are_alike_tests(old, new)
        if has_target or is_branch or (old[0].then and not new[0].then):
            return None
        then, way = tuple(_as_long(each, old) for each in effects), ("instead", *words)
        if then[0].verb == "may":
            # A player who declines gets what was said first.
            if then[1:] or then[0].otherwise:
                return None
            then = (replace(then[0], otherwise=old),)
        return (*earlier, Effect("if", condition=condition, then=then, otherwise=old, words=way))

    return change


def _are_alike_tests(old: Effects, new: list[Effect]) -> bool:
    """`Destroy it if it's red`, and in its place `destroy it if it's blue`."""
    both = (*old, *new)
    is_test = all(each.words == ("trailing",) and not each.otherwise for each in both)
    return is_test and len({tuple(part.verb for part in each.then) for each in both}) == 1


def _as_long(new: Effect, old: Effects) -> Effect:
    """`It gets +4/+4 instead` lasts as long as what it replaces."""
    like = next((each for each in old if each.verb == new.verb and each.until), None)
    return (
        replace(new, until=like.until, condition=like.condition) if like and not new.until else new
    )


_tested = sequence(c.clause, "if", c.condition, peek(literal("instead"))).combine(
    lambda then, so, _: (Effect("if", condition=so, then=then, words=("trailing",)),)
)
_clauses = _tested | c.clause.sep_by(joint, min=1).map(joined)
c.rider.phrase("if", c.condition, ", instead", c.sentence)(instead)
c.rider.phrase("if", c.condition, ",", _clauses, "instead")(instead)
c.rider.phrase(_clauses, "instead if", c.condition)(lambda new, so: instead(so, new, "trailing"))
_more_damage = sequence(
    literal("it|~") | literal("this creature"), "deals", c.number, "damage instead"
)


def more_damage(condition: Amount, hit: tuple[str, Amount]) -> Change:
    def change(so_far: Effects) -> Effects | None:
        last = so_far[-1]
        if last.verb != "damage" or last.then:
            return None
        both = (replace(last, amount=hit[1]),), (last,)
        choice = Effect(
            "if", condition=condition, then=both[0], otherwise=both[1], words=("instead",)
        )
        return (*so_far[:-1], choice)

    return change


c.rider.phrase("if", c.condition, ",", _more_damage)(more_damage)
c.rider.phrase(_more_damage, "if", c.condition)(lambda hit, so: more_damage(so, hit))
