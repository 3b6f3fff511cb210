"""Why a rule has no code, or what its code leaves out, as the files beside this one say."""

import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from arbitre.binding.locating import locate
from arbitre.graph import RuleGraph
from arbitre.text.edition_names import days_between

WITHOUT_CODE = ("descriptive", "not-modelled")


@dataclass(frozen=True, slots=True)
class Reason:
    """One entry of a file."""

    status: str
    """One of `WITHOUT_CODE`, or `partial`."""
    text: Mapping[str, str]
    """By language."""
    rules: Mapping[str, list[str]]
    """By edition."""


@cache
def listed_reasons() -> dict[str, Reason]:
    """Each by its file and its name, as in `general.default`."""
    return {
        f"{path.stem}.{name}": Reason(
            entry["status"], {"en": entry["en"], "fr": entry["fr"]}, entry.get("rules", {})
        )
        for path in sorted(Path(__file__).parent.glob("*.toml"))
        for name, entry in tomllib.loads(path.read_text("utf-8")).items()
    }


def reasons(
    graph: RuleGraph, edition: str, statuses: Collection[str] = WITHOUT_CODE
) -> dict[str, Reason]:
    """By key, the rules that were given one of these statuses, while their wording stands."""
    listed = [
        (source, numbers, reason)
        for reason in listed_reasons().values()
        if reason.status in statuses
        for source, numbers in reason.rules.items()
    ]
    farthest_first = sorted(listed, key=lambda entry: -days_between(entry[0], edition))
    return {
        rule.key: reason
        for source, numbers, reason in farthest_first
        for number in numbers
        for rule in locate(graph, source, number, edition)
        if rule.same
    }


def default_reason() -> Reason:
    """For a rule that has neither code nor a reason of its own."""
    return listed_reasons()["general.default"]
