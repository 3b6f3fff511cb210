"""Keywords that stand for triggered abilities, with the words that go with them."""

from __future__ import annotations

from dataclasses import replace

from parsy import eof

from arbitre.engine.model.abilities import Ability, Effect, keyword, static
from arbitre.engine.model.phrases import Count, Filter, Pattern, Pick, Quality, Related, Selector
from arbitre.engine.rules.keywords.milestones import MAX_SPEED
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    after,
    after_quote,
    listing,
    literal,
    matching,
    one_of,
    sequence,
    slot,
)
from arbitre.oracle.meanings import Effects, compared, group, is_one_of
from arbitre.oracle.parsers import peek
from arbitre.oracle.phrases import changes, keywords, lines

Abilities = tuple[Ability, ...]
keywords.plain("prowess", "undying", "persist", "evolve", "exploit", "extort", "soulbond", "haunt")
keywords.plain("ravenous", "vanishing", "ascend", "storied", "storm", "gravestorm", "increment")
c.keyword.means("start your engines !", keyword("start-your-engines"))
for name in (
    "modular",
    "fabricate",
    "fading",
    "vanishing",
    "afterlife",
    "soulshift",
    "ripple",
    "firebending",
    "graft",
    "backup",
    "tribute",
):
    c.keyword.phrase(name, matching(r"\d+"))(
        lambda count, name=name: replace(keyword(name), amount=int(count))
    )
_cost = after("—", c.cost) | c.mana.map(lambda mana: (Effect("pay_mana", what=mana),))
c.keyword.phrase(one_of(["echo", "recover"]), _cost)(
    lambda name, cost: replace(keyword(name), cost=cost)
)
c.keyword.phrase("champion a|an", c.noun)(
    lambda noun: replace(keyword("champion"), about=noun.filter)
)
_either = sequence(matching(r"\{[wubrg]\}"), "or", matching(r"\{[wubrg]\}")).combine(
    lambda one, other: (Effect("pay_mana", what=f"{{{one[1]}/{other[1]}}}".upper()),)
)


@c.keyword.phrase("cumulative upkeep", _either | _cost)
def cumulative_upkeep(cost: Effects) -> Ability | None:
    """Only with a cost that can be paid several times as one payment."""
    is_plain = all(
        part.verb in ("sacrifice", "discard", "exile")
        if isinstance(part.subject, Pick)
        else part.verb in ("pay_mana", "pay_life", "put_counters") and part.subject == "self"
        for part in cost
    )
    return replace(keyword("cumulative-upkeep"), cost=cost) if is_plain else None


def with_backup(abilities: list[Ability]) -> Abilities:
    """Each backup ability gets the others that are printed below it."""
    found = []
    for place, each in enumerate(abilities):
        below = tuple(other for other in abilities[place:] if other.keyword != "backup")
        grant = (Effect("grant", abilities=below),)
        found.append(replace(each, effects=grant) if each.keyword == "backup" else each)
    return tuple(found)


c.happens.means("evolves", (Pattern("counters", "doer", tags=("evolve",)),))
c.happens.phrase("exploits", c.party)(
    lambda whom: (
        Pattern("move", group(whom), source="doer", origin="battlefield", tags=("exploit",)),
    )
)
c.happens.phrase("is championed with", c.party)(
    lambda by: (Pattern("move", "doer", source=by, origin="battlefield", tags=("champion",)),)
)
c.party.phrase("the creature", literal("it|~") | literal("this card"), "haunts")(
    lambda _: Related("haunted", "self")
)
c.condition.means("tribute wasn't paid", Count("tribute-unpaid"))


@c.ability.phrase(
    "as long as",
    c.party,
    "is paired with another creature ,",
    literal("both creatures") | literal("each of those creatures"),
    listing(c.change),
    literal(".") | after_quote,
)
def while_paired(whom: Selector, _: str, found: list[Effects], stop: object) -> Abilities | None:
    effects = changes.is_changed(Related("pair", "self"), found)
    return (static(*effects),) if effects and whom == "self" else None


for words, designation in (
    ("the city 's blessing", "citys-blessing"),
    ("an enduring story", "enduring-story"),
):
    c.condition.means(
        f"you have {words}", is_one_of("you", Filter((Quality("designation", designation),)))
    )
c.amount.means("your speed", Count("speed", "you"))
c.condition.means("you have max speed", compared("exactly", Count("speed", "you"), MAX_SPEED))


@c.ability.phrase("max speed —", slot, peek(c.ability << eof), matching(".+").many())
def max_speed(place: int, found: Abilities, words: list[str]) -> Abilities | None:
    granted = lines.quoted(place, found, words)
    if None in granted:
        return None
    grant = Effect("grant", abilities=tuple(filter(None, granted)))
    return (replace(keyword("max-speed"), effects=(grant,)),)


c.happens.phrase("expend(s)", matching(r"\d+"))(
    lambda number: (
        Pattern("cast", player="doer", condition=Count("expends", parts=(int(number),))),
    )
)
