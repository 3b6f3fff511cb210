"""How alike two texts are, by their words."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from heapq import nlargest
from itertools import chain, pairwise, product
from math import log
from sys import intern
from typing import TypeVar

from rapidfuzz.distance import LCSseq

from arbitre.wording import CITATION_MASK, mask_citations

Name = TypeVar("Name")

_WORD = re.compile(r"[^\W_]+")
# Neither the title quoted after a citation nor its "see" tells what a rule itself says.
_POINTER = re.compile(r"""(?:\bsee (?:also )?)?§(?:,? [“"][^“”"]{1,60}[”"])?""")
# An opening ordinal numbers a step, and shifts like any number.
_ORDINAL = re.compile(r"\A(?:first|second|third|fourth|fifth|sixth), ")
_PRONOUNS = ("he or she", "him or her", "his or her")
_CANDIDATES = 6
_VOTES_PER_TEXT = 150


@lru_cache(maxsize=131_072)
def words_of(text: str) -> tuple[str, ...]:
    """Lower-case stems, without citations."""
    plain = _ORDINAL.sub("", mask_citations(text).lower())
    if CITATION_MASK in plain:
        plain = _POINTER.sub(" ", plain)
    for pronouns in _PRONOUNS:
        plain = plain.replace(pronouns, "they")
    return tuple(chain.from_iterable(map(_stems, plain.split())))


@cache
def _stems(token: str) -> tuple[str, ...]:
    return tuple(map(_stem, _WORD.findall(token)))


def _stem(word: str) -> str:
    stem = re.sub(r"(?<=...)(?:ies|ied)$", "y", word)
    return intern(re.sub(r"(?<=...)(?:ing|ed|es|e|(?<!s)s)$", "", stem))


@lru_cache(maxsize=131_072)
def _distinct(text: str) -> frozenset[str]:
    return frozenset(words_of(text))


class Vocabulary:
    """Weighs each word by its rarity, so that shared boilerplate counts for little."""

    def __init__(self, texts: Collection[str]) -> None:
        counts = Counter(chain.from_iterable(map(_distinct, texts)))
        # Whole numbers, because a sum of floats depends on the order of a set.
        by_count = {n: round(100 * log((len(texts) + 2) / (n + 1))) for n in {0, *counts.values()}}
        self._weights = defaultdict(
            lambda: by_count[0], {w: by_count[n] for w, n in counts.items()}
        )
        self._sizes: dict[str, int] = {}

    def similarity(self, old: str, new: str) -> float:
        """From 0 to 1: rare words in common, and words in the same order."""
        before, after = words_of(old), words_of(new)
        small, large = sorted((self._size(old), self._size(new)))
        if not small:
            return float(before == after)
        shared, ordered = self._shared(old, new), LCSseq.similarity(before, after)
        mutual = 1.2 * shared / (small + large) + 0.8 * ordered / (len(before) + len(after))
        # A rule that grew or shrank is still itself, but a few words fit inside anything.
        shortest = min(len(before), len(after))
        inside = 0.6 * shared / small + 0.4 * ordered / shortest
        return mutual + (inside - mutual) * 0.4 * min(1, shortest / 12)

    def containment(self, part: str, whole: str) -> float:
        """From 0 to 1: how much of `part` is found in `whole`."""
        if not self._size(part):
            return 0
        ordered = LCSseq.similarity(words_of(part), words_of(whole)) / len(words_of(part))
        return 0.6 * self._shared(part, whole) / self._size(part) + 0.4 * ordered

    def _shared(self, old: str, new: str) -> int:
        return self._weight(_distinct(old) & _distinct(new))

    def _size(self, text: str) -> int:
        if text not in self._sizes:
            self._sizes[text] = self._weight(_distinct(text))
        return self._sizes[text]

    def _weight(self, words: Iterable[str]) -> int:
        return sum(map(self._weights.__getitem__, words))


def look_alikes(old: Mapping[Name, str], new: Mapping[Name, str]) -> list[tuple[Name, Name]]:
    """For each old text, the few new ones that share most of its rarest words and word pairs.

    Each text casts a fixed number of votes, which keeps the work linear.
    """
    if not old or len(new) <= _CANDIDATES:
        return list(product(old, new))
    holders = defaultdict(list)
    for name, text in new.items():
        for feature in _features(text):
            holders[feature].append(name)
    pairs = []
    for name, text in old.items():
        votes: defaultdict[Name, float] = defaultdict(float)
        left = _VOTES_PER_TEXT
        for others in sorted(filter(None, map(holders.get, _features(text))), key=len):
            left -= len(others)
            if left < 0:
                break
            vote = 1 / len(others)
            for other in others:
                votes[other] += vote
        pairs += [(name, other) for other in nlargest(_CANDIDATES, votes, votes.__getitem__)]
    return pairs


def _features(text: str) -> Iterable[object]:
    words = words_of(text)
    return dict.fromkeys(chain(words, pairwise(words)))
