"""The record of a run."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from arbitre.engine.citing.events import ROUTINE, Event, Reference


@dataclass(frozen=True, slots=True)
class Frame:
    """One step, with the table after it."""

    step: int
    """Its position in the scenario, from 1. Setting up is 0."""
    action: str
    events: tuple[Event, ...]
    consulted: tuple[Reference, ...]
    """Rules that gave the step an answer, whether or not an event shows it."""
    table: dict[str, Any]

    @property
    def references(self) -> set[Reference]:
        """Every rule that decided something in this step."""
        return {rule for event in self.events for rule in event.references}.union(self.consulted)


@dataclass(frozen=True, slots=True)
class Run:
    edition: str
    frames: tuple[Frame, ...]
    stop: Event | None
    """The refusal or open question that ended the run early."""
    mismatches: tuple[str, ...]
    """The scenario's expectations that were not met."""
    version: int = 1
    """The scenario's format."""
    unused_answers: tuple[tuple[int, int | str], ...] = ()
    """Each with its seat."""
    ignored: tuple[tuple[str, str], ...] = ()
    """The unread sentences that it was told to play without, each with its card."""

    @property
    def outcome(self) -> str:
        return self.stop.category if self.stop else "completed"

    @property
    def references(self) -> set[Reference]:
        """Every rule that decided something."""
        return {rule for frame in self.frames for rule in frame.references}

    def as_json(self) -> dict[str, Any]:
        parts = self.json_parts().items()
        return {key: list(part) if isinstance(part, Iterator) else part for key, part in parts}

    def json_parts(self) -> dict[str, Any]:
        """The JSON with its long lists as iterators, for writing a run too large to hold twice."""
        return {
            "version": 1,
            "edition": self.edition,
            "outcome": self.outcome,
            "markers": self.frames[-1].table["markers"],
            "events": (
                self._event(event, frame.step) for frame in self.frames for event in frame.events
            ),
            "steps": ({"step": f.step, "action": f.action, "table": f.table} for f in self.frames),
            "mismatches": list(self.mismatches),
            **(self._ending() if self.version > 1 else {}),
        }

    def _ending(self) -> dict[str, Any]:
        table = self.frames[-1].table
        objects = [
            {**row, "label": row["name"], "name": row["called"]}
            for row in table["objects"]
            if row["zone"] not in ("gone", "unmade")
        ]
        return {
            "final": {"seats": table["seats"], "objects": objects},
            "unused_answers": [{"seat": s, "answer": word} for s, word in self.unused_answers],
            "ignored": [{"card": card, "sentence": words} for card, words in self.ignored],
        }

    def _event(self, event: Event, step: int) -> dict[str, Any]:
        return {
            "step": step,
            "category": event.category,
            "kind": event.kind,
            "facts": dict(event.facts),
            "routine": event.kind in ROUTINE,
            "rules": [rule.number for rule in event.references if rule.edition == self.edition],
            "citations": [
                {
                    "edition": r.edition,
                    "key": r.key,
                    "status": r.status,
                    "cited_edition": r.cited_edition,
                    "cited_number": r.cited_number,
                }
                for r in event.references
            ],
        }
