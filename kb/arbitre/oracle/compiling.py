"""A card of a card file, as the engine plays it."""

from functools import lru_cache

from arbitre.engine.model.abilities import Card
from arbitre.engine.model.type_words import COLORS
from arbitre.oracle.reading import Printed, read_card
from arbitre_corpus.cards import model


@lru_cache(maxsize=2048)
def compiled(card: model.Card) -> Card:
    return read_card(list(map(_printed, card.faces)), card.layout)


def _printed(face: model.Face) -> Printed:
    colors = tuple(COLORS[symbol] for symbol in face.indicator)
    return Printed(face.name, face.type, face.cost, face.text, face.stats, colors)
