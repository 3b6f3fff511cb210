"""The status of every rule of an edition, with the scenarios that exercise it."""

import tomllib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from arbitre.binding.code import bind, era_for
from arbitre.binding.locating import locate
from arbitre.engine import ScenarioError, bundled_scenarios, run
from arbitre.graph import RuleGraph
from arbitre.text.edition_names import days_between

STATUSES = ("executable", "unverified", "descriptive", "not-modelled")


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a rule has no code."""

    status: str
    text: Mapping[str, str]
    """By language."""


@dataclass(frozen=True, slots=True)
class RuleCoverage:
    number: str
    key: str
    status: str
    reason: Mapping[str, str]
    """By language. Empty for a rule that has code."""
    scenarios: tuple[str, ...]
    """The bundled scenarios in whose run, under this edition, the rule decided something."""

    @property
    def exercised(self) -> bool:
        return bool(self.scenarios)


@cache
def _reasons() -> dict[str, tuple[Reason, Mapping[str, list[str]]]]:
    paths = sorted(Path(__file__).with_name("reasons").glob("*.toml"))
    return {
        name: (
            Reason(entry["status"], {"en": entry["en"], "fr": entry["fr"]}),
            entry.get("rules", {}),
        )
        for path in paths
        for name, entry in tomllib.loads(path.read_text("utf-8")).items()
    }


def reasons(graph: RuleGraph, edition: str) -> dict[str, Reason]:
    """By key, the rules that were left without code on purpose, while their wording stands."""
    listed = [
        (source, number, reason)
        for reason, rules in _reasons().values()
        for source, numbers in rules.items()
        for number in numbers
    ]
    farthest_first = sorted(listed, key=lambda entry: -days_between(entry[0], edition))
    return {
        rule.key: reason
        for source, number, reason in farthest_first
        for rule in locate(graph, source, number, edition)
        if rule.same
    }


def default_reason() -> Reason:
    """For a rule that has neither code nor a reason of its own."""
    return _reasons()["default"][0]


def exercised_by(graph: RuleGraph, edition: str) -> dict[str, tuple[str, ...]]:
    """By key, the bundled scenarios that exercise a rule. This plays them all."""
    era = era_for(graph, edition)
    found = defaultdict(list)
    for name, scenario in bundled_scenarios().items():
        try:
            references = run(scenario, era).references
        except ScenarioError:
            # Written for another era, it names a marker or a token that this one never has.
            continue
        for key in {reference.key for reference in references if reference.edition == era.edition}:
            found[key].append(name)
    return {key: tuple(names) for key, names in found.items()}


def coverage_of(graph: RuleGraph, edition: str = "latest") -> tuple[RuleCoverage, ...]:
    """Every rule of the edition, in order."""
    edition = graph.resolve(edition)
    bound, excused, exercised = (
        bind(graph, edition),
        reasons(graph, edition),
        exercised_by(graph, edition),
    )
    rows = []
    for key, rule in graph.edition(edition).rules.items():
        reason = (
            Reason(bound[key].status, {}) if key in bound else excused.get(key, default_reason())
        )
        rows.append(
            RuleCoverage(rule.number, key, reason.status, reason.text, exercised.get(key, ()))
        )
    return tuple(rows)
