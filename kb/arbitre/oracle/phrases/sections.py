"""The headings of a text box in sections: those of levelers, Classes, Cases and stations."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Condition, Count, Pattern
from arbitre.oracle import categories as c
from arbitre.oracle import pronouns
from arbitre.oracle.grammar import literal, matching, sequence, slot
from arbitre.oracle.meanings import Effects, compared
from arbitre.oracle.phrases.keywords import plain

Abilities = tuple[Ability, ...]
_digits = matching(r"\d+").map(int)
_size = matching(r"\d+/\d+").map(lambda word: tuple(map(int, word.split("/"))))
_range = matching(r"\d+-\d+").map(lambda word: tuple(map(int, word.split("-"))))
_GRANT = Effect("grant")
"""`layouts.in_sections` gives it the lines that follow."""

c.keyword.phrase("level up", c.mana)(
    lambda mana: Ability("keyword", cost=(Effect("pay_mana", what=mana),), keyword="level-up")
)
c.counter_kind.means("level", "level")


@c.ability.phrase("level", _range | sequence(_digits << literal("+")), _size.optional(()))
def level_symbol(bounds: tuple[int, ...], size: tuple[Amount, ...]) -> Abilities:
    most = (
        compared("at-most", Count("counters", "self", "level"), bounds[1]) if bounds[1:] else None
    )
    grant = replace(_GRANT, then=(Effect("set_size", size=size),) * bool(size))
    return (Ability("keyword", (grant,), keyword="level-symbol", amount=bounds[0], condition=most),)


@c.ability.phrase(c.cost, ": level", _digits)
def class_level_bar(cost: Effects, level: int) -> Abilities:
    return (Ability("keyword", (_GRANT,), cost, keyword="class-level", amount=level),)


c.happens.phrase("becomes level", _digits)(lambda n: (Pattern("level", "doer", what=str(n)),))


@c.ability.phrase("to solve —", c.condition, ".")
def to_solve(condition: Condition) -> Abilities:
    return (Ability("keyword", keyword="to-solve", condition=condition),)


@c.ability.phrase("solved —", slot, c.ability)
def solved(place: int, abilities: Abilities) -> Abilities | None:
    own = tuple(filter(None, (pronouns.settle(each, -place * 20) for each in abilities)))
    is_plain = all(each.kind in ("static", "triggered", "activated") for each in own)
    whole = Ability("keyword", (replace(_GRANT, abilities=own),), keyword="solved")
    return (whole,) if is_plain and len(own) == len(abilities) else None


plain("station")


@c.ability.phrase(_digits, "+", matching(r"\|"))
def station_symbol(least: int, _: str) -> Abilities:
    return (Ability("keyword", (_GRANT,), keyword="station-symbol", amount=least),)
