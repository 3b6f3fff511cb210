"""Getting and paying energy."""

from __future__ import annotations

from arbitre.engine.model.abilities import Effect
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, literal

_energy = literal("{e}").at_least(1).map(len) | (c.number << literal("{e}"))
c.action.phrase("get(s)", _energy)(lambda count: (Effect("put_counters", "doer", count, "energy"),))
pay_energy = after("pay", _energy).map(lambda count: (Effect("pay_energy", amount=count),))
c.cost_part.phrase(pay_energy)(lambda cost: cost)
c.action.phrase("may", pay_energy)(lambda cost: (Effect("may", player="doer", cost=cost),))
