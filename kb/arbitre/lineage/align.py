"""Aligning two editions, from the surest matches to those that need structure to confirm them."""

from collections import defaultdict
from itertools import pairwise

from arbitre.edition import Edition
from arbitre.lineage.sentences import moved_sentences
from arbitre.lineage.similarity import Vocabulary
from arbitre.lineage.step import Pair
from arbitre.wording import wording_of
from arbitre_corpus.numbers import parent_of, section_of

_THRESHOLDS = (1.2, 1.0, 0.9, 0.8, 0.7, 0.62, 0.56)
_LEAST_SIMILARITY = 0.2
_PARENT, _SECTION, _NEIGHBOUR = 0.15, 0.05, 0.1


def align(old: Edition, new: Edition) -> list[Pair]:
    """The (old key, new key) links between two editions, headings included."""
    matched = _unique_wordings(old, new)
    vocabulary = Vocabulary(map(new.text_of, new.keys))
    structure = _Structure(old, new, matched)
    similarities: dict[Pair, float] = {}
    taken = set(matched.values())
    free_old = {key: old.text_of(key) for key in old.keys if key not in matched}
    free_new = {key: new.text_of(key) for key in new.keys if key not in taken}
    candidates = dict.fromkeys(vocabulary.candidates(free_old, free_new))
    for threshold in _THRESHOLDS:
        for key in free_old:
            if key not in matched:
                candidates.update(dict.fromkeys((key, other) for other in structure.guesses(key)))
        scores = {}
        for pair in candidates:
            before, after = pair
            if before in matched or after in taken or _level(old, before) != _level(new, after):
                continue
            if pair not in similarities:
                similarities[pair] = vocabulary.similarity(free_old[before], free_new[after])
            if similarities[pair] >= _LEAST_SIMILARITY:
                scores[pair] = similarities[pair] + structure.support(before, after)
        for before, after in sorted(scores, key=scores.__getitem__, reverse=True):
            if scores[before, after] >= threshold and before not in matched and after not in taken:
                matched[before] = after
                taken.add(after)
    return list(dict.fromkeys([*matched.items(), *moved_sentences(old, new, matched, vocabulary)]))


def _level(edition: Edition, key: str) -> int:
    return len(key) if key in edition.titles else 0


def _unique_wordings(old: Edition, new: Edition) -> dict[str, str]:
    holders: defaultdict[tuple[int, str], tuple[list[str], list[str]]]
    holders = defaultdict(lambda: ([], []))
    for side, edition in enumerate((old, new)):
        for key in edition.keys:
            holders[_level(edition, key), wording_of(edition.text_of(key))][side].append(key)
    return {a[0]: b[0] for a, b in holders.values() if len(a) == len(b) == 1}


class _Structure:
    """What the matches made so far say about one more."""

    def __init__(self, old: Edition, new: Edition, matched: dict[str, str]) -> None:
        self._new, self._matched = new, matched
        self._neighbours = [
            (dict(pairwise(old.keys)), dict(pairwise(new.keys))),
            (dict(pairwise(reversed(old.keys))), dict(pairwise(reversed(new.keys)))),
        ]

    def guesses(self, key: str) -> list[str]:
        found = list(self._new.children(self._matched.get(parent_of(key), "?"))[:30])
        for index in (0, 1):
            partner = self._matched.get(self._neighbours[index][0].get(key, ""), "")
            found += filter(None, [self._neighbours[1 - index][1].get(partner)])
        return found

    def support(self, before: str, after: str) -> float:
        def agree(old: str | None, new: str | None) -> bool:
            return bool(old and new) and self._matched.get(old or "") == new

        return (
            _PARENT * agree(parent_of(before), parent_of(after))
            + _SECTION * agree(section_of(before), section_of(after))
            + _NEIGHBOUR * sum(agree(a.get(before), b.get(after)) for a, b in self._neighbours)
        )
