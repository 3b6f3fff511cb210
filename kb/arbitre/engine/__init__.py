"""The rules engine, which needs the standard library alone. See `docs/engine.md`."""

from arbitre.engine.bundled import bundled_scenarios
from arbitre.engine.eras import ERAS, LATEST, Era, era
from arbitre.engine.events import ScenarioError
from arbitre.engine.play import Session, run
from arbitre.engine.reading import parse_scenario, read_scenario
from arbitre.engine.runs import Run
from arbitre.engine.scenario import Scenario

__all__ = [
    "ERAS",
    "LATEST",
    "Era",
    "Run",
    "Scenario",
    "ScenarioError",
    "Session",
    "bundled_scenarios",
    "era",
    "parse_scenario",
    "read_scenario",
    "run",
]
