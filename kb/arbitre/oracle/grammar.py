"""How a phrase of card text is declared, beside the function that gives its meaning."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from parsy import Parser, Result, peek, test_item

Meaning = TypeVar("Meaning", bound=Callable[..., Any])
_WORD = re.compile(
    r"\{[^}]*\}|[+-]?[\dx*]+/[+-]?[\dx*]+|[+-][\dx]+|\w+n't|'\w*|\w+(?:-\w+)*|\S", re.IGNORECASE
)
_PIECE = re.compile(r"\[([^]]*)\]|(\S+)")
_NOT_THERE = Result.failure(0, "another word")


class Words(list[str]):
    """One ability's text in lower case, with what has been read in it so far."""

    def __init__(self, text: str, first_slot: int = 1) -> None:
        super().__init__(_WORD.findall(text.lower()))
        self.first_slot, self.written = first_slot, _WORD.findall(text)
        self.read: dict[tuple[Category, int], Result] = {}


class Opening(Parser):  # type: ignore[misc]
    """A parser that knows the words that it can start with, so that no other word need try it.

    With none, it may start with any. What is built from it passes them on.
    """

    def __init__(self, read: Callable[[Words, int], Result], first_words: Iterable[str]) -> None:
        super().__init__(read)
        self.first_words = frozenset(first_words)

    def map(self, change: Callable[[Any], Any]) -> Parser:
        def read(words: Words, start: int) -> Result:
            found = self(words, start)
            return Result.success(found.index, change(found.value)) if found.status else found

        return Opening(read, self.first_words)

    def combine(self, meaning: Callable[..., Any]) -> Parser:
        return self.map(lambda values: meaning(*values))

    def result(self, value: object) -> Parser:
        return self.map(lambda _: value)

    def optional(self, default: object = None) -> Parser:
        def read(words: Words, start: int) -> Result:
            found = self(words, start)
            return found if found.status else Result.success(start, default)

        return Opening(read, ())

    def __or__(self, other: Parser) -> Parser:
        def read(words: Words, start: int) -> Result:
            found = self(words, start)
            return found if found.status else other(words, start)

        others = _first_words([other])
        return Opening(read, self.first_words | others if self.first_words and others else ())

    def __lshift__(self, other: Parser) -> Parser:
        return sequence(self, other).map(itemgetter(0))

    def __rshift__(self, other: Parser) -> Parser:
        return sequence(self, other).map(itemgetter(1))


class _Phrase(NamedTuple):
    rest: Parser
    """For what follows the category that it opens with, or for all of it."""
    meaning: Callable[..., Any]


class Category(Opening):
    """All the phrases that can stand in one place, such as those for an amount.

    The longest that fits is taken. If two as long differ in meaning, none is: a sentence that can
    be read in two ways must stay unread. A phrase that opens with its own category goes on
    from what the others have read.
    """

    def __init__(self, name: str) -> None:
        super().__init__(self._read, ())
        self.name = name
        self._phrases: dict[Category | None, dict[str, list[_Phrase]]] = {}
        """By the category that they open with, if any, then by the next word, if it is known."""

    def phrase(self, *parts: str | Parser) -> Callable[[Meaning], Meaning]:
        """Add a phrase. Its function gets what each parser read, and returns None to refuse it.

        A string is literal words: `a|an` is either, `card(s)` has an optional ending, and
        `[to it]` is optional. Punctuation and `'s` are words of their own.
        """

        def register(meaning: Meaning) -> Meaning:
            opener = parts[0] if isinstance(parts[0], Category) else None
            by_word = self._phrases.setdefault(opener, {})
            rest = parts[1:] if opener else parts
            phrase = _Phrase(sequence(*rest), meaning)
            for word in _first_words(rest) or [""]:
                by_word.setdefault(word, []).append(phrase)
            return meaning

        return register

    def means(self, words: str, value: object) -> None:
        """Add a phrase of literal words alone."""
        self.phrase(words)(lambda: value)

    def _read(self, words: Words, start: int) -> Result:
        if (best := words.read.get((self, start))) is None:
            others = [opener for opener in self._phrases if opener is not self]
            best = words.read[self, start] = self._longest(words, start, others)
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
                if not (opened := opener(words, start)).status:
                    continue
                place, before = opened.index, [opened.value]
            by_word, word = self._phrases[opener], words[place] if place < len(words) else "\n"
            for rest, meaning in (*by_word.get("", ()), *by_word.get(word, ())):
                read = rest(words, place)
                if read.status and (value := meaning(*before, *read.value)) is not None:
                    found.setdefault(read.index, []).append(value)
        if not found:
            return _NOT_THERE
        first, *others = found[end := max(found)]
        return Result.success(end, first) if all(each == first for each in others) else _NOT_THERE


