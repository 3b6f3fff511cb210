"""How alike two texts are, by their words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import log

from rapidfuzz.distance import Indel

from arbitre.wording import mask_citations

_WORD = re.compile(r"[^\W_]+")
_COMMON = 60
_CANDIDATES = 8


@lru_cache(maxsize=65_536)
def words_of(text: str) -> tuple[str, ...]:
    """Lower-case words without citations or plural endings."""
    words = _WORD.findall(mask_citations(text).lower())
    return tuple(word[:-1] if len(word) > 3 and word[-1] == "s" else word for word in words)


class Vocabulary:
    """Weighs each word by its rarity, so that shared boilerplate counts for little."""

    def __init__(self, texts: Iterable[str]) -> None:
        counts: Counter[str] = Counter()
        total = 0
        for text in texts:
            counts.update(set(words_of(text)))
            total += 1
        self._rarest = log(total + 2)
        self._weights = {word: log((total + 2) / (count + 1)) for word, count in counts.items()}

    def weight(self, words: Iterable[str]) -> float:
        """The summed rarity of these words."""
        return sum(self._weights.get(word, self._rarest) for word in words)

    def similarity(self, old: str, new: str) -> float:
        """From 0 to 1: rare words in common, and words in the same order."""
        before, after = words_of(old), words_of(new)
        shared = self.weight(sorted(set(before) & set(after)))
        sizes = sorted([self.weight(dict.fromkeys(before)), self.weight(dict.fromkeys(after))])
        if not sizes[0]:
            return float(before == after)
        overlap = 0.7 * 2 * shared / sum(sizes) + 0.3 * shared / sizes[0]
        return 0.6 * overlap + 0.4 * Indel.normalized_similarity(before, after)

    def candidates(self, old: Mapping[str, str], new: Mapping[str, str]) -> list[tuple[str, str]]:
        """For each old text, the few new ones that share most rare words with it."""
        holders = defaultdict(list)
        for key, text in new.items():
            for word in dict.fromkeys(words_of(text)):
                holders[word].append(key)
        pairs = []
        for key, text in old.items():
            votes: defaultdict[str, float] = defaultdict(float)
            for word in dict.fromkeys(words_of(text)):
                if len(holders[word]) <= _COMMON:
                    weight = self.weight([word])
                    for other in holders[word]:
                        votes[other] += weight
            best = sorted(votes, key=votes.__getitem__, reverse=True)[:_CANDIDATES]
            pairs += [(key, other) for other in best]
        return pairs
