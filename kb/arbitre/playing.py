"""Playing a scenario with the library's cards."""

from __future__ import annotations

from functools import lru_cache

from arbitre import engine
from arbitre.binding.code import era_for, own_era
from arbitre.cards.held import cards_of
from arbitre.cards.lookup import Match, find_card
from arbitre.engine.model.abilities import Card
from arbitre.engine.model.type_words import COLORS
from arbitre.graph import RuleGraph
from arbitre.oracle.described import DescribedCards
from arbitre.oracle.reading import Printed, read_card
from arbitre_corpus.cards import model
from arbitre_corpus.cards.names import name_words
from arbitre_corpus.cards.store import CardStore


def play(graph: RuleGraph, source: str | bytes, edition: str = "latest") -> engine.Run:
    """Play a scenario's TOML text, of either format."""
    scenario = engine.parse_scenario(source, LibraryCards(graph))
    name = graph.latest if edition == "latest" and graph.latest in engine.ERAS else edition
    return engine.run(scenario, own_era(name) if name in engine.ERAS else era_for(graph, name))


class LibraryCards(DescribedCards):
    """A name must be a card's own: a guess could play another card than the one meant."""

    def __init__(self, graph: RuleGraph) -> None:
        self._store = cards_of(graph)

    def named(self, name: str) -> tuple[Card, int]:
        if self._store is None:
            return super().named(name)
        words = name_words(name)
        # Most names are spelt right, and looking for parts of names is the slow half of a search.
        spelt = {each.card for each in self._store.names_spelt(words)}
        card = self._store.card(spelt.pop() if len(spelt) == 1 else _meant(self._store, name))
        bears = [words in map(name_words, (each.name, each.french.name)) for each in card.faces]
        return compiled(card), bears.index(True) if any(bears) else 0


def _meant(store: CardStore, name: str) -> str:
    found = find_card(store, name)
    if found.match in (Match.EXACT, Match.SHORT):
        return found.card
    near = ", ".join(f"`{each}`" for each in [found.card, *found.others][:4] if each)
    raise ValueError(f"no card is called `{name[:60]}`" + (f"; try {near}" if near else ""))


@lru_cache(maxsize=2048)
def compiled(card: model.Card) -> Card:
    faces = [
        Printed(
            f.name, f.type, f.cost, f.text, f.stats, tuple(map(COLORS.__getitem__, f.indicator))
        )
        for f in card.faces
    ]
    return read_card(faces, card.layout)
