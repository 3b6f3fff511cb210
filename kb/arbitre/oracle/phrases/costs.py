"""The costs of abilities."""

from __future__ import annotations

from arbitre.engine.model.abilities import Effect
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    literal,
)
from arbitre.oracle.meanings import (
    Effects,
    done_by,
    joined,
)

c.cost_part.means("{t}", (Effect("tap_symbol"),))
c.cost_part.phrase("[pay]", c.mana)(lambda mana: (Effect("pay_mana", what=mana),))
c.cost_part.phrase("pay", c.number, "life")(lambda count: (Effect("pay_life", amount=count),))
c.cost.phrase(c.cost_part.sep_by(literal(","), min=1))(joined)
COST_VERBS = {"discard", "sacrifice", "exile", "move", "put_counters"}
"""The instructions for which the engine can tell whether they can be paid."""


@c.cost_part.phrase(c.action)
def instruction(effects: Effects) -> Effects | None:
    return done_by("you", effects) if all(each.verb in COST_VERBS for each in effects) else None