def _first_words(parts: Sequence[str | Parser]) -> frozenset[str]:
    """None at all if it may start with any."""
    first = literal(parts[0]) if parts and isinstance(parts[0], str) else next(iter(parts), None)
    return first.first_words if isinstance(first, Opening) else frozenset()


def _spellings(word: str) -> frozenset[str]:
    forms = (re.fullmatch(r"(.+?)(?:\((\w+)\))?", each) for each in word.split("|") if each)
    return frozenset(s for form in forms if form for s in (form[1], form[1] + (form[2] or "")))


@cache
def literal(text: str) -> Parser:
    """These words, as `Category.phrase` writes them. It gives the last one read."""
    pieces = [
        literal(optional) if optional else one_of(_spellings(word))
        for optional, word in _PIECE.findall(text)
    ]
    is_optional = [bool(optional) for optional, _ in _PIECE.findall(text)]
    if is_optional == [False]:
        return pieces[0]

    def read(words: Words, start: int) -> Result:
        last = None
        for piece, may_lack in zip(pieces, is_optional, strict=True):
            found = piece(words, start)
            if not (found.status or may_lack):
                return found
            start, last = found.index if found.status else start, found.value
        return Result.success(start, last)

    opening = pieces[: is_optional.index(False) + 1] if False in is_optional else []
    firsts = [_first_words([piece]) for piece in opening]
    return Opening(read, frozenset().union(*firsts) if all(firsts) else ())


def one_of(words: Iterable[str]) -> Parser:
    allowed = frozenset(words)

    def read(words: Words, start: int) -> Result:
        is_there = start < len(words) and words[start] in allowed
        return Result.success(start + 1, words[start]) if is_there else _NOT_THERE

    return Opening(read, allowed)


def matching(pattern: str) -> Parser:
    """One word of this form."""
    return Opening(test_item(re.compile(pattern).fullmatch, pattern), ())


def sequence(*parts: str | Parser) -> Parser:
    """It gives a list of what the parsers read, without the literal words."""
    steps = [(literal(part), False) if isinstance(part, str) else (part, True) for part in parts]

    def read(words: Words, start: int) -> Result:
        values = []
        for parser, is_kept in steps:
            found = parser(words, start)
            if not found.status:
                return found
            start = found.index
            if is_kept:
                values.append(found.value)
        return Result.success(start, values)

    return Opening(read, _first_words(parts))


def after(words: str, parser: Parser) -> Parser:
    return literal(words) >> parser


def not_before(parser: Parser) -> Parser:
    """It reads nothing, and fails where this would fit."""
    return peek(parser).should_fail("other words")


def present(words: str) -> Parser:
    """Whether these optional words are there."""
    return literal(words).result(True).optional(False)


def listing(item: Parser, joint: str = "and") -> Parser:
    """`a`, `a and b`, or `a, b, and c`."""
    longer = sequence(after(",", item).many(), f"[,] {joint}", item)
    rest = longer.combine(lambda middle, last: [*middle, last]).optional([])
    return sequence(item, rest).combine(lambda first, others: [first, *others])


slot = Parser(lambda words, start: Result.success(start, words.first_slot + start))
"""A number that no other place in the face's text has. It reads nothing."""


@Parser  # type: ignore[untyped-decorator]
def after_quote(words: Words, start: int) -> Result:
    """A sentence that ends in a quotation has its full stop inside it.

    A quotation that more words follow has none.
    """
    is_closing = words[start : start + 1] == ['"'] and words[:start].count('"') % 2
    return Result.success(start, None) if words[start - 1] == '"' or is_closing else _NOT_THERE


def _proper_name(words: Words, start: int) -> Result:
    end = start
    for place, word in enumerate(words.written[start:], start):
        if word[0].isupper() or word == "'s":
            end = place + 1
        elif word not in (",", "'", "of", "the", "to", "in", "from") or place == start:
            break
    name = re.sub(" ([,'])", r"\1", " ".join(words[start:end]))
    return Result.success(end, name) if name else _NOT_THERE


proper_name = Parser(_proper_name)
"""A card's name, which its capitals mark out."""
