"""Every bundled scenario, played once for all the pages that speak of it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from operator import itemgetter

from arbitre.binding.code import era_for
from arbitre.binding.locating import locate
from arbitre.engine import ERAS, LATEST, Run, Scenario, ScenarioError, bundled_scenarios, era, run
from arbitre.graph import RuleGraph
from arbitre.text.edition_names import age_order
from arbitre_corpus.code_files import code_digest
from arbitre_site.web import urls
from arbitre_site.web.views.bundled_examples import example_summaries
from arbitre_site.web.views.run_summaries import Summary, summary_of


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
    for each, href in _shown(graph, edition):
        acted_out = {example.split()[1] for example in each.acts_out}
        for key, (rank, step) in each.best_steps.items():
            cut_short = each.stopping is not None and key not in each.stopping
            order = key not in acted_out, rank, cut_short, len(each.cited)
            found[key].append((order, Showing(each.title, href(step))))
    return {
        key: [showing for _, showing in sorted(ranked, key=itemgetter(0))]
        for key, ranked in found.items()
    }


@lru_cache(maxsize=2)
def worked_examples(graph: RuleGraph) -> dict[str, dict[int, Showing]]:
    """By key in the latest edition, then by position, a scenario that acts out each example."""
    found: dict[str, dict[int, Showing]] = defaultdict(dict)
    for each, href in _shown(graph, LATEST):
        for edition, number, position in map(str.split, each.acts_out):
            for rule in locate(graph, edition, number, graph.latest) if edition == LATEST else ():
                if rule.same:
                    found[rule.key].setdefault(int(position), Showing(each.title, href(0)))
    return dict(found)


def _shown(graph: RuleGraph, edition: str) -> Iterator[tuple[Summary, Callable[[int], str]]]:
    """Each scenario that was played, with what gives the address of one of its steps."""
    for each in scenario_summaries(graph, edition):
        yield each, f"{scenario_page(each.name)}?era={edition}#step-{{}}".format
    for each in example_summaries(graph.corpus.cache) if edition == LATEST else ():
        if each.cited:
            yield each, partial(urls.board_example, each.name)


def scenario_summaries(graph: RuleGraph, edition: str) -> list[Summary]:
    """Those of format 1. In the engine's own eras they depend on the code alone, and are kept."""

    def play() -> list[Summary]:
        every, runs = bundled_scenarios(), _runs(graph, edition)
        return [summary_of(n, every[n].title, every[n].examples, runs[n]) for n in runs]

    if edition not in ERAS:
        return play()
    kept = graph.corpus.cache.remember(f"engine/runs/{edition}", code_digest(__name__), play)
    return [Summary(*fields) for fields in kept]
