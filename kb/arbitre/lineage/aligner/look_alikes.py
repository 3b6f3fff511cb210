"""Shortlisting the texts that are worth comparing, without comparing each with every other."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, pairwise, product
from typing import TypeVar

from arbitre.text.similarity import shorthand

Name = TypeVar("Name")

_CANDIDATES = 6
_VOTES_PER_TEXT = 150


def look_alikes(old: Mapping[Name, str], new: Mapping[Name, str]) -> list[tuple[Name, Name]]:
    """For each old text, the few new ones that share most of its rarest words and word pairs.

    Each text casts a fixed number of votes, which keeps the work linear.
    """
    if not old or len(new) <= _CANDIDATES:
        return list(product(old, new))
    names = list(new)
    holders = defaultdict(list)
    for index, text in enumerate(new.values()):
        for feature in _features(text):
            holders[feature].append(index)
    pairs = []
    for name, text in old.items():
        votes: dict[int, float] = {}
        left = _VOTES_PER_TEXT
        for others in sorted(filter(None, map(holders.get, _features(text))), key=len):
            left -= len(others)
            if left < 0:
                break
            vote = 1 / len(others)
            for other in others:
                votes[other] = votes.get(other, 0) + vote
        best = sorted(votes, key=votes.__getitem__, reverse=True)[:_CANDIDATES]
        pairs += [(name, names[other]) for other in best]
    return pairs


def _features(text: str) -> Iterable[object]:
    words = shorthand(text).signs
    return dict.fromkeys(chain(words, pairwise(words)))
