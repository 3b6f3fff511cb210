"""Abilities, with the effects and costs that they are made of."""

from __future__ import annotations

from dataclasses import dataclass, field

from arbitre.engine.model.phrases import Amount, Condition, Data, Pattern, Selector


@dataclass(frozen=True, slots=True)
class Effect(Data):
    """One instruction, or one part of a cost. Its verb says which of the details it reads."""

    verb: str
    subject: Selector = "self"
    """Whom or what it happens to."""
    amount: Amount | None = None
    what: str = ""
    """A kind of counter, some mana, a step."""
    words: tuple[str, ...] = ()
    """Types, colours, or ways of doing it, such as `tapped`."""
    size: tuple[Amount, ...] = ()
    player: Selector = "you"
    """Who does it, or gets it."""
    source: Selector | None = None
    to: Selector | None = None
    zone: str = ""
    until: str = ""
    condition: Condition | None = None
    when: Pattern | None = None
    """The events that it replaces or forbids."""
    abilities: tuple[Ability, ...] = ()
    """Those that it grants or creates."""
    token: Face | None = None
    cost: tuple[Effect, ...] = ()
    then: tuple[Effect, ...] = ()
    """What it leads to. For a continuous effect, what more it does to the same objects."""
    otherwise: tuple[Effect, ...] = ()
    slot: int = 0
    """By which a later `Result` finds what it did."""
    defining: bool = False
    """It comes from a characteristic-defining ability."""


@dataclass(frozen=True, slots=True)
class Ability(Data):
    kind: str
    """`spell`, `activated`, `triggered`, `static`, or a `keyword` that stands for some of those.

    A `special` action is written as an activated ability is, but does not use the stack.
    """
    effects: tuple[Effect, ...] = ()
    cost: tuple[Effect, ...] = ()
    when: tuple[Pattern, ...] = ()
    condition: Condition | None = None
    """A static ability's "as long as", a triggered one's "if", an activated one's "only if"."""
    zones: tuple[str, ...] = ("battlefield",)
    """Where it works. With no zone, it works everywhere."""
    limits: tuple[str, ...] = ()
    """Such as `sorcery`, for its timing."""
    keyword: str = ""
    """The keyword that it is, or that it comes from."""
    amount: Amount | None = None
    about: Selector | None = None
    """A keyword's quality, as in protection from red."""
    text: str = ""
    granted: int = 0
    """The timestamp of the effect that grants it, if any."""
    model: int = field(default=0, compare=False)
    """If it is granted as another object has it, that object's id."""


def static(*effects: Effect, zones: tuple[str, ...] = ("battlefield",)) -> Ability:
    return Ability("static", effects, zones=zones)


def keyword(name: str) -> Ability:
    return Ability("keyword", keyword=name)


@dataclass(frozen=True, slots=True)
class Face(Data):
    """What a card prints on one face or half, or an effect gives a token. Words are lower case."""

    name: str
    cost: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    size: tuple[int, ...] = (0, 0)
    counters: int = 0
    """Its loyalty or its defense."""
    alternative: Face | None = None
    """The other part of its frame, as on a flip card, which a copy has too."""

    @property
    def is_permanent(self) -> bool:
        return "instant" not in self.types and "sorcery" not in self.types


@dataclass(frozen=True, slots=True)
class Card(Data):
    faces: tuple[Face, ...]
    layout: str = "normal"
    unread: tuple[str, ...] = ()
    """The sentences of its text that its abilities leave out."""
