"""Comparing what a scenario expects with what happened."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from arbitre.engine.scenario.runs import Frame

View = Callable[[Frame], Any]


def _by_seat(fact: str) -> View:
    return lambda frame: {str(seat["seat"]): seat[fact] for seat in frame.table["seats"]}


def _by_object(fact: str) -> View:
    return lambda frame: {obj["name"]: obj.get(fact) for obj in frame.table["objects"]}


def _each(part: str, fact: str) -> View:
    return lambda frame: [item[fact] for item in frame.table[part]]


def _in_combat(frame: Frame, role: str) -> dict[str, Any]:
    found = {name: whom for turn in frame.table["turns"] for name, whom in turn[role].items()}
    return {obj["name"]: found.get(obj["name"]) for obj in frame.table["objects"]}


def _happened(frame: Frame) -> dict[str, list[Any]]:
    """For each kind of event in the step, whom or what each was about."""
    found: dict[str, list[Any]] = {}
    for event in frame.events:
        facts = [
            fact
            for value in event.facts.values()
            for fact in (value if isinstance(value, list) else [value])
        ]
        about = [next(iter(fact.values())) for fact in facts if isinstance(fact, dict)]
        found.setdefault(event.kind, []).append(about[0] if about else True)
    return found


def _layers(frame: Frame) -> dict[str, list[str]]:
    """For each object, a line for each step: `7b Humility timestamp`, or `4 Swampland lost`."""
    return {
        obj["name"]: [
            " ".join(
                [step["layer"], step["source"] or "counters", *(r["kind"] for r in step["reasons"])]
            )
            for step in (obj.get("layers") or {"steps": ()})["steps"]
        ]
        for obj in frame.table["objects"]
    }


BY_NAME: dict[str, View] = {
    "layers": _layers,
    **{
        fact: _by_seat(fact)
        for fact in (
            "life",
            "poison",
            "hand",
            "library",
            "team",
            "range",
            "in_range",
            "result",
            "extra_turns",
            "controlled_by",
            "designations",
            "speed",
            "mana",
        )
    },
    **{
        fact: _by_object(fact)
        for fact in (
            "zone",
            "owner",
            "controller",
            "tapped",
            "attached",
            "size",
            "damage",
            "counters",
            "called",
            "face_down",
            "level",
            "types",
            "colors",
            "keywords",
        )
    },
}
"""The views that give a value for each seat or object."""
VIEWS: dict[str, View] = {
    **BY_NAME,
    "markers": _each("markers", "seat"),
    "numbers": _each("markers", "number"),
    "removals": _each("markers", "removals"),
    "playing": _each("turns", "seat"),
    "step": _each("turns", "step"),
    "priority": _each("turns", "priority"),
    "stack": lambda frame: {
        str(t["number"]): [item["name"] for item in t["stack"]] for t in frame.table["turns"]
    },
    "remaining": lambda frame: [seat["seat"] for seat in frame.table["seats"] if seat["in_game"]],
    "attacks": lambda frame: _in_combat(frame, "attacks"),
    "blocks": lambda frame: _in_combat(frame, "blocks"),
    "time": lambda frame: frame.table.get("time"),
    "over": lambda frame: frame.table["over"],
    "options": lambda frame: frame.table["options"],
    "planar_controller": lambda frame: frame.table["planar_controller"],
    "events": _happened,
}
_UNORDERED = ("types", "colors", "keywords")


def mismatches(expected: Mapping[str, Any], frame: Frame) -> Iterator[str]:
    """TOML has no null, so `false` or `[]` stands for nothing."""
    for view, wanted in expected.items():
        found = VIEWS[view](frame)
        pairs = [(view, wanted, found)]
        if isinstance(wanted, Mapping) and isinstance(found, Mapping):
            pairs = [(f"{view}.{key}", value, found.get(str(key))) for key, value in wanted.items()]
            # A mistyped name must not pass for something that is absent.
            unknown = (
                [] if view in ("events", "options") else [k for k in wanted if str(k) not in found]
            )
            if unknown:
                yield f"{view}.{unknown[0]} names nothing"
                continue
        for key, value, actual in pairs:
            if view in _UNORDERED and isinstance(value, list):
                value, actual = sorted(map(str, value)), sorted(actual or ())
            if value != actual and not (actual is None and (value is False or value == [])):
                yield f"{key} is {actual!r}, not {value!r}"
