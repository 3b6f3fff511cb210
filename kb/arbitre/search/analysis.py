"""From text to terms, by the rules in `data/analysis.toml`. Mirrored by `analysis.js`."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from itertools import chain
from typing import Any, NamedTuple

_ACCENTS = re.compile("[\u0300-\u036f]")
_SIZE = re.compile("[0-9]+/[1-9][0-9]*")
_PLAIN = {"stop": "", "weak": "", "whole": "", "steps": [], "irregular": {}}


class Word(NamedTuple):
    """A word in lower case without accents, and where it stands in its text."""

    text: str
    start: int
    end: int


class Language:
    """One language's stop words and stemmer."""

    def __init__(self, code: str, rules: Mapping[str, Any]) -> None:
        self.stop = frozenset(rules["stop"].split())
        self._whole = frozenset(rules["whole"].split())
        self._irregular: Mapping[str, str] = rules["irregular"]
        self._steps = [[(re.compile(p), ending) for p, ending in step] for step in rules["steps"]]
        self.stem = lru_cache(maxsize=65_536)(self._stem)
        self.term = lru_cache(maxsize=65_536)(lambda word: f"{code}:{self.stem(word)}")
        self.weak = frozenset(map(self.stem, rules["weak"].split()))

    def is_weak(self, word: str) -> bool:
        """Whether it says little of a query's subject, like the size of a creature."""
        return self.stem(word) in self.weak or bool(_SIZE.fullmatch(word))

    def _stem(self, word: str) -> str:
        word = self._irregular.get(word, word)
        # The patterns backtrack, and no real word is this long.
        if word in self._whole or len(word) > 40:
            return word
        for step in self._steps:
            for pattern, ending in step:
                if match := pattern.fullmatch(word):
                    word = match[1] + ending
                    break
        return word


class Analyzer:
    """Splits, folds and stems."""

    def __init__(self, rules: Mapping[str, Any]) -> None:
        self._rules = rules
        self._word = re.compile(rules["word"])
        self._citation = re.compile(rules["citation"])
        self._letters = str.maketrans(rules["letters"])
        self._languages: dict[str, Language] = {}
        self._fold = lru_cache(maxsize=65_536)(self._folded)
        self._content_of = cache(lambda code: lru_cache(65_536)(partial(self._content, code)))

    def language(self, code: str) -> Language:
        """A language without rules of its own is searched word for word."""
        if code not in self._languages:
            self._languages[code] = Language(code, self._rules["languages"].get(code, _PLAIN))
        return self._languages[code]

    def words(self, text: str) -> list[Word]:
        """Every word but the rule numbers."""
        found = (Word(self._fold(match[0]), *match.span()) for match in self._word.finditer(text))
        return [word for word in found if word.text]

    def content(self, text: str, code: str) -> list[str]:
        """The words that are indexed. A term's position counts these."""
        return list(chain.from_iterable(map(self._content_of(code), text.split())))

    def stems(self, text: str, code: str) -> list[str]:
        """The same, stemmed."""
        return list(map(self.language(code).stem, self.content(text, code)))

    def _content(self, code: str, unspaced: str) -> list[str]:
        stop = self.language(code).stop
        return [w for w in map(self._fold, self._word.findall(unspaced)) if w and w not in stop]

    def _folded(self, word: str) -> str:
        if self._citation.fullmatch(word):
            return ""
        lower = unicodedata.normalize("NFC", word.lower())
        lower = self._rules["respelt"].get(lower, lower)
        return _ACCENTS.sub("", unicodedata.normalize("NFD", lower)).translate(self._letters)
