"""The status of every rule of an edition, with the scenarios that exercise it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from arbitre.binding.code import bind, era_for
from arbitre.binding.reasons import WITHOUT_CODE, default_reason, reasons
from arbitre.engine import Era, ScenarioError, bundled_scenarios, run
from arbitre.engine.scenario.older_editions import is_unsupported
from arbitre.graph import RuleGraph
from arbitre.oracle.described import described_scenarios
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest

WITH_CODE = ("executable", "partial", "unverified")
STATUSES = (*WITH_CODE, *WITHOUT_CODE)


@dataclass(frozen=True, slots=True)
class RuleCoverage:
    number: str
    key: str
    status: str
    reason: Mapping[str, str]
    """By language, why it has no code, or what its code leaves out. Otherwise empty."""
    scenarios: tuple[str, ...]
    """The bundled scenarios in whose run, under this edition, the rule decided something."""

    @property
    def exercised(self) -> bool:
        return bool(self.scenarios)


def exercised_by(graph: RuleGraph, edition: str) -> dict[str, tuple[str, ...]]:
    """By key, the bundled scenarios that exercise a rule. The first call plays them all."""
    era = era_for(graph, edition)
    version = digest_of(code_digest(__name__), graph.version)
    found = graph.corpus.cache.remember(f"exercised/{era.edition}", version, lambda: _played(era))
    return {key: tuple(names) for key, names in found.items()}


def _played(era: Era) -> dict[str, list[str]]:
    found = defaultdict(list)
    for name, scenario in {**bundled_scenarios(), **described_scenarios()}.items():
        try:
            played = run(scenario, era)
        except ScenarioError:
            # Written for another era, it names a marker or a token that this one never has.
            continue
        if not is_unsupported(played.stop):
            for key in {rule.key for rule in played.references if rule.edition == era.edition}:
                found[key].append(name)
    return found


def coverage_of(graph: RuleGraph, edition: str = "latest") -> tuple[RuleCoverage, ...]:
    """Every rule of the edition, in order."""
    edition = graph.resolve(edition)
    bound, excused = bind(graph, edition), reasons(graph, edition)
    exercised, rows = exercised_by(graph, edition), []
    for key, rule in graph.edition(edition).rules.items():
        reason = excused.get(key, default_reason())
        status, text = (
            (bound[key].status, bound[key].missing)
            if key in bound
            else (reason.status, reason.text)
        )
        rows.append(RuleCoverage(rule.number, key, status, text, exercised.get(key, ())))
    return tuple(rows)
