"""Effects that switch off a state-based action."""

from __future__ import annotations

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Filter
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after

c.standing.phrase('the " legend rule " doesn\'t apply', after("to", c.party).optional(Filter()))(
    lambda whom: (Effect("forbid", whom, what="legend-rule"),)
)
c.change.means(
    "don't|doesn't lose the game for having 0 or less life",
    (Effect("forbid", "doer", what="lose-for-life"),),
)
