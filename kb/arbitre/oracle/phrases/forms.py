"""The keywords by which a card is cast face down, or as another face, half or size."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Quality
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, literal, one_of
from arbitre.oracle.meanings import Effects
from arbitre.oracle.phrases.changes import size
from arbitre.oracle.phrases.keywords import plain
from arbitre.oracle.phrases.nouns import having

_mana = c.mana.map(lambda mana: (Effect("pay_mana", what=mana),))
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
