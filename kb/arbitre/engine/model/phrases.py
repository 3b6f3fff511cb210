"""The parts from which an ability says whom, how many and when.

Each `kind` is the name under which a function of `rules/` is registered.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from operator import attrgetter
from typing import Any, Self, cast

ALL = 999
"""The most that can be picked, for `any number of`."""


class Data:
    """A frozen part of a card, which every game shares."""

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


@dataclass(frozen=True, slots=True)
class Quality(Data):
    """One thing that is true of a player or an object: red, tapped, with power 2 or less."""

    kind: str
    word: str = ""
    of: Selector | None = None
    amount: Amount | None = None
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Filter(Data):
    """Every player or object that has all these qualities."""

    qualities: tuple[Quality, ...] = ()
    zones: tuple[str, ...] = ("battlefield",)
    """Players are in the zone `player`. With no zone, it is true of them wherever they are."""
    among: Selector | None = None
    """Look only at these."""


@dataclass(frozen=True, slots=True)
class Pick(Data):
    """Targets, or what a player chooses while following an instruction."""

    options: Selector
    slot: int
    """Each mention of one slot means the same players or objects."""
    targeted: bool = False
    least: Amount = 1
    most: Amount = 1
    by: Selector = "you"
    """Several players each make their own choice, as `each`."""
    topic: str = "which"


@dataclass(frozen=True, slots=True)
class Result(Data):
    """What the instruction with this slot happened to, or what that has become."""

    slot: int


@dataclass(frozen=True, slots=True)
class Related(Data):
    """Its controller, the top two cards of their library, what it is attached to."""

    kind: str
    of: Selector
    amount: Amount = 1


@dataclass(frozen=True, slots=True)
class Several(Data):
    """All that any of these name."""

    parts: tuple[Selector, ...]


@dataclass(frozen=True, slots=True)
class Label(Data):
    """The object that a scenario calls so."""

    name: str


@dataclass(frozen=True, slots=True)
class Count(Data):
    """A number that is looked up in the game."""

    kind: str
    of: Selector | None = None
    word: str = ""
    parts: tuple[Amount, ...] = ()
    events: tuple[Pattern, ...] = ()
    """The past events that it counts."""


@dataclass(frozen=True, slots=True)
class Pattern(Data):
    """The events that an ability waits for, replaces or forbids. See `GameEvent` for its fields."""

    kind: str
    subject: Selector | None = None
    player: Selector | None = None
    source: Selector | None = None
    other: Selector | None = None
    what: str = ""
    origin: str = ""
    zone: str = ""
    tags: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    """Tags that the event must not have."""
    condition: Condition | None = None
    once: bool = False
    """For "one or more": it triggers once for all that happen together."""
    per: str = ""
    """Or once for each `subject`, `source`, `player` or `other` among them.

    Without `once`, `amount` has it trigger for each counter."""
    nth: int = 0
    """Only the first time each turn, or the second, which is also counted `per` that party."""


Selector = int | str | Filter | Pick | Result | Related | Several | Label
"""A number is a seat. A word is one of `selectors.NAMED`, such as `you`, `self` or `that`."""
Amount = int | Count
Condition = Amount
"""It holds if it comes to more than zero."""


def parts_of(whole: Any, skipping: tuple[str, ...] = ()) -> Iterator[Any]:
    """A piece of card data and all that is inside it, but for the fields so named."""
    waiting = [whole]
    while waiting:
        part = waiting.pop()
        if isinstance(part, str):
            yield part
        elif isinstance(part, tuple):
            waiting += part[::-1]
        elif isinstance(part, Data):
            yield part
            names = getattr(part, "__match_args__", ())
            waiting += filter(None, _backwards(names, skipping)(part))


@cache
def _backwards(fields: tuple[str, ...], skipping: tuple[str, ...]) -> Callable[[Data], Any]:
    names = [name for name in reversed(fields) if name not in skipping]
    return attrgetter(*names) if names[1:] else lambda part: tuple(getattr(part, n) for n in names)


def rewritten(whole: Any, change: Callable[[Any], Any], skipping: tuple[str, ...] = ()) -> Any:
    """The same card data with each part, from the inside out, as `change` leaves it."""
    if isinstance(whole, tuple):
        return tuple(rewritten(part, change, skipping) for part in whole)
    if isinstance(whole, Data):
        names = (name for name in getattr(whole, "__match_args__", ()) if name not in skipping)
        old = {name: part for name in names if (part := getattr(whole, name))}
        new = {name: rewritten(part, change, skipping) for name, part in old.items()}
        return change(whole if new == old else replace(cast(Any, whole), **new))
    return change(whole) if isinstance(whole, str) else whole
