"""Which rulings of the cards in a question bear on it. Mirrored by `bearing.js`."""

from collections.abc import Sequence
from typing import NamedTuple

from arbitre.search.index import Scope
from arbitre.search.query import parse
from arbitre.search.readings import readings_of
from arbitre.search.scoring import rounded
from arbitre_corpus.cards.model import Card


class Bearing(NamedTuple):
    """A card's ruling, with how well it fits."""

    card: Card
    date: str
    text: str
    fit: float
    """From 0 to 1."""


def bearing_on(scope: Scope, words: str, hint: str | None, cards: Sequence[Card]) -> list[Bearing]:
    """The best first: by the question's English, and by the words of the other cards named."""
    weights = scope.weights
    asked: dict[str, float] = {}
    for reading in readings_of(scope, parse(scope, words, hint)):
        for stem in reading.stems if reading.language == "en" else ():
            asked[stem] = max(asked.get(stem, 0), reading.weight / len(reading.stems))
    weak = scope.analyzer.language("en").weak
    found: dict[str, Bearing] = {}
    for card in cards:
        others = " ".join(f"{f.name} {f.text}" for c in cards if c is not card for f in c.faces)
        shared = set(scope.analyzer.stems(others, "en")) - weak
        for date, text in card.rulings:
            stems = dict.fromkeys(scope.analyzer.stems(unnamed(text, card), "en"))
            fit = sum(
                (asked.get(stem, 0) + weights["other_card"] * (stem in shared)) * scope.rarity(stem)
                for stem in stems
            )
            effect = weights["length_effect"]
            fit /= 1 - effect + effect * len(stems) / weights["usual_length"]
            found.setdefault(text, Bearing(card, date, text, rounded(fit)))
    best = sorted(found.values(), key=lambda each: -each.fit)[: weights["most_card_rulings"]]
    top = max([weights["good_fit"], *(each.fit for each in best)])
    scaled = (each._replace(fit=each.fit / top) for each in best)
    return [each for each in scaled if each.fit >= weights["least_fit"]]


def unnamed(text: str, card: Card) -> str:
    """A text without the card's own name, whose words are not its subject."""
    for face in card.faces:
        text = text.replace(face.name, " ").replace(face.name.partition(", ")[0], " ")
    return text
