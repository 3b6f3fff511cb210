"""An object's characteristics, with the values that a card prints."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from arbitre.engine.citing.events import Event
from arbitre.engine.model.abilities import Ability, Face


class Layer(IntEnum):
    """The layers and sublayers, in order."""

    PRINTED = 0
    COPY = 1
    CONTROL = 2
    TEXT = 3
    TYPE = 4
    COLOR = 5
    ABILITIES = 6
    DEFINED_SIZE = 7
    SET_SIZE = 8
    MODIFIED_SIZE = 9
    SWITCHED_SIZE = 10


class Characteristics(NamedTuple):
    name: str
    cost: str
    supertypes: frozenset[str]
    types: frozenset[str]
    subtypes: frozenset[str]
    colors: frozenset[str]
    abilities: tuple[Ability, ...]
    power: int
    toughness: int
    counters: int
    """Its loyalty or its defense."""
    alternative: Face | None = None
    stripped: bool = False
    """It has lost all abilities, even those that its types give it."""
    barred: frozenset[str] = frozenset()
    """The keywords that it can't have."""
    copiable: Characteristics | None = None
    """What layer 1 made of it, if that changed anything."""
    controller: int = 0
    """The seat to which an effect gives it, if any. It is no characteristic, but has a layer."""
    undetermined: Event | None = None
    """The open question that leaves its size unknown."""

    def has(self, keyword: str) -> bool:
        return any(ability.keyword == keyword for ability in self.abilities)

    def __deepcopy__(self, memo: object) -> Characteristics:
        return self


def printed_on(face: Face) -> Characteristics:
    """The values from which the layers start."""
    words = map(frozenset, (face.supertypes, face.types, face.subtypes, face.colors))
    supertypes, types, subtypes, colors = words
    power, toughness = face.size
    return Characteristics(
        face.name,
        face.cost,
        supertypes,
        types,
        subtypes,
        colors,
        face.abilities,
        power,
        toughness,
        face.counters,
        face.alternative,
    )
