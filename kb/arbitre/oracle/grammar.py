"""How a phrase of card text is declared, beside the function that gives its meaning."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, TypeVar

from parsy import Parser, Result

from arbitre.oracle.parsers import (
    NOT_THERE,
    WORDS_KEPT,
    Glance,
    Opening,
    Words,
    in_a_row,
    row,
    word_that,
)

Meaning = TypeVar("Meaning", bound=Callable[..., Any])
_Ready = tuple[Opening, Callable[..., Any]]
_PIECE = re.compile(r"\[([^]]*)\]|(\S+)")


@dataclass
class _Phrase:
    rest: tuple[str | Parser, ...]
    """What follows the category that it opens with, or for all of it."""
    meaning: Callable[..., Any]

    @cached_property
    def ready(self) -> _Ready:
        """Its parser is built when first needed, since one card needs very few."""
        return sequence(*self.rest), self.meaning


class Category(Opening):
    """All the phrases that can stand in one place, such as those for an amount.

    The longest that fits is taken. If two as long differ in meaning, none is: a sentence that can
    be read in two ways must stay unread. A phrase that opens with its own category goes on
    from what the others have read.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._phrases: dict[Category | None, list[_Phrase]] = {}
        """By the category that they open with, if any."""
        self._of_one_word: dict[str, list[_Phrase]] = {}
        """Most phrases open with a known word, and are kept under it instead."""
        self._going_on = lru_cache(WORDS_KEPT)(self._find_going_on)
        self._openers = lru_cache(WORDS_KEPT)(self._find_openers)
        super().__init__(self._read, lru_cache(WORDS_KEPT)(self._glance))

    def phrase(self, *parts: str | Parser) -> Callable[[Meaning], Meaning]:
        """Add a phrase. Its function gets what each parser read, and returns None to refuse it.

        A string is literal words: `a|an` is either, `card(s)` has an optional ending, and
        `[to it]` is optional. Punctuation and `'s` are words of their own.
        """

        def register(meaning: Meaning) -> Meaning:
            first = parts[0]
            opener = first if isinstance(first, Category) else None
            phrase = _Phrase(parts[bool(opener) :], meaning)
            if isinstance(first, str) and not first.startswith("["):
                for word in _spellings(first.split()[0]):
                    self._of_one_word.setdefault(word, []).append(phrase)
            else:
                self._phrases.setdefault(opener, []).append(phrase)
            return meaning

        return register

    def means(self, words: str, value: object) -> None:
        """Add a phrase of literal words alone."""
        self.phrase(words)(lambda: value)

    def _find_going_on(self, opener: Category | None, word: str) -> list[_Ready]:
        """The phrases with this opener that are worth trying when this word comes after it."""
        own = [] if opener else self._of_one_word.get(word, [])
        ready = (each.ready for each in (*self._phrases.get(opener, ()), *own))
        return [(rest, meaning) for rest, meaning in ready if rest.glance(word)]

    def _find_openers(self, word: str) -> list[Category | None]:
        found = (each for each in self._phrases if each and each is not self and each.glance(word))
        return [*found, *[None] * bool(self._going_on(None, word))]

    def _glance(self, word: str) -> Glance:
        return Glance.MAY_READ if self._openers(word) else Glance.FAILS

    def _read(self, words: Words, start: int) -> Result:
        if not (openers := self._openers(words.at[start])):
            return NOT_THERE
        if (best := words.read.get((self, start))) is None:
            best = words.read[self, start] = self._longest(words, start, openers)
            while best.status and self in self._phrases:
                if (longer := self._longest(words, start, [self])).index <= best.index:
                    break
                best = words.read[self, start] = longer
        return best

    def _longest(self, words: Words, start: int, openers: Iterable[Category | None]) -> Result:
        found: dict[int, list[Any]] = {}
        for opener in openers:
            place, before = start, []
            if opener:
                if not (opened := opener.read(words, start)).status:
                    continue
                place, before = opened.index, [opened.value]
            for rest, meaning in self._going_on(opener, words.at[place]):
                read = rest.read(words, place)
                if read.status and (value := meaning(*before, *read.value)) is not None:
                    found.setdefault(read.index, []).append(value)
        if not found:
            return NOT_THERE
        first, *others = found[end := max(found)]
        is_clear = not others or all(each == first for each in others)
        return Result.success(end, first) if is_clear else NOT_THERE


def _spellings(word: str) -> frozenset[str]:
    forms = (each.removesuffix(")").partition("(") for each in word.split("|"))
    return frozenset(form for stem, _, ending in forms for form in (stem, stem + ending))


@cache
def literal(text: str) -> Parser:
    """These words, as `Category.phrase` writes them. It gives the last one read."""
    if " " not in text and "[" not in text:
        return one_of(_spellings(text))
    pieces = [
        literal(optional).optional() if optional else literal(word)
        for optional, word in _PIECE.findall(text)
    ]

    def read(words: Words, start: int) -> Result:
        for piece in pieces:
            if not (found := piece.read(words, start)).status:
                break
            start = found.index
        return found

    return Opening(read, in_a_row(pieces)) if pieces[1:] else pieces[0]


def one_of(words: Iterable[str]) -> Parser:
    return word_that(frozenset(words).__contains__)


def matching(pattern: str) -> Parser:
    """One word of this form."""
    return word_that(re.compile(pattern).fullmatch)


def sequence(*parts: str | Parser) -> Parser:
    """It gives a list of what the parsers read, without the literal words."""
    return row(*((literal(p), False) if isinstance(p, str) else (p, True) for p in parts))


def after(words: str, parser: Parser) -> Parser:
    return literal(words) >> parser


def present(words: str) -> Parser:
    """Whether these optional words are there."""
    return literal(words).result(True).optional(False)


def listing(item: Parser, joint: str = "and") -> Parser:
    """`a`, `a and b`, or `a, b, and c`."""
    rest = sequence(after(",", item).many(), f"[,] {joint}", item).optional()
    return sequence(item, rest).map(_in_one_list)


def _in_one_list(found: list[Any]) -> list[Any]:
    first, rest = found
    return [first, *rest[0], rest[1]] if rest else [first]


slot = Opening(
    lambda words, start: Result.success(start, words.first_slot + start),
    lambda _: Glance.READS_NOTHING,
)
"""A number that no other place in the face's text has. It reads nothing."""


@Parser  # type: ignore[untyped-decorator]
def after_quote(words: Words, start: int) -> Result:
    """A sentence that ends in a quotation has its full stop inside it.

    A quotation that more words follow has none.
    """
    is_closing = words[start : start + 1] == ['"'] and words[:start].count('"') % 2
    return Result.success(start, None) if words[start - 1] == '"' or is_closing else NOT_THERE


def _proper_name(words: Words, start: int) -> Result:
    end = start
    for place, word in enumerate(words.written[start:], start):
        if word[0].isupper() or word == "'s":
            end = place + 1
        elif word not in (",", "'", "of", "the", "to", "in", "from") or place == start:
            break
    name = re.sub(" ([,'])", r"\1", " ".join(words[start:end]))
    return Result.success(end, name) if name else NOT_THERE


proper_name = Parser(_proper_name)
"""A card's name, which its capitals mark out."""
