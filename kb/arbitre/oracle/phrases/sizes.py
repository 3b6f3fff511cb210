"""What an object's power or toughness is equal to."""

from __future__ import annotations

from arbitre.engine.model.phrases import Amount, Count, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, one_of
from arbitre.oracle.meanings import Effects, swapped
from arbitre.oracle.phrases.becoming import sized
from arbitre.oracle.phrases.changes import Duration, lasting


@c.standing.phrase(c.whose, "[base] power and [base] toughness are|become each equal to", c.amount)
@c.standing.phrase(c.whose, "[base] power and [base] toughness each become equal to", c.amount)
def size_is(whom: Selector, count: Amount) -> Effects | None:
    return _of_one(whom, sized((count, count)))


_that_number = after("that number plus", c.number).map(lambda more: ("plus", more))


@c.standing.phrase(
    c.whose,
    "[base]",
    one_of(["power", "toughness"]),
    "is|becomes equal to",
    c.amount,
    after("and its toughness is equal to", _that_number | c.amount).optional(),
)
def one_number_is(
    whom: Selector, which: str, count: Amount, second: Amount | tuple[str, Amount] | None
) -> Effects | None:
    if second is None:
        return _of_one(whom, sized((count,), which))
    other = Count("sum", parts=(count, second[1])) if isinstance(second, tuple) else second
    return _of_one(whom, sized((count, other))) if which == "power" else None


def _of_one(whom: Selector, effects: Effects) -> Effects | None:
    return swapped(effects, "doer", whom) if whom in ("self", "attached", "?it") else None


@c.action.phrase(
    "change", c.whose, "base", one_of(["power", "toughness"]), "to", c.amount, c.duration
)
def change_base(whom: Selector, which: str, count: Amount, time: Duration) -> Effects | None:
    return lasting(swapped(sized((count,), which), "doer", whom), time)
