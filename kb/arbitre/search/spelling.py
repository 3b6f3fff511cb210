"""What a word that the index lacks may have been meant for. Mirrored by `spelling.js`."""

from collections.abc import Callable
from itertools import islice

from arbitre.search.index import Scope

Spellings = dict[str, list[str]]
"""Words, by language."""


def completions(scope: Scope, start: str) -> Spellings:
    """The commonest words that begin so."""
    return _commonest(scope, lambda word: word.startswith(start) and word != start)


def corrections(scope: Scope, typed: str) -> Spellings:
    """The words one slip away or, failing that in a long word, two. The initial is trusted."""
    if len(typed) < 5 or typed[0] < "a":
        return {}

    def within(slips: int) -> Spellings:
        return _commonest(scope, lambda word: word[0] == typed[0] and is_near(typed, word, slips))

    nearest = within(1)
    return nearest if any(nearest.values()) or len(typed) < 8 else within(2)


def _commonest(scope: Scope, fits: Callable[[str], bool]) -> Spellings:
    return {
        language: list(islice(filter(fits, words), scope.weights["most_spellings"]))
        for language, words in scope.vocabulary.items()
    }


def is_near(a: str, b: str, slips: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped make one word the other."""
    if a == b or not slips or abs(len(a) - len(b)) > slips:
        return a == b
    while a[:1] == b[:1]:
        a, b = a[1:], b[1:]
    rests = [(a[1:], b), (a, b[1:]), (a[1:], b[1:])]
    if a[:2] == b[1::-1]:
        rests.append((a[2:], b[2:]))
    return any(is_near(x, y, slips - 1) for x, y in rests)
