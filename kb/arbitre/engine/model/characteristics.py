"""An object's characteristics, with the values that a card prints."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

from arbitre.engine.citing.events import Event
from arbitre.engine.model.cards import Card, Effect, Selector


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


@dataclass(frozen=True, slots=True)
class Ability:
    """A spell's effects; on a permanent, triggered if it has `when` and otherwise activated."""

    does: tuple[Effect, ...] = ()
    targets: tuple[str, ...] = ()
    when: str = ""
    of: Selector = "self"
    if_life: int = 0
    tap_cost: bool = False
    life_cost: int | str = 0
    sorcery_speed: bool = False
    anyone_may_activate: bool = False


@dataclass(frozen=True, slots=True)
class Characteristics:
    name: str
    supertypes: frozenset[str]
    types: frozenset[str]
    """In a scenario's words, where Aura and Equipment count as types."""
    subtypes: frozenset[str]
    colors: frozenset[str]
    keywords: frozenset[str]
    ability: Ability
    static: tuple[Effect, ...]
    enchant: str
    power: int
    toughness: int
    counters: int
    """The loyalty, defense or +1/+1 counters with which it enters."""
    controller: int = 0
    """The seat to which an effect gives it, if any. It is no characteristic, but has a layer."""
    undetermined: Event | None = None
    """The open question that leaves its size unknown."""

    def __deepcopy__(self, memo: object) -> Characteristics:
        return self


def printed_on(card: Card) -> Characteristics:
    """Format 1's description of an object, as the values from which the layers start."""
    supertypes = {"legendary": card.legend, "world": "world" in card.keywords}
    # On a creature that starts on the battlefield, `counters` are those that lie on it now.
    enters_with = card.type in ("planeswalker", "battle") or card.zone not in ("", "battlefield")
    return Characteristics(
        name=card.legend or card.name,
        supertypes=frozenset(word for word, has in supertypes.items() if has),
        types=frozenset([card.type]),
        subtypes=frozenset(filter(None, [card.subtype])),
        colors=frozenset(card.colors),
        keywords=frozenset(card.keywords) - {"world"},
        ability=Ability(
            card.does,
            card.targets,
            card.when,
            card.of,
            card.if_life,
            card.tap_cost,
            card.life_cost,
            card.sorcery_speed,
            "anyone-may-activate" in card.keywords,
        ),
        static=card.static,
        enchant=card.enchant,
        power=card.size[0],
        toughness=card.size[1],
        counters=card.counters if enters_with else 0,
    )
