"""Terms of the rules, each with its French."""

import re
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


@lru_cache(maxsize=8192)
def term_for(english: str, kind: str = "") -> Term | None:
    """The entry for a title, keyword or glossary head, however an edition typesets it.

    `kind` picks among several senses. When none is of that kind, the default sense is returned.
    """
    senses = _senses().get(_key(english), [])
    return next((term for term in senses if kind in term.kinds), senses[0] if senses else None)


def _names(evidence: str) -> tuple[str, ...]:
    return tuple(item.partition(": ")[0] for item in items(evidence))


def _key(english: str) -> str:
    return _NOT_OF_A_WORD.sub("", english.casefold().replace("(obsolete)", ""))


@cache
def _senses() -> dict[str, list[Term]]:
    found: dict[str, list[Term]] = {}
    for term in entries():
        found.setdefault(_key(term.english), []).append(term)
    return found
