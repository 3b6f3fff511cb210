"""The card that a typed name means, and how sure that is."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from arbitre_corpus.cards.names import Name, name_words
from arbitre_corpus.cards.store import CardStore
from arbitre_corpus.errors import ArbitreError

LONGEST_NAME = 200
_SHORTEST_PART = 3
_ARTICLE = re.compile(r"^(the|le|la|les|l) ")


class Match(StrEnum):
    """How a name was understood."""

    EXACT = "exact"
    SHORT = "short"
    """What stands before the comma of one card's name."""
    GUESS = "guess"
    """A misspelling, or a part of a name. The card meant may be one that the library lacks."""
    AMBIGUOUS = "ambiguous"
    NONE = "none"


class Found(NamedTuple):
    """The answer to a typed name."""

    match: Match
    card: str = ""
    """Empty unless one card stands out."""
    others: tuple[str, ...] = ()
    """The other cards that it could mean, most played first."""


def find_card(store: CardStore, typed: str) -> Found:
    """Try the whole name, a short name, a part of a name, then a misspelling."""
    if len(typed) > LONGEST_NAME:
        raise ArbitreError(f"A card's name has at most {LONGEST_NAME} characters.")
    words = name_words(typed)
    if not words:
        return Found(Match.NONE)
    holding = store.names_holding(f" {words} ")
    short = [name for name in holding if short_name(name) == words]
    if spelt := store.names_spelt(words):
        return _decide(Match.EXACT, _closest(spelt, typed.strip(), words), [*spelt, *short])
    real = set(_real(holding))
    if short := [name for name in short if name in real]:
        # A legend's title does not always follow a comma.
        titled = (f"{words} the ", f"{words} of ")
        alike = [name for name in real if name.words.startswith(titled)]
        return _decide(Match.SHORT, short + alike, holding)
    if (bare := _ARTICLE.sub("", words)) != words and (spelt := store.names_spelt(bare)):
        return _decide(Match.GUESS, _closest(spelt, bare, bare), [*spelt, *holding])
    if len(words) < _SHORTEST_PART:
        return Found(Match.NONE)
    nearest, near = _misspelt(store, words)
    if holding:
        # "Counterspells" is in one card's name, and a letter away from another's.
        rivals = nearest if len(_cards(_real(holding))) == 1 and near.get(1) else []
        return _decide(Match.GUESS, _real([*holding, *rivals]), holding)
    begun = store.names_holding(f" {words}")
    rivals = [*(name for names in near.values() for name in names), *begun]
    return _decide(Match.GUESS, _real(nearest or begun), rivals)


def short_name(name: Name) -> str:
    """The words before a name's comma, by which players call a legend. Empty if it has none."""
    head, comma, _ = name.shown.partition(", ")
    return name_words(head) if comma and " // " not in name.shown else ""


def by_popularity(name: Name) -> tuple[bool, bool, int, str]:
    """The order in which to offer cards."""
    return name.is_novelty, not name.rank, name.rank, name.card


def _closest(spelt: list[Name], typed: str, words: str) -> list[Name]:
    """Among names of the same letters, a card's own English name comes before all else."""
    return (
        [name for name in spelt if name.card.casefold() == typed.casefold()]
        or [name for name in spelt if name.shown.casefold() == typed.casefold()]
        or _real([name for name in spelt if name.words == words] or spelt)
    )


def _misspelt(store: CardStore, words: str) -> tuple[list[Name], dict[int, list[Name]]]:
    """The nearest names, and all that are near by their count of slips."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    letters = words.replace(" ", "")
    slips = sum(len(letters) >= length for length in (4, 8, 15))
    legends = store.names_with_comma()
    choices = [short_name(name).replace(" ", "") for name in legends] + store.spellings()
    near: dict[int, list[Name]] = {}
    for spelling, count, index in process.extract(
        letters, choices, scorer=OSA.distance, score_cutoff=slips, limit=None
    ):
        names = [legends[index]] if index < len(legends) else store.names_spelt(spelling)
        near.setdefault(int(count), []).extend(names)
    nearest = near[min(near)] if near else []
    whole = [n for n in nearest if OSA.distance(letters, n.words.replace(" ", "")) == min(near)]
    return whole or nearest, near


def _real(names: list[Name]) -> list[Name]:
    return [name for name in names if not name.is_novelty] or names


def _cards(names: Iterable[Name]) -> list[str]:
    return list(dict.fromkeys(name.card for name in sorted(names, key=by_popularity)))


def _decide(match: Match, best: list[Name], rivals: list[Name]) -> Found:
    cards = _cards(best)
    if len(cards) != 1:
        return Found(Match.AMBIGUOUS if cards else Match.NONE, others=tuple(cards))
    return Found(match, cards[0], tuple(card for card in _cards(rivals) if card != cards[0]))
