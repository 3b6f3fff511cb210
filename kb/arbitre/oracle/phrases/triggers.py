"""The events that triggered abilities wait for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.phrases import (
    Condition,
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Selector,
    Several,
    parts_of,
)
from arbitre.engine.rules.turn.steps import COMBAT_STEPS
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, listing
from arbitre.oracle.meanings import OPPONENTS, group, is_player, joined, swapped

Patterns = tuple[Pattern, ...]
Whom = tuple[Selector, bool]
occurs = Category("what follows `when`")
"""Patterns."""
whom_or_what = Category("whom or what an event is about")
"""A selector, and whether it is `one or more` of them."""
_proviso = Category("words that narrow an event")
"""A function from a pattern to a new one, or to None."""


def provided(pattern: Pattern, condition: Condition) -> Pattern:
    both = Count("all", parts=(pattern.condition, condition)) if pattern.condition else condition
    return replace(pattern, condition=both)


@whom_or_what.phrase(listing(c.party, "or"))
def any_of(found: list[Selector]) -> Whom | None:
    """`two creatures` would be a choice, which an event cannot have."""
    whom = group(Several(tuple(found)) if found[1:] else found[0])
    is_chosen = any(isinstance(part, Pick) and not part.targeted for part in parts_of(whom))
    return None if is_chosen or _is_unclear(whom) else (whom, False)


def _is_unclear(whom: Selector) -> bool:
    """In `an Elf or another Wizard you control`, nothing shows how far back the end reaches."""
    parts = whom.parts if isinstance(whom, Several) else ()
    objects = [part for part in parts if isinstance(part, Filter) and not is_player(part)]
    is_controlled = [any(each.kind == "controller" for each in part.qualities) for part in objects]
    return is_controlled[-1:] == [True] and not all(is_controlled)


whom_or_what.phrase("one or more", c.noun)(lambda noun: (noun.filter, True))
whom_or_what.means("one of your opponents", (OPPONENTS, False))
one_party = whom_or_what.map(lambda whom: None if whom[1] else whom[0])


def _role(pattern: Pattern) -> str:
    return next(
        (r for r in ("player", "source", "other") if getattr(pattern, r) == "doer"), "subject"
    )


def _about(pattern: Pattern, whom: Selector, are_many: bool) -> Pattern | None:
    """With the sentence's subject, which decides how often it triggers."""
    if is_player(whom) and pattern.subject == "doer" and pattern.kind == "attack":
        per = "other" if pattern.other else "player"
        return replace(pattern, subject=None, player=whom, once=True, per=per)
    if is_player(whom) and pattern.subject == "doer" and pattern.kind in ("block", "move"):
        return None
    if are_many:
        if pattern.kind == "damage" and pattern.source == "doer" and pattern.subject:
            per = "" if pattern.once else "subject"
        else:
            per = "other" if pattern.other and pattern.other != "doer" else ""
        pattern = replace(pattern, once=True, per=per)
    return swapped(pattern, "doer", whom)


def turn_of(who: Selector) -> Condition:
    return Count("number", Filter((Quality("is", of=who),), (), "active-players"))


def _first_time(pattern: Pattern) -> Pattern:
    return replace(pattern, once=True, per=pattern.per or _role(pattern), nth=1)


_proviso.means("for the first time each turn", _first_time)
_proviso.phrase("during", c.whose, "turn")(
    lambda who: (
        (lambda pattern: provided(pattern, turn_of(group(who)))) if who != "?player" else None
    )
)
_proviso.means(
    "during combat",
    lambda pattern: provided(pattern, Count("in-step", word=" ".join(COMBAT_STEPS))),
)


@_proviso.phrase("while", c.condition)
def while_so(so: Condition) -> Callable[[Pattern], Pattern]:
    """`While this permanent is on the battlefield` is not said of cycling the card itself."""

    def change(pattern: Pattern) -> Pattern:
        is_in_hand = (pattern.subject, pattern.origin) == ("self", "hand")
        return pattern if is_in_hand and "unmoved" in parts_of(so) else provided(pattern, so)

    return change


@occurs.phrase(whom_or_what, listing(c.happens, "or"), _proviso.optional())
def happens_to(
    whom: Whom, events: list[Patterns], proviso: Callable[[Pattern], Pattern] | None
) -> Patterns | None:
    patterns = joined(events)
    if patterns[1:] and "from-hand" in parts_of(patterns[-1]) and "play" in patterns[0].tags:
        # In `play a land or cast a spell from anywhere other than your hand`, that is said of both.
        patterns = (replace(patterns[0], condition=patterns[-1].condition), *patterns[1:])
    if proviso is _first_time and patterns[1:]:
        return None
    found = [_about(proviso(each) if proviso else each, *whom) for each in patterns]
    return None if None in found else tuple(filter(None, found))
