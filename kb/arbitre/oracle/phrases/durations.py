"""How long an effect lasts."""

from __future__ import annotations

from arbitre.engine.model.phrases import Count, Filter, Quality, Selector
from arbitre.engine.rules.layers.continuous import AS_LONG_AS
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, sequence
from arbitre.oracle.phrases.changes import Duration

c.duration.means("until end of turn", ("end-of-turn", None))
c.duration.means("this turn", ("end-of-turn", None))
c.duration.means("until your next turn", ("your-next-turn", None))


def _while(whom: Selector, *qualities: Quality) -> Count | None:
    """The condition that this very permanent is still there, and so."""
    still = Filter((Quality("unmoved"), *qualities), among=whom)
    return Count("number", still) if isinstance(whom, str) else None


_YOURS, _TAPPED = Quality("controller", of="you"), Quality("tapped")
_state = (
    literal("remains on the battlefield").result(())
    | literal("remains tapped").result((_TAPPED,))
    | sequence(after("has a|an", c.counter_kind) << literal("counter on it")).combine(
        lambda kind: (Quality("holds", amount=Count("counters", "affected", kind)),)
    )
)
_holding = after("you control", c.party).map(lambda whom: _while(whom, _YOURS)) | sequence(
    c.party, _state
).combine(lambda whom, state: _while(whom, *state))


@c.duration.phrase("for as long as", listing(_holding))
def as_long_as(conditions: list[Count | None]) -> Duration | None:
    known = tuple(filter(None, conditions))
    return (AS_LONG_AS, Count("all", parts=known)) if len(known) == len(conditions) else None
