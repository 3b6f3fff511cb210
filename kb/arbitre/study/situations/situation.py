"""A question about a table, before and after the engine has answered it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from arbitre.engine.citing.events import Event
from arbitre.engine.scenario.runs import Run

Fact = Any
"""As in an event: a number, a word, `{"seat": n}`, `{"object": name}` or a list of those."""

YES_OR_NO = ("yes", "no")


def is_allowed(run: Run) -> Fact:
    """The answer to "may they?"."""
    return "no" if run.outcome == "illegal" else "yes"


@dataclass(frozen=True, slots=True)
class Puzzle:
    """What a family proposes. It knows how to read an answer from a run, never the answer."""

    question: str
    """The name of its wording."""
    facts: Mapping[str, Fact]
    about: tuple[str, ...]
    """The lasting names of the rules at stake. One that objects to nothing leaves no trace."""
    scenario: Mapping[str, Any]
    """Its steps lead to the table that is drawn."""
    then: Sequence[Mapping[str, Any]]
    """The steps that the question asks about."""
    options: Sequence[Fact] = YES_OR_NO
    answer: Callable[[Run], Fact] = is_allowed
    opening: tuple[str, ...] = ()
    """For a question on how the game starts, the kinds of event that explain it."""


@dataclass(frozen=True, slots=True)
class Situation:
    """A puzzle with the engine's answer."""

    family: str
    question: str
    facts: Mapping[str, Fact]
    table: Mapping[str, Any]
    options: tuple[Fact, ...]
    """The right one first."""
    trace: tuple[Event, ...]


def seat(number: int) -> Fact:
    """A player, as a fact."""
    return {"seat": number}


def thing(name: str) -> Fact:
    """An object, as a fact."""
    return {"object": name}


def seat_after(run: Run, number: int) -> Mapping[str, Any]:
    """A seat as the run leaves it."""
    found: Mapping[str, Any] = run.frames[-1].table["seats"][number - 1]
    return found


def object_after(run: Run, name: str) -> Mapping[str, Any]:
    """An object as the run leaves it."""
    objects: list[Mapping[str, Any]] = run.frames[-1].table["objects"]
    return next(each for each in objects if each["name"] == name)
