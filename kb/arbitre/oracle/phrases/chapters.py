"""The chapters of a Saga."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.phrases import Count, Pattern
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import literal, matching, one_of
from arbitre.oracle.meanings import Effects, group
from arbitre.oracle.phrases import keywords, triggers

_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi")
_numeral = one_of(_NUMERALS).map(lambda word: _NUMERALS.index(word) + 1)
_title = matching(r"(?!choose$)[\w'!-]+").times(1, 5) << literal("—")
"""It has no meaning in the rules."""


@c.ability.phrase(_numeral.sep_by(literal(","), min=1), "—", _title.optional(), c.instructions)
def chapters(numbers: list[int], _: object, effects: Effects) -> tuple[Ability, ...]:
    return tuple(Ability("keyword", effects, keyword="chapter", amount=each) for each in numbers)


keywords.plain("read ahead")
triggers.occurs.phrase("the final chapter ability of", c.party, "triggers")(
    lambda saga: (Pattern("trigger", group(saga), condition=Count("is-final-chapter")),)
)
