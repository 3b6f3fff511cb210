"""The keywords by which a card is cast face down, or as another face, half or size."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Filter, Pick, Quality, Several
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, literal, one_of, slot
from arbitre.oracle.meanings import Effects
from arbitre.oracle.phrases.changes import size
from arbitre.oracle.phrases.keywords import plain
from arbitre.oracle.phrases.nouns import Noun, having

_mana = c.mana.map(lambda mana: (Effect("pay_mana", what=mana),))
_WITH_MORPH = tuple(having(Quality("keyword", name)) for name in ("morph", "megamorph"))
plain("fuse", "aftermath", "living metal")

for _name in ("morph", "megamorph", "disguise", "disturb", "more than meets the eye"):
    c.keyword.phrase(_name, _mana | after("—", c.cost))(
        lambda cost, name=_name: Ability("keyword", cost=cost, keyword=name.replace(" ", "-"))
    )


@c.keyword.phrase("prototype", _mana << literal("—"), size)
def prototype(cost: Effects, smaller: tuple[Amount, ...]) -> Ability | None:
    keyword = Ability("keyword", (Effect("set_size", size=smaller),), cost, keyword="prototype")
    return keyword if all(isinstance(each, int) for each in smaller) else None


c.restriction.phrase("that has|have an", one_of(["adventure", "omen"]))(
    lambda kind: having(Quality("inset", kind))
)
c.restriction.means("with a morph ability", having(Quality("is", of=Several(_WITH_MORPH))))


@c.keyword.phrase("craft with", c.number.optional(1), slot, c.noun, _mana)
def craft(count: Amount, place: int, noun: Noun, mana: Effects) -> Ability | None:
    """A material named by its type alone may be a permanent or a card in the graveyard."""
    kinds = noun.filter.qualities
    if noun.filter.zones != ("battlefield",) or {each.kind for each in kinds} != {"type"}:
        return None
    permanents = Filter(
        (*kinds, Quality("controller", of="you"), Quality("is", of="self", negated=True))
    )
    cards = Filter((*kinds, Quality("owner", of="you")), ("graveyard",))
    materials = Effect("exile", Pick(Several((permanents, cards)), place, False, count, count))
    return Ability("keyword", cost=(*mana, materials), keyword="craft")
