"""Objects as format 1 describes them. `scenario/adapter.py` turns them into cards."""

from dataclasses import dataclass

Whom = int | str
"""A seat, an object's name, or a word such as `target` or `each-opponent`."""


@dataclass(frozen=True, slots=True)
class Instruction:
    """A verb, whom it is about, and the details that the verb takes."""

    verb: str
    subject: Whom
    amount: int | str | None = None
    of: Whom | None = None
    """Whose life, creatures or counters a computed amount counts."""
    to: Whom | None = None
    source: Whom | None = None
    under: Whom = "you"
    what: str = ""
    until: str = ""
    size: tuple[int, ...] = (1, 1)
    combat: bool = False
    then: tuple["Instruction", ...] = ()


@dataclass(frozen=True, slots=True)
class Description:
    """An object as a scenario describes it, with where it starts."""

    name: str
    seat: int
    type: str = "creature"
    size: tuple[int, ...] = (0, 0)
    keywords: tuple[str, ...] = ()
    subtype: str = ""
    enchant: str = "creature"
    legend: str = ""
    counters: int = 0
    """A planeswalker's loyalty or a battle's defense."""
    zone: str = ""
    controller: int = 0
    protector: int = 0
    attached: Whom | None = None
    tapped: bool = False
    targets: tuple[str, ...] = ()
    does: tuple[Instruction, ...] = ()
    """A spell's effects; on a permanent, triggered if it has `when` and otherwise activated."""
    when: str = ""
    of: Whom = "self"
    if_life: int = 0
    tap_cost: bool = False
    life_cost: int | str = 0
    sorcery_speed: bool = False
    static: tuple[Instruction, ...] = ()

    @property
    def is_permanent(self) -> bool:
        return self.type not in ("instant", "sorcery")
