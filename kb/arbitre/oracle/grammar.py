"""How a phrase of card text is declared, beside the function that gives its meaning."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from parsy import Parser, Result, seq, success, test_item

Meaning = TypeVar("Meaning", bound=Callable[..., Any])
_WORD = re.compile(r"\{[^}]*\}|[+-]?[\dx*]+/[+-]?[\dx*]+|[+-][\dx]+|\w+n't|'\w*|\w+(?:-\w+)*|\S")
_PIECE = re.compile(r"\[([^]]*)\]|(\S+)")


class Words(list[str]):
    """One ability's text in lower case, with what has been read in it so far."""

    def __init__(self, text: str, first_slot: int = 1) -> None:
        super().__init__(_WORD.findall(text.lower()))
        self.first_slot = first_slot
        self.read: dict[tuple[Category, int], Result] = {}


class Category(Parser):  # type: ignore[misc]
    """All the phrases that can stand in one place, such as those for an amount.

    The longest that fits is taken. If two as long differ in meaning, none is: a sentence that can
    be read in two ways must stay unread. No phrase may open with its own category.
    """

    def __init__(self, name: str) -> None:
        super().__init__(self._read)
        self.name = name
        self._by_first_word: dict[str, list[Parser]] = {}
        self._others: list[Parser] = []

    def phrase(self, *parts: str | Parser) -> Callable[[Meaning], Meaning]:
        """Add a phrase. Its function gets what each parser read, and returns None to refuse it.

        A string is literal words: `a|an` is either, `card(s)` has an optional ending, and
        `[to it]` is optional. Punctuation and `'s` are words of their own.
        """

        def register(meaning: Meaning) -> Meaning:
            parser = sequence(*parts).combine(meaning)
            first = parts[0].split()[0] if isinstance(parts[0], str) else "["
            for word in [] if first.startswith("[") else _spellings(first):
                self._by_first_word.setdefault(word, []).append(parser)
            self._others += [parser] * first.startswith("[")
            return meaning

        return register

    def means(self, words: str, value: object) -> None:
        """Add a phrase of literal words alone."""
        self.phrase(words)(lambda: value)

    def _read(self, words: Words, start: int) -> Result:
        if (self, start) not in words.read:
            opening = self._by_first_word.get(words[start], []) if start < len(words) else []
            tried = (parser(words, start) for parser in (*opening, *self._others))
            found = [result for result in tried if result.status and result.value is not None]
            end = max((result.index for result in found), default=start)
            values = [result.value for result in found if result.index == end]
            is_clear = values and all(value == values[0] for value in values[1:])
            words.read[self, start] = (
                Result.success(end, values[0]) if is_clear else Result.failure(start, self.name)
            )
        return words.read[self, start]


def _spellings(word: str) -> frozenset[str]:
    forms = (re.fullmatch(r"(.+?)(?:\((\w+)\))?", each) for each in word.split("|") if each)
    return frozenset(s for form in forms if form for s in (form[1], form[1] + (form[2] or "")))


def literal(text: str) -> Parser:
    """These words, as `Category.phrase` writes them. It gives the last one read."""
    parser = None
    for optional, word in _PIECE.findall(text):
        piece = literal(optional).optional() if optional else one_of(_spellings(word))
        parser = piece if parser is None else parser >> piece
    return parser


def one_of(words: Iterable[str]) -> Parser:
    return test_item(frozenset(words).__contains__, "a word")


def matching(pattern: str) -> Parser:
    """One word of this form."""
    return test_item(re.compile(pattern).fullmatch, pattern)


def sequence(*parts: str | Parser) -> Parser:
    """It gives a list of what the parsers read, without the literal words."""
    kept = [place for place, part in enumerate(parts) if not isinstance(part, str)]
    parsers = (literal(part) if isinstance(part, str) else part for part in parts)
    return seq(*parsers).map(lambda values: [values[place] for place in kept])


def after(words: str, parser: Parser) -> Parser:
    return literal(words) >> parser


def present(words: str) -> Parser:
    """Whether these optional words are there."""
    return literal(words).result(True) | success(False)


def listing(item: Parser, joint: str = "and") -> Parser:
    """`a`, `a and b`, or `a, b, and c`."""
    longer = seq(after(",", item).many(), after(f"[,] {joint}", item))
    rest = longer.combine(lambda middle, last: [*middle, last]) | success([])
    return seq(item, rest).combine(lambda first, others: [first, *others])


slot = Parser(lambda words, start: Result.success(start, words.first_slot + start))
"""A number that no other place in the face's text has. It reads nothing."""
after_quote = Parser(
    lambda words, start: (
        Result.success(start, None) if words[start - 1] == '"' else Result.failure(start, ".")
    )
)
"""A sentence that ends in a quotation has its full stop inside it."""
