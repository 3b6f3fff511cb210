"""How alike two wordings are, when only a sketch of one of them is at hand.

A sketch has one bit set for each word of a text. Many words share a bit, so it gives no text back.
`sketches/<edition>.tsv` has a line for each rule: its key, then its sketch in hexadecimal.
"""

import re
from functools import cache
from math import log, sqrt
from zlib import crc32

from arbitre.lineage.recorded import rows_of
from arbitre.text.wording import mask_citations

_BITS = 256
_WORD = re.compile(r"[^\W_]+")
_EMPTY_WORDS = frozenset(
    {"", "a", "an", "and", "any", "are", "as", "at", "be", "by", "for", "from", "ha", "have", "i"}
    | {"if", "in", "it", "of", "on", "or", "see", "t", "that", "the", "their", "they", "thi", "to"}
    | {"with", "he", "she", "hi", "her", "player"}
)
"""They say nothing of a rule's subject. Like all words, they lose a final s."""


def sketch_of(text: str) -> int:
    """The same for texts that have the same words, in any order."""
    words = {word.removesuffix("s") for word in _WORD.findall(mask_citations(text).casefold())}
    return sum({1 << crc32(word.encode()) % _BITS for word in words - _EMPTY_WORDS})


@cache
def recorded_sketches(edition: str) -> dict[str, int]:
    """Those of an edition's recorded rules, by key."""
    return {key: int(sketch, 16) for key, sketch in rows_of("sketches", edition)}


def likeness(one: int, other: int) -> float:
    """The share of words that two texts have in common, from about 0 to 1."""
    if one == other:
        return 1
    first, second = _words_in(one.bit_count()), _words_in(other.bit_count())
    common = first + second - _words_in((one | other).bit_count())
    # The added word keeps two short titles from looking alike by one chance bit.
    return common / sqrt((first + 1) * (second + 1))


@cache
def _words_in(bits: int) -> float:
    """An estimate, which allows for the words that fell on one bit."""
    return -_BITS * log(1 - bits / (_BITS + 1))
