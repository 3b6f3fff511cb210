"""A question, from its cards to its rules. Mirrored by `answering.js`."""

from dataclasses import dataclass
from functools import lru_cache

from arbitre.asking.bearing import Bearing, bearing_on
from arbitre.asking.guide import guide_of
from arbitre.asking.leads import leads_of
from arbitre.asking.mentions import Mention, mentions_in
from arbitre.asking.names import names_in
from arbitre.asking.table import Names
from arbitre.cards.governing import Governing
from arbitre.cards.held import cards_of
from arbitre.graph import RuleGraph
from arbitre.search.answers import Leads
from arbitre.search.hits import Hit, hint_of, hits_of, query_text, scope_of, with_policy
from arbitre_corpus.cards.model import Card
from arbitre_corpus.cards.store import CardStore

_SPARE_HITS = 10


@dataclass(frozen=True, slots=True)
class NamedCard:
    """A card that a question names."""

    card: Card
    guessed_from: str
    """What was typed, if that was misspelt or only a part of its name."""


@dataclass(frozen=True, slots=True)
class Answer:
    """What bears on a question in the latest edition, each list best first."""

    cards: list[NamedCard]
    rulings: list[Bearing]
    hits: list[Hit]
    rules: list[str]
    """The numbers alone, among which a glossary entry or a common ruling takes no room."""
    policy: list[str]
    """The same for the sections of the tournament documents."""


def ask(graph: RuleGraph, question: str, *, language: str | None = None, limit: int = 10) -> Answer:
    """Without cards in the library or in the question, its hits are those of a search."""
    scope, hint = scope_of(graph, graph.latest), hint_of(language)
    text = query_text(scope, question)
    store = cards_of(graph)
    mentions = mentions_in(scope, text, _names(graph, store.version)) if store else []
    named = _named(store, text, mentions, scope.weights["most_cards"]) if store else []
    words, cards = _without_names(text, mentions), [each.card for each in named]
    rulings = bearing_on(scope, words, hint, cards) if cards else []
    sure = {each.card for each in mentions if not each.is_word_too}
    grounds = {card: _governing(graph).grounds(card) for card in cards if card.name in sure}
    theirs = [each for each in rulings if each.card.name in sure]
    leads = leads_of(scope, _guide(graph), words, grounds, theirs) if grounds else Leads()
    hits = hits_of(scope, words, hint, "", limit + _SPARE_HITS, leads)
    hits = with_policy(graph, words, hint, hits)
    policy = [hit.number for hit in hits if hit.kind == "policy"]
    rules = [hit.number for hit in hits if hit.kind in ("rule", "primer")]
    return Answer(named, rulings, hits[:limit], rules[:limit], policy[:limit])


def _named(store: CardStore, text: str, mentions: list[Mention], most: int) -> list[NamedCard]:
    guesses: dict[str, str] = {}
    for each in mentions:
        is_guess = each.is_guess and guesses.get(each.card) != ""
        guesses[each.card] = text[each.start : each.end] if is_guess else ""
    return [NamedCard(store.card(name), guesses[name]) for name in [*guesses][:most]]


_governing = lru_cache(maxsize=4)(Governing)
_guide = lru_cache(maxsize=4)(guide_of)


@lru_cache(maxsize=1)
def _names(graph: RuleGraph, _cards_version: str) -> Names:
    return names_in(graph)


def _without_names(text: str, mentions: list[Mention]) -> str:
    for each in reversed(mentions):
        if not each.is_word_too:
            text = f"{text[: each.start]} {text[each.end :]}"
    return text
