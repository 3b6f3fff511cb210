"""Every bundled scenario, played once for all the pages that speak of it."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from arbitre.binding import era_for
from arbitre.edition_names import age_order
from arbitre.engine import ERAS, LATEST, Era, Run, Scenario, bundled_scenarios, era, run
from arbitre.engine.events import ROUTINE
from arbitre.graph import RuleGraph
from arbitre_corpus.errors import ArbitreError


@dataclass(frozen=True, slots=True)
class Played:
    """A scenario with its run in each era that it was written for, oldest first."""

    name: str
    scenario: Scenario
    runs: dict[str, Run]

    @property
    def page(self) -> str:
        """Its address, from the language's folder."""
        return f"scenarios/{self.name}.html"


@dataclass(frozen=True, slots=True)
class Showing:
    """The step of a scenario that best shows a rule."""

    played: Played
    edition: str
    step: int

    @property
    def href(self) -> str:
        """From the language's folder."""
        query = "" if self.edition == [*self.played.runs][-1] else f"?era={self.edition}"
        return f"{self.played.page}{query}#step-{self.step}"


@lru_cache(maxsize=1)
def played_scenarios(graph: RuleGraph) -> tuple[Played, ...]:
    """An edition newer than the engine's last is played wherever that one is."""
    newer = []
    if age_order(graph.latest) > age_order(LATEST):
        # Without the engine's own edition, the library cannot tell what has changed since.
        with suppress(ArbitreError):
            newer = [era_for(graph, graph.latest)]
    return tuple(_play(name, scenario, newer) for name, scenario in bundled_scenarios().items())


def _play(name: str, scenario: Scenario, newer: list[Era]) -> Played:
    eras = [era(edition) for edition in ERAS if edition in (scenario.eras or ERAS)]
    eras += newer if eras[-1].edition == LATEST else []
    return Played(name, scenario, {each.edition: run(scenario, each) for each in eras})


@lru_cache(maxsize=1)
def showings(graph: RuleGraph) -> dict[tuple[str, str], list[Showing]]:
    """By edition and key, the scenarios in which a rule decides something, clearest first."""
    found: dict[tuple[str, str], dict[str, tuple[tuple[int, ...], Showing]]] = defaultdict(dict)
    for played in played_scenarios(graph):
        for edition, played_run in played.runs.items():
            breadth = len(played_run.references)
            for key, (rank, step) in _best_steps(played_run).items():
                found[edition, key][played.name] = (rank, breadth), Showing(played, edition, step)
    return {
        rule: [showing for _, showing in sorted(ranked.values(), key=lambda pair: pair[0])]
        for rule, ranked in found.items()
    }


def _best_steps(played: Run) -> dict[str, tuple[int, int]]:
    """A rule shows best where it is told, and better in play than in setting up."""
    best: dict[str, tuple[int, int]] = {}
    for position, frame in enumerate(played.frames):
        told = {r for event in frame.events if event.kind not in ROUTINE for r in event.references}
        for rule in {*frame.consulted, *(r for event in frame.events for r in event.references)}:
            if rule.edition == played.edition:
                here = (2 * (rule not in told) + (position == 0), position)
                best[rule.key] = min(best.get(rule.key, here), here)
    return best
