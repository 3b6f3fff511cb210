"""The parts that cards play in a question, each with real cards and a described stand-in."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from arbitre.engine.model.mana_symbols import GENERIC, symbols, written
from arbitre.study.cards import Text
from arbitre.study.exam.templates import in_both
from arbitre_corpus.cards.model import Face

_ROLES = Path(__file__).with_name("roles")
_DESCRIBED_BY = ("cost", "size", "loyalty", "colors")


@dataclass(frozen=True, slots=True)
class Actor:
    """A card in one question. A template prints it as its name, and reads its facts."""

    facts: Mapping[str, Any]
    """Its role's, then its own."""
    turn: int = 0
    """How many cards of its role come before it, so that their stand-ins have other names."""
    real: Face | None = None

    def __getitem__(self, fact: str) -> Any:
        return self.facts[fact]

    @property
    def name(self) -> Text:
        if self.real:
            return Text(self.real.name, self.real.french.name or self.real.name)
        return Text(*self.facts["names"][self.turn])

    @property
    def power(self) -> int:
        return int(self.facts["size"][0])

    @property
    def toughness(self) -> int:
        return int(self.facts["size"][1])

    @property
    def stats(self) -> str:
        """As the card prints them."""
        numbers = self.facts.get("size") or [self.facts.get("loyalty", "")]
        return str(self.facts.get("stats") or "/".join(map(str, numbers)))

    @property
    def mana_value(self) -> int:
        return len(symbols(self.facts["cost"], x=0))

    @property
    def generic(self) -> int:
        return symbols(self.facts["cost"]).count(GENERIC)

    @property
    def colored(self) -> str:
        """The rest of its cost."""
        rest = [each for each in symbols(self.facts["cost"], x=0) if each != GENERIC]
        return written(rest) if rest else ""

    def worded(self, fact: str) -> Text:
        """Its stand-in's `type` or `text`."""
        return in_both(self.facts.get(fact, {"en": "", "fr": ""}), self.facts)

    def entry(self) -> dict[str, Any]:
        """As a scenario lists it."""
        if self.real:
            return {"card": self.real.name}
        words = {fact: self.worded(fact).english for fact in ("type", "text")}
        given = {fact: self.facts[fact] for fact in _DESCRIBED_BY if self.facts.get(fact)}
        return {"name": self.name.english, **words, **given}


@cache
def roles() -> dict[str, list[dict[str, Any]]]:
    """The facts of each card of each role, with its name under `card`."""
    found: dict[str, list[dict[str, Any]]] = {}
    for path in sorted(_ROLES.glob("*.toml")):
        for role, shared in tomllib.loads(path.read_text("utf-8")).items():
            if role in found:
                raise ValueError(f"{path.name} defines the role `{role}` again")
            cards = shared.pop("cards").items()
            found[role] = [{"cost": "", **shared, **own, "card": name} for name, own in cards]
    return found
