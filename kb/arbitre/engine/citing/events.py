"""What a run reports, as data for a front end to word."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

ROUTINE = frozenset({"step-begins", "draws-for-turn", "discards-to-hand-size", "skips-first-draw"})
"""The kinds of event that every turn brings, which a short account can leave out."""


class ScenarioError(ValueError):
    """A scenario that cannot be run as written, told with its key and the fix."""


@dataclass(frozen=True, slots=True)
class Reference:
    """A rule that a function applies in one era."""

    edition: str
    key: str
    status: str
    """`executable`, `unverified` (reworded since its citation) or `borrowed` (another era's)."""
    cited_edition: str
    cited_number: str

    @property
    def number(self) -> str:
        return self.key.partition("~")[0]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, was refused, or has no answer."""

    kind: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    """Each a number, a word, `{"seat": n}`, `{"object": name}` or a list of those."""
    references: tuple[Reference, ...] = ()
    category: str = "event"
    """`event`, `illegal` or `undetermined`."""


class Stop(Exception):
    """The game cannot take this step."""

    def __init__(self, event: Event) -> None:
        super().__init__(event.kind)
        self.event = event


class Illegal(Stop):
    """A rule forbids the step."""


class Undetermined(Stop):
    """The era's text does not answer a question that the step raises."""

    def __init__(self, question: str) -> None:
        super().__init__(Event(question, category="undetermined"))
