"""The scenarios that ship with the engine."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from arbitre.engine.reading import parse_scenario
from arbitre.engine.scenario import Scenario


@cache
def bundled_sources() -> Mapping[str, str]:
    """The TOML text of each, by name."""
    paths = sorted(files("arbitre.engine").joinpath("scenarios").iterdir(), key=lambda p: p.name)
    return {
        p.name.removesuffix(".toml"): p.read_text("utf-8")
        for p in paths
        if p.name.endswith(".toml")
    }


@cache
def bundled_scenarios() -> Mapping[str, Scenario]:
    return {name: parse_scenario(text) for name, text in bundled_sources().items()}
