"""What the board's page asks of the engine."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from arbitre.engine import ScenarioError
from arbitre.engine.model.abilities import Card
from arbitre.oracle.compiling import compiled
from arbitre.oracle.described import DescribedCards
from arbitre_corpus.cards import model
from arbitre_site.browser.board.replay import Replayer
from arbitre_site.browser.board.view import view


class SentCards(DescribedCards):
    """The cards that the page has looked up, by the names that the board gives them."""

    def __init__(self, sent: Mapping[str, Any]) -> None:
        self._cards = {name: _card(card) for name, card in sent.items()}
        self.french = {f.name: f.french.name for c in self._cards.values() for f in c.faces}

    def named(self, name: str) -> tuple[Card, int]:
        if name not in self._cards:
            raise ValueError(f"this site has no card called `{name[:60]}`")
        return compiled(self._cards[name]), 0

    def described(self, faces: list[dict[str, Any]], layout: str) -> Card:
        return _described(json.dumps(faces), layout)


@lru_cache(maxsize=256)
def _described(faces: str, layout: str) -> Card:
    """Every move sends the whole board, and reading is the slow part."""
    return DescribedCards().described(json.loads(faces), layout)


def _card(sent: Mapping[str, Any]) -> model.Card:
    faces = (model.Face(**f | {"french": model.Printed(**f["french"])}) for f in sent["faces"])
    return model.Card(sent["name"], tuple(faces), sent["layout"])


def answerer(language: str, progress: Callable[[float], object]) -> Callable[[str], str]:
    """A function from a board with its cards to its view, in JSON both ways."""
    replayer = Replayer()

    def answer(request: str) -> str:
        asked = json.loads(request)
        cards = SentCards(asked["cards"])
        try:
            played = replayer.replay(asked["board"], cards)
        except ScenarioError as error:
            return json.dumps({"problem": "invalid", "detail": str(error)})
        french = asked["board"].get("french", {}) | cards.french
        return json.dumps({"view": view(played, language, french if language == "fr" else {})})

    return answer
