"""What follows `if`, `unless` or `as long as`."""

from __future__ import annotations

from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Count,
    Filter,
    Quality,
    Selector,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    literal,
)
from arbitre.oracle.meanings import (
    compared,
    is_one_of,
    narrowed,
)
from arbitre.oracle.phrases.nouns import Descriptor, Noun


def _controlled(who: Selector, noun: Noun) -> Count:
    return Count("number", narrowed(noun.filter, Quality("controller", of=who)))


@c.condition.phrase("you control", literal("a|an|another|no"), c.noun)
def you_control(article: str, noun: Noun) -> Condition:
    other = [Quality("is", of="self", negated=True)] * (article == "another")
    count = Count("number", narrowed(noun.filter, Quality("controller", of="you"), *other))
    return Count("not", parts=(count,)) if article == "no" else count


@c.condition.phrase("you control", c.comparison, c.noun)
def you_control_enough(bound: tuple[str, Amount], noun: Noun) -> Condition:
    return compared(bound[0], _controlled("you", noun), bound[1])


@c.condition.phrase("you have", c.comparison, "life")
def you_have_life(bound: tuple[str, Amount]) -> Condition:
    return compared(bound[0], Count("life", "you"), bound[1])


@c.condition.phrase(c.party, "is|'s [a|an]", c.descriptor)
def is_so(whom: Selector, word: Descriptor) -> Condition | None:
    return is_one_of(whom, Filter(word.qualities)) if isinstance(whom, str) else None
