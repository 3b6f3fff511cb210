"""Where the rules name a card, and are not using a word that is also a card's name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre_corpus.cache import digest_of
from arbitre_corpus.cards.store import CardStore
from arbitre_corpus.code_files import code_digest

_WORD = re.compile(r"\w+(?:-\w+)*|'\w*")
_MOST_WORDS = 10
_OPENS_A_SENTENCE = re.compile(r"(?:^|[.:,;—•\n(“\"] *|[.”\")] +)$")
_AFTER_A_TITLED_WORD = re.compile(r"(?<=[\w,] )[A-Z]\w+ (?:(?:of|for|the) )*$")
_BEFORE_A_TITLED_WORD = re.compile(r" (?:(?:of|the) )*[A-Z]")
_OF_A_SET = re.compile(r"[™®]|_?:? (?:set|expansion|block|booster|release|Draft)s?\b|_")
_LIST_OF_TYPES = re.compile(r"\btypes are\b")


class Named(NamedTuple):
    """A stretch of text that names a card."""

    start: int
    end: int
    card: str


class CardNames:
    """A finder of the English names that an edition does not use for something else."""

    def __init__(self, store: CardStore, edition: Edition) -> None:
        terms = [edition.text_of(key) for key in edition.keys if edition.is_title(key)]
        terms += [entry.term for entry in edition.document.glossary]
        taken = {term.partition(" (")[0].rstrip("!").lower() for term in terms}
        self._cards: dict[str, str] = {}
        lists = filter(_LIST_OF_TYPES.search, edition.texts.values())
        types = {word for text in lists for word in _WORD.findall(text)}
        for card in (card for card in store.cards() if not card.is_novelty):
            self._cards[card.name] = card.name
            for face in card.faces:
                self._cards.setdefault(face.name, card.name)
                types.update(face.type.split())
        for name in list(self._cards):
            # A Forest and a Goblin Wizard are nearly always types.
            if name.lower() in taken or types.issuperset(name.split()):
                del self._cards[name]
        self._plain_words = set(_WORD.findall(edition.with_examples(edition.rules)))

    def named_in(self, text: str) -> list[Named]:
        """Each name of a text, in order."""
        text = text.replace("’", "'")
        if _LIST_OF_TYPES.search(text):
            return []
        found = [each for each in self._longest(text) if self._is_a_name(text, each)]
        names = [text[start:end] for start, end, _ in found]
        # "Seeker" is short for the Seeker of the Way of the sentence before.
        shortened = {word for name in names if " " in name for word in _WORD.findall(name)}
        return [each for each, name in zip(found, names, strict=True) if name not in shortened]

    def _longest(self, text: str) -> Iterator[Named]:
        words, reached = list(_WORD.finditer(text)), 0
        for index, first in enumerate(words):
            if first.start() >= reached and first[0][0].isupper():
                for last in reversed(words[index : index + _MOST_WORDS]):
                    if card := self._cards.get(text[first.start() : last.end()]):
                        reached = last.end()
                        yield Named(first.start(), reached, card)
                        break

    def _is_a_name(self, text: str, found: Named) -> bool:
        before, name, after = text[: found.start], text[found.start : found.end], text[found.end :]
        if _OF_A_SET.match(after) or _BEFORE_A_TITLED_WORD.match(after):
            return False
        if _AFTER_A_TITLED_WORD.search(before[-40:]):
            return False
        is_plain = name.lower() in self._plain_words
        return not (is_plain and _OPENS_A_SENTENCE.search(before))


def cards_named(graph: RuleGraph, store: CardStore) -> dict[str, list[Named]]:
    """By their text, the rules and examples of the latest edition that name a card."""

    def find() -> dict[str, list[Named]]:
        edition = graph.edition()
        finder = CardNames(store, edition)
        keys = (key for key in edition.rules if not edition.is_title(key))
        texts = (t for key in keys for t in (edition.text_of(key), *edition.examples_of(key)))
        return {text: found for text in texts if (found := finder.named_in(text))}

    version = digest_of(code_digest(__name__), store.version, repr(graph.holdings(graph.latest)))
    kept = graph.corpus.cache.remember("cards/mentions", version, find)
    return {text: list(map(Named._make, found)) for text, found in kept.items()}
