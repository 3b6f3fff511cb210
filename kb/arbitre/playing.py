"""Playing a scenario with the library's cards."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from arbitre import engine
from arbitre.binding.code import era_for, own_era
from arbitre.cards.held import cards_of
from arbitre.cards.lookup import Match, find_card
from arbitre.engine.model.abilities import Card
from arbitre.engine.scenario.reading import decoded
from arbitre.engine.scenario.toml_lines import with_line
from arbitre.graph import RuleGraph
from arbitre.oracle.compiling import compiled
from arbitre.oracle.described import DescribedCards
from arbitre_corpus.cards.names import name_words
from arbitre_corpus.cards.store import CardStore
from arbitre_corpus.errors import ArbitreError


class Played(NamedTuple):
    """A run, with what is needed to tell it."""

    scenario: engine.Scenario
    run: engine.Run
    french: dict[str, str]
    """The name of each face of the library's cards in it. It is empty where there is none."""


def play(graph: RuleGraph, source: str | bytes, edition: str = "latest") -> engine.Run:
    """Play a scenario's TOML text, of either format. Raises `ScenarioError` or `ArbitreError`."""
    return read_and_play(lambda: graph, source, edition).run


def read_and_play(library: Callable[[], RuleGraph], source: str | bytes, edition: str) -> Played:
    """The library is opened only if a card or the edition needs it."""
    text, cards = decoded(source), LibraryCards(library)
    try:
        scenario = engine.parse_scenario(text, cards)
        era = own_era(edition) if edition in engine.ERAS else _era_for(library(), edition)
        try:
            return Played(scenario, engine.run(scenario, era), cards.french)
        except engine.ScenarioError as error:
            raise (with_line(error, text) if scenario.version > 1 else error) from None
    except (engine.ScenarioError, ArbitreError):
        raise
    except Exception as error:
        raise ArbitreError(
            f"The engine failed on this scenario, which is a fault of Arbitre's: {error!r}."
        ) from error


_era_for = lru_cache(maxsize=4)(era_for)


class LibraryCards(DescribedCards):
    """A name must be a card's own: a guess could play another card than the one meant."""

    def __init__(self, library: Callable[[], RuleGraph]) -> None:
        self._library = library
        self._store: CardStore | None = None
        self.french: dict[str, str] = {}

    def named(self, name: str) -> tuple[Card, int]:
        self._store = self._store or cards_of(self._library())
        if self._store is None:
            return super().named(name)
        words = name_words(name)
        # Most names are spelt right, and looking for parts of names is the slow half of a search.
        spelt = {each.card for each in self._store.names_spelt(words)}
        card = self._store.card(spelt.pop() if len(spelt) == 1 else _meant(self._store, name))
        self.french |= {face.name: face.french.name for face in card.faces}
        bears = [words in map(name_words, (each.name, each.french.name)) for each in card.faces]
        return compiled(card), bears.index(True) if any(bears) else 0


def _meant(store: CardStore, name: str) -> str:
    found = find_card(store, name)
    if found.match in (Match.EXACT, Match.SHORT):
        return found.card
    near = ", ".join(f"`{each}`" for each in [found.card, *found.others][:4] if each)
    raise ValueError(f"no card is called `{name[:60]}`" + (f"; try {near}" if near else ""))
