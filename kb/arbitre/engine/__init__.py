"""The rules engine, which needs the standard library alone. See `docs/engine.md`."""

from arbitre.engine.citing.eras import ERAS, LATEST, Era, era
from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.scenario import Scenario
from arbitre.engine.scenario.bundled import bundled_scenarios
from arbitre.engine.scenario.play import Session, run
from arbitre.engine.scenario.reading import parse_scenario, read_scenario
from arbitre.engine.scenario.runs import Run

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
