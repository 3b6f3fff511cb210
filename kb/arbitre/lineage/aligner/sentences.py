"""The sentences of a rule."""

import re
from functools import cache

from arbitre.text.similarity import LONGEST_COMPARED

_BREAK = re.compile(r"""\s(?:(?<=[.!?].)|(?<=[.!?][”")].)|(?<=[.!?][”"]\).))(?=[“"(]?[A-Z])|\n""")
_LISTED = re.compile(r"[:;] | (?=\([1-9a-h]\) )")
_LONG_SENTENCE = 240


@cache
def sentences_of(text: str) -> tuple[str, ...]:
    """Its sentences in order, each with its closing marks."""
    return tuple(_BREAK.split(text[:LONGEST_COMPARED]))


def statements_of(text: str) -> list[str]:
    """The same, with a long sentence cut into the items that it lists, which often become rules."""
    return [
        item
        for sentence in sentences_of(text)
        for item in (_LISTED.split(sentence) if len(sentence) > _LONG_SENTENCE else [sentence])
    ]
