"""Terms of the rules, each with its French."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from arbitre.vocabulary.termbase.tables import items, rows

# Where one English word has several entries, the earlier file gives its default sense.
FILES = ("titles", "actions", "abilities", "ability-words", "glossary", "former-titles", "words")

# Editions differ in quotes, dashes, spacing and emphasis marks, so only the words count.
_NOT_OF_A_WORD = re.compile(r"[^\w∞]+|_")


class Term(NamedTuple):
    """One sense of an English term."""

    english: str
    """Without any "(Obsolete)"."""
    french: str
    french_variants: tuple[str, ...]
    """Other ways in which people say it. No source vouches for these."""
    kinds: tuple[str, ...]
    """Among chapter, section, action, ability, ability-word, glossary and word."""
    attested_by: tuple[str, ...]
    """Sources, which `docs/terms.md` credits. Empty when the French is model-written."""
    uncertain: bool
    """The official cards may well use another word."""


@cache
def entries() -> tuple[Term, ...]:
    """Every term."""
    return tuple(
        Term(english, french, items(variants), items(kinds), _names(evidence), bool(uncertain))
        for name in FILES
        for english, french, variants, kinds, evidence, uncertain in rows(name)
    )


class Termbase:
    """Terms, found by their English."""

    def __init__(self, terms: Iterable[Term]) -> None:
        self.entries = tuple(terms)
        self._senses: dict[str, list[Term]] = {}
        for term in self.entries:
            self._senses.setdefault(term_key(term.english), []).append(term)

    def term_for(self, english: str, kind: str = "") -> Term | None:
        """As the function of that name."""
        senses = self._senses.get(term_key(english), [])
        return next((term for term in senses if kind in term.kinds), senses[0] if senses else None)


def term_for(english: str, kind: str = "") -> Term | None:
    """The entry for a title, keyword or glossary head, however an edition typesets it.

    `kind` picks among several senses. When none is of that kind, the default sense is returned.
    """
    return _shipped().term_for(english, kind)


def _names(evidence: str) -> tuple[str, ...]:
    return tuple(item.partition(": ")[0] for item in items(evidence))


@lru_cache(maxsize=8192)
def term_key(english: str) -> str:
    """What every way of printing a term shares."""
    return _NOT_OF_A_WORD.sub("", english.casefold().replace("(obsolete)", ""))


@cache
def _shipped() -> Termbase:
    return Termbase(entries())
