"""One card for each name, out of the many printings that a file may list."""

from dataclasses import replace

from arbitre_corpus.cards.model import Card
from arbitre_corpus.limits import refuse_past

MAX_CARDS = 100_000


class Printings:
    """The cards met so far."""

    def __init__(self) -> None:
        self._by_name: dict[str, dict[str, Card]] = {}

    def add(self, card: Card) -> None:
        """Note a printing, which may bring the French that the others lack."""
        namesakes = self._by_name.setdefault(card.name, {})
        earlier = namesakes.get(card.oracle_id)
        namesakes[card.oracle_id] = _merged(earlier, card) if earlier else card
        refuse_past(MAX_CARDS, max(len(self._by_name), len(namesakes)), "cards")

    def cards(self) -> list[Card]:
        """By name. Where a playtest card has the name of a real one, the real one is kept."""
        return [_chosen(list(found.values())) for _, found in sorted(self._by_name.items())]


def _merged(first: Card, second: Card) -> Card:
    # A reversible printing may show only one of the card's faces.
    if first.layout == "reversible_card":
        first, second = second, first
    french = {face.name: face.french for face in second.faces if face.french.name}
    faces = tuple(
        face if face.french.text else face._replace(french=french.get(face.name, face.french))
        for face in first.faces
    )
    return replace(first, faces=faces, is_novelty=first.is_novelty and second.is_novelty)


def _chosen(namesakes: list[Card]) -> Card:
    real = [card for card in namesakes if not card.is_novelty] or namesakes
    others = {tuple(face.text for face in card.faces) for card in real}
    return replace(real[0], namesakes=len(others) - 1)
