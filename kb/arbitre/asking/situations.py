"""The rules called for by what a question's cards do together. Mirrored by `situations.js`."""

import re
from collections.abc import Iterable, Mapping, Sequence

from arbitre.asking.bearing import Bearing, unnamed
from arbitre.asking.guide import Guide
from arbitre.cards.governing import Ground
from arbitre.search.index import Scope
from arbitre_corpus.cards.model import Card

Need = Sequence[Sequence[str]]
"""Any one of these groups of facts."""

_SENTENCE_END = re.compile(r"[.?!\n]")
_REMINDER = re.compile(r"\([^()]*\)")


def asked_facts(scope: Scope, guide: Guide, words: str) -> set[str]:
    """What a question speaks of."""
    return {f"?{name}" for name in _cues_in(scope, guide["cues"]["asked"], words)}


def card_facts(
    scope: Scope, guide: Guide, card: Card, grounds: Iterable[Ground], rulings: Iterable[Bearing]
) -> set[str]:
    """What a card is and does, and what its rulings among these speak of."""
    printed = "\n".join(f"{face.type}\n{_REMINDER.sub('', face.text)}" for face in card.faces)
    ruled = "\n".join(each.text for each in rulings if each.card is card)
    return {
        *map(fact_of, grounds),
        *_cues_in(scope, guide["cues"]["printed"], unnamed(printed, card)),
        *_cues_in(scope, guide["cues"]["ruled"], unnamed(ruled, card)),
    }


def fact_of(ground: Ground) -> str:
    """The name by which `situations.toml` knows a sign or a keyword."""
    return (ground.keyword or ground.reason).lower().replace(" ", "-")


def called_for(
    scope: Scope, guide: Guide, asked: set[str], cards: Sequence[set[str]]
) -> dict[str, float]:
    """By rule, its chance of being the one wanted. Each situation that holds adds to it."""
    chances: dict[str, float] = {}
    for needs, chance, keys in guide["situations"]:
        if _are_met(needs, asked, cards):
            for rank, key in enumerate(keys):
                own = chance * (scope.weights["later_in_situation"] if rank else 1)
                chances[key] = own + (1 - own) * chances.get(key, 0)
    return chances


def _are_met(needs: Sequence[Need], asked: set[str], cards: Sequence[set[str]]) -> bool:
    """Each by the question, or by a card that meets no other."""
    if not needs:
        return True
    first, *rest = needs
    if any(map(asked.issuperset, first)):
        return _are_met(rest, asked, cards)
    return any(
        any(map(card.issuperset, first)) and _are_met(rest, asked, [*cards[:at], *cards[at + 1 :]])
        for at, card in enumerate(cards)
    )


def _cues_in(scope: Scope, cues: Mapping[str, list[list[str]]], text: str) -> list[str]:
    sentences = [
        f" {' '.join(word.text for word in scope.analyzer.words(sentence))} "
        for sentence in _SENTENCE_END.split(text)
    ]
    whole = "".join(sentences)
    return [
        name
        for name, phrases in cues.items()
        if any(
            parts[0] in whole and any(_holds(sentence, parts) for sentence in sentences)
            for parts in phrases
        )
    ]


def _holds(sentence: str, parts: list[str]) -> bool:
    start = 0
    for part in parts:
        if (at := sentence.find(part, start)) < 0:
            return False
        # Two parts may share the space between them.
        start = at + len(part) - 1
    return True
