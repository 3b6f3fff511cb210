"""The names under which a card is filed."""

import re
import unicodedata
from typing import NamedTuple

from arbitre_corpus.cards.model import Card

_SILENT = re.compile(r"[\u0300-\u036f]|['’‘`ʼ](?=s\b)")
_WORD = re.compile(r"[^\W_]+")


class Name(NamedTuple):
    """One way to name a card."""

    words: str
    """The `name_words` of `shown`."""
    shown: str
    language: str
    card: str
    """The card's own name, which this one equals unless it is French or a face's."""
    rank: int
    is_novelty: bool


def name_words(name: str) -> str:
    """A name without its case, accents and punctuation: `urzas saga`, `epee d eau et de feu`.

    Databases hold these, so a change here is a new format. `name-words.js` does the same.
    """
    plain = _SILENT.sub("", unicodedata.normalize("NFKD", name).lower())
    return " ".join(_WORD.findall(plain.replace("æ", "ae").replace("œ", "oe"))) or plain.strip()


def names_of(card: Card) -> list[Name]:
    """The whole name, then each face's, in English and in French."""
    french = [face.french.name for face in card.faces]
    languages = {
        "en": [card.name, *(face.name for face in card.faces)],
        "fr": [" // ".join(french) if all(french) else "", *french],
    }
    found: dict[str, Name] = {}
    for language, names in languages.items():
        for name in filter(None, names):
            entry = Name(name_words(name), name, language, card.name, card.rank, card.is_novelty)
            found.setdefault(name, entry)
    return list(found.values())
