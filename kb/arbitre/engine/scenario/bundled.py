"""The scenarios that ship with the engine."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from arbitre.engine.model.scenario import Scenario
from arbitre.engine.scenario.reading import parse_scenario


@cache
def bundled_sources() -> Mapping[str, str]:
    """The TOML text of each, by name."""
    topics = Path(__file__).parents[1] / "scenarios"
    paths = sorted(topics.glob("*/*.toml"), key=lambda path: path.name)
    return {path.stem: path.read_text("utf-8") for path in paths}


@cache
def bundled_scenarios() -> Mapping[str, Scenario]:
    return {name: parse_scenario(text) for name, text in bundled_sources().items()}
