"""Cutting a rule into the sentences that a card may quote."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

from arbitre.references.grammar import find_citations

_LONGEST_EXCERPT = 560
_ASIDE = re.compile(r"\s?\([^()]*\)")
_SENTENCE_END = re.compile(
    r"([.!?](?:[”’)\]]{1,3}|\s»)?)(?<!\. \.)(?<!vs\.)\s+(?=[“«(]?\[?[A-ZÀ-Ý])"
)
_POINTER = re.compile(
    r"\(?(?:See|For (?:more |additional )?(?:information|details|rules)|Voir|Cf\.)\s"
)


@lru_cache(maxsize=8192)
def statements(text: str) -> tuple[str, ...]:
    """A text's sentences, without the pointers to other rules, whose titles give answers away."""
    bare = (
        _ASIDE.sub(lambda aside: "" if find_citations(aside[0]) else aside[0], text)
        if "(" in text
        else text
    )
    sentences: list[str] = []
    cut = _SENTENCE_END.split(bare)
    for piece in map("".join, zip_longest(cut[::2], cut[1::2], fillvalue="")):
        last = sentences[-1] if sentences else ""
        if last.count("“") + last.count("«") + last.count("(") > sum(map(last.count, "”»)")):
            sentences[-1] += f" {piece}"
        else:
            sentences.append(piece)
    return tuple(sentence for sentence in sentences if sentence and not _POINTER.match(sentence))


def openings(text: str) -> Iterator[tuple[int, str]]:
    """A rule up to the end of each sentence, with where that sentence starts."""
    excerpt = ""
    for sentence in statements(text):
        start, excerpt = len(excerpt), f"{excerpt} {sentence}".lstrip()
        if len(excerpt) > _LONGEST_EXCERPT or re.search("[Ff]or example|such as", sentence):
            return
        yield start, excerpt
