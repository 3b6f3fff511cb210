"""Every way to write a card's name in a question, each with how far it can be trusted."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from arbitre.asking.table import Doubt, loosely
from arbitre.cards.lookup import by_popularity
from arbitre.search.analysis import Analyzer
from arbitre.search.settings import read_data
from arbitre_corpus.cards.model import Card
from arbitre_corpus.cards.names import Name, name_words, names_of

_LOWER_CASE = re.compile(r"(?<!\w)[a-zà-ÿœ]\w*(?:(?:[ '’-])[a-zà-ÿœ]\w*)*")
_EPITHET = re.compile(r", | (?:the|of|le|la|de|des|du) | [ld]['’]")
_ARTICLE = re.compile(r"^(?:the|le|la|les|l) ")
_INFINITIVE = re.compile(r"\w+(?:er|ir|re)")
_SHORTEST = 3
_FAR_LESS_PLAYED = 10
_LONGEST_PHRASE = 4


class Plain:
    """The words and phrases that mean something without being a name."""

    def __init__(
        self, prose: Iterable[str], terms: Iterable[str], types: Iterable[str], often: int
    ) -> None:
        runs = Counter(run for text in prose for run in _LOWER_CASE.findall(text))
        self._often, self._counts = often, Counter[str]()
        for run, count in runs.items():
            words = loosely(name_words(run)).split()
            for length in range(1, _LONGEST_PHRASE + 1):
                for start in range(len(words) - length + 1):
                    self._counts[" ".join(words[start : start + length])] += count
        self._counts.update({loosely(name_words(term)): often for term in terms})
        self._stem = Analyzer(read_data("analysis")).language("fr").stem
        self._stems = {self._stem(words) for words in self._counts if " " not in words}
        self.types = {loosely(name_words(word)) for word in types}
        self._counts.update(self.types - self._counts.keys())

    def doubt(self, words: str) -> Doubt:
        """Of a whole name."""
        key = loosely(words)
        if count := self._counts[key]:
            return Doubt.TERM if count >= self._often else Doubt.PLAIN
        # Many French names are a verb, which the notes may only conjugate: Suspendre.
        if _INFINITIVE.fullmatch(words) and self._stem(words) in self._stems:
            return Doubt.PLAIN
        if " " in _without_article(words) and not all(word in self._counts for word in key.split()):
            return Doubt.NONE
        return Doubt.SOME


def forms_of(
    cards: Iterable[Card], plain: Plain, famous: int
) -> dict[str, tuple[Name, Doubt, bool]]:
    """By its words: whose name a form is, its doubt, and whether it is only a part of the name.

    A whole name comes before a legend's short name, and that before one word of a name. Among
    equals the most played card wins.
    """
    named = sorted(
        ((name, card) for card in cards for name in names_of(card)),
        key=lambda pair: by_popularity(pair[0]),
    )
    found: dict[str, tuple[Name, Doubt, bool]] = {}
    for name, card in named:
        doubt = plain.doubt(name.words)
        if card.faces[0].type.startswith("Basic"):
            doubt = min(doubt, Doubt.PLAIN)
        elif name.is_novelty and doubt:
            doubt = Doubt.TERM
        elif doubt == Doubt.PLAIN and " " in name.words and 0 < name.rank <= famous:
            doubt = Doubt.SOME
        entry = found.setdefault(loosely(name.words), (name, doubt, False))
        if entry[0].words != name.words:
            found.setdefault(name.words, (name, doubt, False))
    real = [(name, card) for name, card in named if not name.is_novelty]
    for name, card in real:
        for words in sorted(set(_short_names(name, card)) - plain.types - {name.words}):
            form = name, plain.doubt(words), True
            rival = found.setdefault(loosely(words), form)[0]
            # Urborg is a card, but players mean the Tomb of Yawgmoth.
            if 0 < name.rank <= famous and not 0 < rival.rank <= name.rank * _FAR_LESS_PLAYED:
                found[loosely(words)] = form
    for name, _ in real:
        first, *later = name.words.split()
        for word in (first, *later[-1:]):
            doubt = max(plain.doubt(word), Doubt.WORD)
            most = Doubt.PLAIN if 0 < name.rank <= famous else Doubt.WORD
            is_telling = len(word) > _SHORTEST and loosely(word) not in plain.types
            if is_telling and word.isalpha() and doubt <= most:
                found.setdefault(loosely(word), (name, doubt, True))
    return {key: form for key, form in found.items() if len(key) >= _SHORTEST}


def _without_article(words: str) -> str:
    return _ARTICLE.sub("", words)


def _short_names(name: Name, card: Card) -> Iterator[str]:
    yield _without_article(name.words)
    if " // " not in name.shown:
        yield name_words(name.shown.partition(", ")[0])
        if re.search("Legendary.*(Creature|Planeswalker)", card.faces[0].type):
            yield name_words(_EPITHET.split(name.shown)[0])
