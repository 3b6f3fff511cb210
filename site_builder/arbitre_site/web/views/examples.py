"""The boards that are played when the site is built, so that they open without Python."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from arbitre import engine
from arbitre.engine.scenario.bundled import bundled_sources
from arbitre.engine.scenario.entry_reading import CardSource
from arbitre.graph import RuleGraph
from arbitre.oracle.described import DescribedCards
from arbitre.playing import LibraryCards
from arbitre_site.browser.board.replay import Replay, Replayer
from arbitre_site.browser.board.view import view

INTERACTIONS = Path(__file__).with_name("interactions.toml")
_AS_A_NEW_BOARD = {"version": 2, "opens": "main", "listed_on_top": True}
_NOT_OF_A_BOARD = ("version", "title", "examples", "stops", "eras")


@dataclass(frozen=True, slots=True)
class Example:
    """A scenario of format 2 on the board."""

    name: str
    title: Mapping[str, str]
    acts_out: list[str]
    """As a scenario's `examples`."""
    board: dict[str, Any]
    played: Replay
    french: Mapping[str, str] = field(default_factory=dict)
    """The names of its cards, where they have one."""

    def cards(self, language: str) -> str:
        """The first two that it takes from the library, which an interaction is about."""
        names = [entry["card"] for entry in self.board["cards"] if "card" in entry][:2]
        return " + ".join((language == "fr" and self.french.get(name)) or name for name in names)

    def opened(self, language: str) -> dict[str, object]:
        """What the page needs to show it."""
        return {
            "title": " — ".join(filter(None, [self.cards(language), self.title[language]])),
            "board": self.board,
            "view": view(self.played, language, self.french if language == "fr" else {}),
        }


def bundled_example(name: str) -> Example:
    """A bundled scenario of format 2."""
    data, known = tomllib.loads(bundled_sources(2)[name]), _french_names()
    faces = (face for entry in _listed(data, "cards") for face in (entry, entry.get("back", {})))
    french = {face["name"]: known[face["name"]] for face in faces if face.get("name") in known}
    return _example(name, data | {"french": french}, DescribedCards(), french)


@cache
def _french_names() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("example_names.toml").read_text("utf-8"))


@lru_cache(maxsize=2)
def famous_interactions(graph: RuleGraph) -> list[Example]:
    """One is left out if the library lacks its cards, or if their text now gives another result."""
    found = []
    for name, listed in tomllib.loads(INTERACTIONS.read_text("utf-8")).items():
        cards, data = LibraryCards(lambda: graph), _AS_A_NEW_BOARD | listed
        try:
            checked = engine.run(engine.read_scenario(data, cards), engine.era())
        except engine.ScenarioError:
            continue
        if not checked.stop and not checked.mismatches:
            found.append(_example(name, data, cards, cards.french))
    return found


def _example(
    name: str, data: dict[str, Any], cards: CardSource, french: Mapping[str, str]
) -> Example:
    """The page edits cards one by one, and needs each one's zone."""
    board: dict[str, Any] = {"players": 2} | {
        k: value for k, value in data.items() if k not in _NOT_OF_A_BOARD
    }
    board["steps"] = [step for step in _listed(data, "steps") if "expect" not in step]
    board["cards"] = [
        {key: value for key, value in entry.items() if key != "count"}
        for entry in _listed(data, "cards")
        for _ in range(entry.get("count", 1))
    ]
    played = Replayer().replay(board, cards)
    for listed, entry in zip(board["cards"], played.scenario.cards, strict=True):
        listed["zone"] = entry.zone
    if played.moments and played.moments[-1].frame.table["over"]:
        # A scenario ignores the steps that follow the game's end.
        played.halt, board["steps"] = None, board["steps"][: len(played.moments) - 1]
    return Example(name, data["title"], _listed(data, "examples"), board, played, french)


def _listed(data: dict[str, Any], key: str) -> list[Any]:
    value = data.get(key, [])
    return value if isinstance(value, list) else [value]
