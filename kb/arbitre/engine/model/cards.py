"""Cards, which a scenario builds from a few effects."""

from dataclasses import dataclass

Selector = int | str
"""A seat, an object's name, or a word such as `target` or `each-opponent`."""


@dataclass(frozen=True, slots=True)
class Effect:
    """One instruction: a verb, whom it is about, and the details that the verb takes."""

    verb: str
    subject: Selector
    amount: int | str | None = None
    of: Selector | None = None
    """Whose life, creatures or counters a computed amount counts."""
    to: Selector | None = None
    source: Selector | None = None
    under: Selector = "you"
    what: str = ""
    until: str = ""
    size: tuple[int, ...] = (1, 1)
    combat: bool = False
    defining: bool = False
    """It comes from a characteristic-defining ability."""
    then: tuple["Effect", ...] = ()


@dataclass(frozen=True, slots=True)
class Card:
    """An object as a scenario describes it, with where it starts."""

    name: str
    seat: int
    type: str = "creature"
    size: tuple[int, ...] = (0, 0)
    keywords: tuple[str, ...] = ()
    subtype: str = ""
    colors: tuple[str, ...] = ()
    enchant: str = "creature"
    legend: str = ""
    counters: int = 0
    """A planeswalker's loyalty or a battle's defense."""
    zone: str = ""
    controller: int = 0
    protector: int = 0
    attached: Selector | None = None
    tapped: bool = False
    targets: tuple[str, ...] = ()
    does: tuple[Effect, ...] = ()
    """A spell's effects; on a permanent, triggered if it has `when` and otherwise activated."""
    when: str = ""
    of: Selector = "self"
    if_life: int = 0
    tap_cost: bool = False
    life_cost: int | str = 0
    sorcery_speed: bool = False
    static: tuple[Effect, ...] = ()

    @property
    def is_permanent(self) -> bool:
        return self.type not in ("instant", "sorcery")
