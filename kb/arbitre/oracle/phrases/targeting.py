"""Abilities that trigger when something becomes a target, and ward."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Pattern, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, literal
from arbitre.oracle.meanings import group, is_one_of, is_player
from arbitre.oracle.phrases.keywords import keyword_cost
from arbitre.oracle.phrases.nouns import Noun
from arbitre.oracle.phrases.triggers import Patterns

_BECOMES = "become(s) the|a target of"
_controller = (c.party << literal("control(s)")).map(group).optional()
c.keyword.phrase("ward", keyword_cost)(lambda cost: Ability("keyword", cost=cost, keyword="ward"))
c.action.means("counter that spell or ability", (Effect("counter", "what-targets"),))


@c.happens.phrase(f"{_BECOMES} a spell or ability", _controller)
def is_targeted(who: Selector | None) -> Patterns | None:
    return (Pattern("target", "doer", who),) if who is None or is_player(who) else None


@c.happens.phrase(_BECOMES, after("a|an", c.noun))
def is_targeted_by_a_spell(noun: Noun) -> Patterns | None:
    is_so = is_one_of("that-source", noun.filter)
    pattern = Pattern("target", "doer", tags=("spell",), condition=is_so)
    return (pattern,) if noun.filter.zones == ("stack",) else None
