"""A scenario step by step, with the eras grouped by what each step leads to."""

from dataclasses import dataclass
from itertools import count, takewhile

from arbitre.engine.scenario.runs import Frame
from arbitre.engine.scenario.snapshot import Table
from arbitre.graph import RuleGraph
from arbitre_site.web.views.engine_runs import Played
from arbitre_site.web.views.scenario_wording import Wording
from arbitre_site.web.views.step_account import StepAccount, tell


@dataclass(frozen=True, slots=True)
class Account:
    """The eras in which a step leaves the same table. Each still cites its own rules."""

    table: Table
    by_era: list[StepAccount]


@dataclass(frozen=True, slots=True)
class StepView:
    """One action."""

    title: str
    accounts: list[Account]
    stopped: list[str]
    """The eras that did not get this far."""


def grouped_frames(played: Played) -> list[list[dict[str, Frame]]]:
    """For each step, the groups of eras that agree on it, each with its frames by era."""
    steps = (
        {e: run.frames[n] for e, run in played.runs.items() if n < len(run.frames)} for n in count()
    )
    return [_grouped(frames) for frames in takewhile(bool, steps)]


def _grouped(frames: dict[str, Frame]) -> list[dict[str, Frame]]:
    outcomes = {edition: _outcome(frame) for edition, frame in frames.items()}
    distinct = list(outcomes.values())
    return [
        {edition: frames[edition] for edition in frames if outcomes[edition] == outcome}
        for position, outcome in enumerate(distinct)
        if outcome not in distinct[:position]
    ]


def _outcome(frame: Frame) -> object:
    """An option that one era spells out and another assumes is no difference."""
    stops = [event.kind for event in frame.events if event.category != "event"]
    return stops, frame.table | {"options": None}


def step_views(graph: RuleGraph, played: Played, wording: Wording) -> list[StepView]:
    """In one language."""
    scenario, language = played.scenario, wording.t.language

    def in_era(edition: str, frame: Frame) -> StepAccount:
        run = played.runs[edition]
        stops = run.stop is not None and frame is run.frames[-1]
        return tell(graph, edition, frame, language, scenario.names, stops)

    shared = {"shared_life": True} if scenario.variant == "two-headed-giant" else {}
    views = []
    for groups in grouped_frames(played):
        frames = {edition: frame for group in groups for edition, frame in group.items()}
        accounts = [
            Account([*group.values()][-1].table | shared, [in_era(*each) for each in group.items()])
            for group in groups
        ]
        title = wording.step(next(iter(frames.values())).step)
        views.append(StepView(title, accounts, [e for e in played.runs if e not in frames]))
    return views
