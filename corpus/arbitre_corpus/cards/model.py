"""A card, whichever file it came from."""

from dataclasses import dataclass
from typing import NamedTuple


class Printed(NamedTuple):
    """A face as once printed in French. It is not Oracle text, and any part may be empty."""

    name: str = ""
    type: str = ""
    text: str = ""


class Face(NamedTuple):
    """A face or a half of a card, in its Oracle wording."""

    name: str
    cost: str = ""
    type: str = ""
    text: str = ""
    stats: str = ""
    """Power and toughness (`2/2`), loyalty or defense."""
    french: Printed = Printed()
    indicator: str = ""
    """The letters of its colour indicator, such as `UR`."""


class Ruling(NamedTuple):
    """A note of the publisher's on a card."""

    date: str
    text: str


@dataclass(frozen=True, slots=True)
class Card:
    """One card, however often it was printed."""

    name: str
    """In English, with ` // ` between faces."""
    faces: tuple[Face, ...]
    layout: str = "normal"
    """As MTGJSON and Scryfall call it: `split`, `transform`, `adventure` and so on."""
    oracle_id: str = ""
    rank: int = 0
    """By how much it is played, from 1 for the most. 0 is unknown."""
    is_novelty: bool = False
    """A joke card, a playtest card or a digital rebalancing, which a player seldom means."""
    namesakes: int = 0
    """How many other cards of its file have this very name, and were left out."""
    rulings: tuple[Ruling, ...] = ()
    """Oldest first."""
