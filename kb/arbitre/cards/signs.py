"""The signs of `signs.toml`: what on a card calls for a rule."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from arbitre.cards.abilities import Ability
from arbitre_corpus.cards.model import Face

EDITION = "2026-08-07"
"""The edition whose numbers the signs cite."""
_CONDITION = re.compile(
    r"\b(?:if|unless|as long as|when|whenever|where|while|until|for each|that (?:is|are|has))"
    r"\b[^,.]*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Sign:
    """Conditions on a card, with the rules that apply when all of them hold."""

    name: str
    rules: Sequence[str]
    layout: Sequence[str] = ()
    type: str = ""
    cost: str = ""
    kinds: Sequence[str] = ()
    text: str = ""
    unless: str = ""
    is_effect: bool = False
    is_own: bool = False

    @property
    def reads_abilities(self) -> bool:
        """Whether it has a condition on an ability."""
        return bool(self.kinds or self.text)

    def fits_face(self, layout: str, face: Face) -> bool:
        """Whether the conditions on the face as a whole hold."""
        return bool(
            (not self.layout or layout in self.layout)
            and (not self.type or re.search(rf"(?:{self.type})\b", face.type))
            and (not self.cost or re.search(self.cost, face.cost))
        )

    def fits_ability(self, ability: Ability, effect: str) -> bool:
        """Whether the others hold of an ability, given its `effect_of`."""
        return bool(
            (not self.kinds or ability.kind in self.kinds)
            and not (self.is_own and ability.is_granted)
            and self._pattern.search(effect if self.is_effect else ability.text)
            and not (self.unless and re.search(self.unless, ability.text, re.IGNORECASE))
        )

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(self.text, re.IGNORECASE)


@cache
def signs() -> tuple[Sign, ...]:
    """Every sign, most telling first."""
    table = tomllib.loads(files(__package__).joinpath("signs.toml").read_text("utf-8"))
    return tuple(Sign(name, **conditions) for name, conditions in table.items())


def effect_of(text: str) -> str:
    """An ability's text without its conditions, where "is a land" changes nothing."""
    return _CONDITION.sub("", text)
