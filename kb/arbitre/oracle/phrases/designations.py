"""The monarch and emblems."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Condition, Count, Pattern, Selector
from arbitre.engine.rules.turn.monarch import MONARCH
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import present
from arbitre.oracle.meanings import Effects, group, is_one_of, is_player

c.action.means("become(s) the monarch", (Effect("become_monarch", "doer"),))
c.happens.means("become(s) the monarch", (Pattern("become-monarch", "doer"),))
c.party.means("the monarch", MONARCH)
c.condition.means("there is no monarch", Count("not", parts=(Count("number", MONARCH),)))


@c.condition.phrase(c.party, "is|are|'re", present("not"), "the monarch")
def is_the_monarch(who: Selector, is_not: bool) -> Condition | None:
    holds = is_one_of(group(who), MONARCH)
    return None if not is_player(who) else Count("not", parts=(holds,)) if is_not else holds


@c.action.phrase("get(s) an emblem with", c.granted)
def emblem(abilities: tuple[Ability, ...]) -> Effects | None:
    is_whole = all(each.kind != "keyword" and each.zones == ("battlefield",) for each in abilities)
    return (Effect("emblem", "doer", abilities=abilities),) if is_whole else None


c.party.means("this emblem", "self")
