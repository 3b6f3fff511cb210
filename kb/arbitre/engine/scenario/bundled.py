"""The scenarios that ship with the engine."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from arbitre.engine.model.scenario import Scenario
from arbitre.engine.scenario.reading import parse_scenario


@cache
def bundled_sources(version: int = 1) -> Mapping[str, str]:
    """The TOML text of each of one format, by name."""
    topics = Path(__file__).parents[1] / "scenarios"
    paths = sorted(topics.glob("*/*.toml"), key=lambda path: path.name)
    texts = {path.stem: path.read_text("utf-8") for path in paths}
    return {
        name: text
        for name, text in texts.items()
        if text.startswith("version = 2") == (version == 2)
    }


@cache
def bundled_scenarios() -> Mapping[str, Scenario]:
    """Those of format 1. The others need the reader of card text: see `arbitre.oracle`."""
    return {name: parse_scenario(text) for name, text in bundled_sources().items()}
