"""The cards that a scenario describes in place."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from arbitre.engine import Scenario, parse_scenario
from arbitre.engine.model.abilities import Card
from arbitre.engine.scenario.bundled import bundled_sources
from arbitre.oracle.reading import Printed, read_card


class DescribedCards:
    """A source of cards that needs no card data."""

    def named(self, name: str) -> tuple[Card, int]:
        raise ValueError(
            "the library has no cards; get them with `arbitre fetch --cards`, "
            "or describe this one with `name`, `type` and `text`"
        )

    def described(self, faces: list[dict[str, Any]], layout: str) -> Card:
        return read_card([_printed(face) for face in faces], layout)


def _printed(face: dict[str, Any]) -> Printed:
    if "creature" in face["type"].lower().split() and "size" not in face:
        raise ValueError("a creature needs its `size`, as in [2, 2]")
    if "loyalty" in face and "defense" in face:
        raise ValueError("give a `loyalty` or a `defense`, not both")
    counters = face.get("loyalty", face.get("defense", 0))
    stats = "/".join(map(str, face.get("size", [counters])))
    cost, text = face.get("cost", ""), face.get("text", "")
    return Printed(face["name"], face["type"], cost, text, stats, face.get("colors"), counters)


@cache
def described_scenarios() -> Mapping[str, Scenario]:
    """The bundled scenarios of format 2."""
    cards = DescribedCards()
    return {name: parse_scenario(text, cards) for name, text in bundled_sources(2).items()}
