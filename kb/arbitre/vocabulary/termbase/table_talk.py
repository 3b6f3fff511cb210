"""What players say at the table, put into the rules' own words."""

from functools import cache
from typing import NamedTuple

from arbitre.vocabulary.termbase.tables import items, rows


class Slang(NamedTuple):
    """A model-written gloss. It names no rule, so that it serves every edition."""

    phrase: str
    language: str
    means: tuple[str, ...]
    """English phrases that a rule on the matter is likely to hold, the most telling first."""


@cache
def slang() -> tuple[Slang, ...]:
    """Every phrase, in English and in French."""
    return slang_in("slang")


def slang_in(name: str) -> tuple[Slang, ...]:
    """The phrases of one pair of files, the English then the French."""
    return tuple(
        Slang(phrase, language, items(means))
        for language in ("en", "fr")
        for phrases, means in rows(f"{name}-{language}")
        for phrase in items(phrases)
    )
