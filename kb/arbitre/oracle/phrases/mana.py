"""Adding mana."""

from __future__ import annotations

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Amount
from arbitre.engine.model.type_words import COLORS
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, matching
from arbitre.oracle.meanings import Effects, times

ANY_COLOR = tuple(f"{{{symbol}}}" for symbol in COLORS)
_mana = matching(r"\{[wubrgc]\}").at_least(1).map(lambda found: "".join(found).upper())
_adds = "add(s) [an additional]"


def adding(options: tuple[str, ...], amount: Amount = 1, what: str = "") -> Effects:
    return (Effect("add_mana", "doer", amount, what, options),)


@c.action.phrase(_adds, listing(_mana, "or"), after("for each", c.each_of).optional(1))
def add_listed(options: list[str], each: Amount) -> Effects | None:
    return adding(tuple(options), each) if each == 1 or not options[1:] else None


c.action.phrase(_adds, c.number, _mana)(lambda amount, mana: adding((mana,), amount))
c.action.phrase("add(s) an amount of", _mana, "equal to", c.amount)(lambda m, n: adding((m,), n))


@c.action.phrase(
    _adds, c.number, "mana of any [one] color", after("for each", c.each_of).optional(1)
)
def add_any_color(amount: Amount, each: Amount) -> Effects | None:
    return adding(ANY_COLOR, times(amount, each)) if each == 1 else None


@c.action.phrase(
    _adds,
    c.number,
    "mana in any combination of",
    literal("colors").result(ANY_COLOR) | listing(_mana, "and / or"),
)
def add_combination(amount: Amount, options: list[str]) -> Effects:
    return adding(tuple(options), amount, "combination")
