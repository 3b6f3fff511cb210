"""How alike two texts are, by their words."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache
from itertools import chain, count
from math import log
from operator import attrgetter
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from arbitre.text.wording import CITATION_MASK, mask_citations

LONGEST_COMPARED = 10_000
"""The characters of a text that count. Comparing word order costs the square of the length."""

_WORD = re.compile(r"[^\W_]+")
_PLURAL_OF_Y = re.compile(r"(?<=...)(?:ies|ied)$")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|e|(?<!s)s)$")
# Neither the title quoted after a citation nor its "see" tells what a rule itself says.
_POINTER = re.compile(r"""(?:s(?<!\ws)ee (?:also )?§|§)(?:,? [“"][^“”"]{1,60}[”"])?""")
# An opening ordinal numbers a step, and shifts like any number.
_ORDINAL = re.compile(r"\A(?:first|second|third|fourth|fifth|sixth), ")
_PRONOUNS = ("he or she", "him or her", "his or her")
_ABOUT_AS_RARE = 0.85
_NUMBERS = count()


def words_of(text: str) -> tuple[str, ...]:
    """Lower-case stems, without citations."""
    return tuple(chain.from_iterable(map(_stems, _tokens(mask_citations(text)))))


class Shorthand(NamedTuple):
    """The words of a text with one character for each, which is far quicker to compare.

    The characters mean nothing outside this process.
    """

    line: str
    signs: tuple[str, ...]
    """The characters of `line`, which are quicker to go through as shared objects."""
    distinct: tuple[str, ...]


@cache
def shorthand(text: str) -> Shorthand:
    """The words that `words_of` gives."""
    return _shorthand(mask_citations(text[:LONGEST_COMPARED]))


@cache
def _shorthand(masked: str) -> Shorthand:
    signs = tuple(chain.from_iterable(map(_signs, _tokens(masked))))
    return Shorthand("".join(signs), signs, tuple(set(signs)))


def _tokens(masked: str) -> list[str]:
    plain = _ORDINAL.sub("", masked.lower())
    if CITATION_MASK in plain:
        plain = _POINTER.sub(" ", plain)
    if " or " in plain:
        for pronouns in _PRONOUNS:
            plain = plain.replace(pronouns, "they")
    return plain.split()


def _stems(token: str) -> list[str]:
    return [_ENDING.sub("", _PLURAL_OF_Y.sub("y", word)) for word in _WORD.findall(token)]


@cache
def _signs(token: str) -> tuple[str, ...]:
    return tuple(map(_sign, _stems(token)))


@cache
def _sign(stem: str) -> str:
    return chr(next(_NUMBERS) % sys.maxunicode)


class Vocabulary:
    """Weighs each word by its rarity, so that shared boilerplate counts for little."""

    def __init__(self, texts: Collection[str]) -> None:
        counts = Counter(chain.from_iterable(map(attrgetter("distinct"), map(shorthand, texts))))
        # Whole numbers, because a sum of floats depends on the order of a set.
        by_count = {n: round(100 * log((len(texts) + 2) / (n + 1))) for n in {0, *counts.values()}}
        weights = zip(counts, map(by_count.__getitem__, counts.values()), strict=True)
        weight = self._weight = defaultdict(lambda: by_count[0], weights).__getitem__

        @cache
        def weighed(text: str) -> tuple[str, frozenset[str], int]:
            line, _, distinct = shorthand(text)
            return line, frozenset(distinct), sum(map(weight, distinct))

        self._weighed = weighed

    def similarity(self, old: str, new: str) -> float:
        """From 0 to 1: rare words in common, and words in the same order."""
        before, words, size = self._weighed(old)
        after, other_words, other_size = self._weighed(new)
        if not (size and other_size):
            return float(before == after)
        shared = sum(map(self._weight, words & other_words))
        ordered = LCSseq.similarity(before, after)
        mutual = 1.2 * shared / (size + other_size) + 0.8 * ordered / (len(before) + len(after))
        # A rule that grew or shrank is still itself, but a few words fit inside anything.
        shortest = min(len(before), len(after))
        inside = 0.6 * shared / min(size, other_size) + 0.4 * ordered / shortest
        return mutual + (inside - mutual) * 0.4 * min(1, shortest / 12)

    def containment(self, part: str, whole: str) -> float:
        """From 0 to 1: how much of `part` is found in `whole`."""
        (line, words, size), within = self._weighed(part), shorthand(whole)
        if not size:
            return 0
        ordered = LCSseq.similarity(line, within.line) / len(line)
        shared = sum(map(self._weight, words.intersection(within.distinct)))
        return 0.6 * shared / size + 0.4 * ordered

    def shares_rarest_word(self, text: str, other: str) -> bool:
        """Whether `other` has a word of `text` that is about as rare as any that it lacks."""
        words, known = self._weighed(text)[1], shorthand(other).distinct
        shared, lacking = words.intersection(known), words.difference(known)
        rarest, rarest_lacking = (max(map(self._weight, w), default=0) for w in (shared, lacking))
        return rarest >= _ABOUT_AS_RARE * rarest_lacking
