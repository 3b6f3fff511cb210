"""The runs of a question's words that could be a card's name. Mirrored by `candidates.js`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from arbitre.asking.table import Doubt, Form, Names
from arbitre.search.index import Scope
from arbitre.search.query import is_familiar
from arbitre_corpus.cards.names import name_words

WORD = re.compile(r"[^\W_]+(?:['’‘`ʼ][sS]\b)?")
_SENTENCE_END = re.compile(r"[.?!\n]")


class Candidate(NamedTuple):
    """Some words, with the signs of their being a name."""

    form: Form
    start: int
    end: int
    capitals: int
    """Its words with a capital that does not merely open a sentence."""
    opens_with_capital: bool
    before: str
    """The word before it in its sentence."""
    is_misspelt: bool


class _Word(NamedTuple):
    text: str
    start: int
    end: int
    opens: bool
    """It is the first of its sentence."""
    is_upper: bool


def candidates_in(scope: Scope, text: str, names: Names) -> list[Candidate]:
    """Those spelt right, then those with a slip or two. They may overlap."""
    words = list(_words(text))
    exact = list(_spelt_right(words, names))
    whole = [each for each in exact if each.form.doubt <= Doubt.SOME and not each.form.is_part]
    return exact + list(_misspelt(scope, words, names, whole))


def _words(text: str) -> Iterator[_Word]:
    is_shouted, end = text == text.upper(), 0
    for word in WORD.finditer(text):
        opens = not end or bool(_SENTENCE_END.search(text[end : word.start()]))
        is_upper = not is_shouted and word[0][0] != word[0][0].lower()
        yield _Word(name_words(word[0]), *word.span(), opens, is_upper)
        end = word.end()


def _spelt_right(words: list[_Word], names: Names) -> Iterator[Candidate]:
    for first in range(len(words)):
        for end in range(first + 1, min(first + names.naming["longest_name"], len(words)) + 1):
            form = names.form(" ".join(word.text for word in words[first:end]))
            if form and not (form.doubt and any(word.opens for word in words[first + 1 : end])):
                yield _candidate(form, words, first, end, is_misspelt=False)


def _misspelt(
    scope: Scope, words: list[_Word], names: Names, whole: list[Candidate]
) -> Iterator[Candidate]:
    """Only around an odd word outside the whole names: one unknown, or with a capital."""
    naming = names.naming
    free = [not any(each.start <= word.start < each.end for each in whole) for word in words]
    unknown = [
        is_free and word.text[:1] >= "a" and not is_familiar(scope, word.text)
        for word, is_free in zip(words, free, strict=True)
    ]
    odd = [
        unknown[at] or (free[at] and word.is_upper and not word.opens and len(word.text) > 1)
        for at, word in enumerate(words)
    ]
    starts = [
        at
        for at, word in enumerate(words)
        if len(word.text) > 1 and any(odd[at : at + naming["slip_within"]])
    ]
    # The likeliest first, since each costs some milliseconds.
    for first in sorted(starts, key=lambda at: not odd[at])[: naming["most_misspelt"]]:
        typed = [word.text for word in words[first : first + naming["longest_name"]]]
        for count, form in sorted(names.nearest(typed).items()):
            end = first + count
            # Two known words are too easily a letter away from a name: "cast Opt", Cast Out.
            is_odd = any(odd[first:end] if count > 2 else unknown[first:end]) or (
                count == 2 and all(word.is_upper for word in words[first:end])
            )
            is_cut = any(word.opens for word in words[first + 1 : end])
            if is_odd and not is_cut and not names.form(" ".join(typed[:count])):
                yield _candidate(form, words, first, end, is_misspelt=True)


def _candidate(
    form: Form, words: list[_Word], first: int, end: int, *, is_misspelt: bool
) -> Candidate:
    opening = words[first]
    capitals = sum(word.is_upper and not word.opens for word in words[first:end])
    before = "" if opening.opens else words[first - 1].text
    span = opening.start, words[end - 1].end
    return Candidate(form, *span, capitals, opening.is_upper, before, is_misspelt)
