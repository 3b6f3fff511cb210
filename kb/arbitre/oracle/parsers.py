"""Parsers of words that can tell at a glance whether they are worth trying."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Any

import parsy
from parsy import Parser, Result

_WORD = re.compile(
    r"\{[^}]*\}|[+-]?[\dx*]+/[+-]?[\dx*]+|[+-][\dx]+|\w+n't|'\w*|\w+(?:-\w+)*|\S", re.IGNORECASE
)
NOT_THERE = Result.failure(0, "another word")
WORDS_KEPT = 4_096


class Words(list[str]):
    """One ability's text in lower case, with what has been read in it so far."""

    def __init__(self, text: str, first_slot: int = 1) -> None:
        super().__init__(_WORD.findall(text.lower()))
        self.first_slot, self.written = first_slot, _WORD.findall(text)
        self.at = (*self, "\n")
        """With a word for its end."""
        self.read: dict[tuple[Parser, int], Result] = {}


class Glance(IntEnum):
    """The most that a parser may do when it stands before a given word."""

    FAILS = 0
    READS_NOTHING = 1
    MAY_READ = 2


Glancing = Callable[[str], Glance]


def glancing(parser: Parser) -> Glancing:
    return parser.glance if isinstance(parser, Opening) else lambda _: Glance.MAY_READ


def in_a_row(parsers: Iterable[Parser]) -> Glancing:
    """The first that may read something decides."""
    glances = list(map(glancing, parsers))

    def glance(word: str) -> Glance:
        for each in glances:
            if (found := each(word)) != Glance.READS_NOTHING:
                return found
        return Glance.READS_NOTHING

    return glance


class Opening(Parser):  # type: ignore[misc]
    """A parser that knows the words that it can start with. What is built from it does too."""

    def __init__(self, read: Callable[[Words, int], Result], glance: Glancing) -> None:
        super().__init__(read)
        self.read, self.glance = read, glance

    @cached_property
    def _may_fit(self) -> Glancing:
        """Most of what may follow a phrase does not, and a look-up is quicker than a try."""
        return lru_cache(WORDS_KEPT)(self.glance)

    def _or_nothing(self, word: str) -> Glance:
        return max(self.glance(word), Glance.READS_NOTHING)

    def map(self, change: Callable[[Any], Any]) -> Parser:
        def read(words: Words, start: int) -> Result:
            found = self.read(words, start)
            return Result.success(found.index, change(found.value)) if found.status else found

        return Opening(read, self.glance)

    def combine(self, meaning: Callable[..., Any]) -> Parser:
        return self.map(lambda values: meaning(*values))

    def result(self, value: object) -> Parser:
        return self.map(lambda _: value)

    def where(self, is_sound: Callable[[Any], object]) -> Parser:
        """It fails unless what it has read is so."""

        def read(words: Words, start: int) -> Result:
            found = self.read(words, start)
            return found if found.status and is_sound(found.value) else NOT_THERE

        return Opening(read, self.glance)

    def optional(self, default: object = None) -> Parser:
        def read(words: Words, start: int) -> Result:
            found = self.read(words, start) if self._may_fit(words.at[start]) else NOT_THERE
            return found if found.status else Result.success(start, default)

        return Opening(read, self._or_nothing)

    def times(self, min: int, max: float | None = None) -> Parser:
        def read(words: Words, start: int) -> Result:
            values: list[Any] = []
            while len(values) < (max or min) and self._may_fit(words.at[start]):
                if not (found := self.read(words, start)).status:
                    break
                values.append(found.value)
                start = found.index
            return Result.success(start, values) if len(values) >= min else NOT_THERE

        return Opening(read, self.glance if min else self._or_nothing)

    def at_least(self, n: int) -> Parser:
        return self.times(n, float("inf"))

    def sep_by(self, sep: Parser, *, min: int) -> Parser:
        others = (sep >> self).at_least(min - 1)
        return row((self, True), (others, True)).combine(lambda first, rest: [first, *rest])

    def __or__(self, other: Parser) -> Parser:
        def read(words: Words, start: int) -> Result:
            found = self.read(words, start) if self._may_fit(words.at[start]) else NOT_THERE
            return found if found.status else other(words, start)

        return Opening(read, lambda word: max(self.glance(word), glancing(other)(word)))

    def __lshift__(self, other: Parser) -> Parser:
        return row((self, True), (other, False)).map(itemgetter(0))

    def __rshift__(self, other: Parser) -> Parser:
        def read(words: Words, start: int) -> Result:
            found = self.read(words, start)
            return other(words, found.index) if found.status else found

        return Opening(read, in_a_row([self, other]))


def row(*parts: tuple[Parser, bool]) -> Opening:
    """One after another. It gives a list of what was read by those that are marked."""
    steps = [(each.read if isinstance(each, Opening) else each, keeps) for each, keeps in parts]

    def read(words: Words, start: int) -> Result:
        values = []
        for step, is_kept in steps:
            found = step(words, start)
            if not found.status:
                return found
            start = found.index
            if is_kept:
                values.append(found.value)
        return Result.success(start, values)

    return Opening(read, in_a_row(each for each, _ in parts))


def word_that(fits: Callable[[str], object]) -> Parser:
    def read(words: Words, start: int) -> Result:
        is_there = start < len(words) and fits(words[start])
        return Result.success(start + 1, words[start]) if is_there else NOT_THERE

    return Opening(read, lambda word: Glance.MAY_READ if fits(word) else Glance.FAILS)


def peek(parser: Parser) -> Parser:
    """It reads nothing, and fails unless this would fit."""
    return Opening(parsy.peek(parser), glancing(parser))


def not_before(parser: Parser) -> Parser:
    """It reads nothing, and fails where this would fit."""
    return Opening(
        lambda words, start: (
            NOT_THERE if parser(words, start).status else Result.success(start, None)
        ),
        lambda _: Glance.READS_NOTHING,
    )
