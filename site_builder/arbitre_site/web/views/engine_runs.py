"""Every bundled scenario, played once for all the pages that speak of it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from operator import itemgetter

from arbitre.binding.code import era_for
from arbitre.binding.locating import locate
from arbitre.engine import ERAS, LATEST, Run, Scenario, ScenarioError, bundled_scenarios, era, run
from arbitre.engine.citing.events import ROUTINE
from arbitre.graph import RuleGraph
from arbitre.text.edition_names import age_order
from arbitre_site.web import urls
from arbitre_site.web.views.examples import bundled_examples


@dataclass(frozen=True, slots=True)
class Played:
    """A scenario with its run in each era that it was written for, oldest first."""

    name: str
    scenario: Scenario
    runs: dict[str, Run]

    @property
    def page(self) -> str:
        """Its address, from the language's folder."""
        return scenario_page(self.name)


@dataclass(frozen=True, slots=True)
class Showing:
    """The step of a scenario that best shows a rule."""

    title: Mapping[str, str]
    href: str
    """From the language's folder."""


def scenario_page(name: str) -> str:
    """From the language's folder."""
    return f"scenarios/{name}.html"


def played_scenarios(graph: RuleGraph) -> list[Played]:
    """In the order of their names."""
    by_era = {edition: _runs(graph, edition) for edition in dict.fromkeys((*ERAS, graph.latest))}
    return [
        Played(name, scenario, {e: runs[name] for e, runs in by_era.items() if name in runs})
        for name, scenario in bundled_scenarios().items()
    ]


@lru_cache(maxsize=len(ERAS) + 2)
def _runs(graph: RuleGraph, edition: str) -> dict[str, Run]:
    """An edition newer than the engine's last is played wherever that one is."""
    if edition in ERAS:
        rules, written_for = era(edition), edition
    elif age_order(edition) > age_order(LATEST) and _holds_whole(graph, edition):
        rules, written_for = era_for(graph, edition), LATEST
    else:
        return {}
    runs = {}
    for name, scenario in bundled_scenarios().items():
        if written_for in (scenario.eras or ERAS):
            # It may name a marker or a token that a newer edition never has.
            with suppress(ScenarioError):
                runs[name] = run(scenario, rules)
    return runs


def _holds_whole(graph: RuleGraph, edition: str) -> bool:
    return any(info.id == edition and info.whole for info in graph.editions)


@lru_cache(maxsize=len(ERAS) + 2)
def showings(graph: RuleGraph, edition: str) -> dict[str, list[Showing]]:
    """By key, the scenarios in which a rule decides something, clearest first."""
    found = defaultdict(list)
    for title, examples, played, href in _shown(graph, edition):
        acted_out, breadth = {example.split()[1] for example in examples}, len(played.references)
        stopping = {rule.key for rule in played.stop.references} if played.stop else None
        for key, (rank, step) in _best_steps(played).items():
            cut_short = stopping is not None and key not in stopping
            showing = Showing(title, href(step))
            found[key].append(((key not in acted_out, rank, cut_short, breadth), showing))
    return {
        key: [showing for _, showing in sorted(ranked, key=itemgetter(0))]
        for key, ranked in found.items()
    }


@lru_cache(maxsize=2)
def worked_examples(graph: RuleGraph) -> dict[str, dict[int, Showing]]:
    """By key in the latest edition, then by position, a scenario that acts out each example."""
    found: dict[str, dict[int, Showing]] = defaultdict(dict)
    for title, examples, _, href in _shown(graph, LATEST):
        for edition, number, position in map(str.split, examples):
            for rule in locate(graph, edition, number, graph.latest) if edition == LATEST else ():
                if rule.same:
                    found[rule.key].setdefault(int(position), Showing(title, href(0)))
    return dict(found)


def _shown(
    graph: RuleGraph, edition: str
) -> Iterator[tuple[Mapping[str, str], Sequence[str], Run, Callable[[int], str]]]:
    """Each scenario's title, the examples that it acts out, its run, and each step's address."""
    for name, played in _runs(graph, edition).items():
        scenario, page = bundled_scenarios()[name], f"{scenario_page(name)}?era={edition}"
        yield scenario.title, scenario.examples, played, f"{page}#step-{{}}".format
    for each in bundled_examples() if edition == LATEST else ():
        if each.played.run:
            yield each.title, each.acts_out, each.played.run, partial(urls.board_example, each.name)


def _best_steps(played: Run) -> dict[str, tuple[int, int]]:
    """A rule shows best where it is told, and better in play than in setting up."""
    best: dict[str, tuple[int, int]] = {}
    for position, frame in enumerate(played.frames):
        told = {r for event in frame.events if event.kind not in ROUTINE for r in event.references}
        for rule in frame.references:
            if rule.edition == played.edition:
                here = (2 * (rule not in told) + (position == 0), position)
                best[rule.key] = min(best.get(rule.key, here), here)
    return best
