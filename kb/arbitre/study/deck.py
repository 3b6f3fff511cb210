"""Every card of the latest edition, under ids that last from one edition to the next."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from arbitre.graph import RuleGraph
from arbitre.study.cards import BLANK, Card, Kind
from arbitre.study.cloze import cloze_cards
from arbitre.study.definitions import definition_cards
from arbitre.study.exam.asking import exam_cards
from arbitre.study.examples import example_cards
from arbitre.study.glossary import glossary_cards
from arbitre.study.keywords import keyword_cards
from arbitre.study.material import Material
from arbitre.study.meanings import meaning_cards
from arbitre.study.ordering import order_cards
from arbitre.study.releases import change_cards
from arbitre.study.rulings import ruling_cards
from arbitre.study.situations.asking import situation_cards
from arbitre.study.terms import term_cards
from arbitre.text.wording import wording_of
from arbitre_corpus.numbers import chapter_of, is_within, order

PATHS = (
    "fundamentals",
    "rulings",
    "keywords",
    "multiplayer",
    "situations",
    "vocabulary",
    "releases",
)
"""The ready paths. The browser adds those that depend on the candidate."""

_MAKERS = (
    meaning_cards, keyword_cards, glossary_cards, term_cards, change_cards, cloze_cards,
    order_cards, example_cards, situation_cards, definition_cards, ruling_cards, exam_cards,
)  # fmt: skip
# By lasting name: what comes up at any table, with the evergreen keywords.
_FUNDAMENTALS = (
    "101", "103", "104", "106", "110", "115", "116", "117", "118", "119", "120", "121", "302",
    "305", "400", "405", "5", "601", "602", "603", "605", "608", "613", "614", "704",
    *(f"702.{n}" for n in (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 16, 17, 19, 20, 21, 111)),
)  # fmt: skip
_MULTIPLAYER = ("8", "903")


@dataclass(frozen=True, slots=True)
class Entry:
    """A card in the deck."""

    card: Card
    ids: tuple[str, ...]
    """Its id, then those that a library of other editions may give it."""
    wording: str
    """Changes when the English that decides the answer is reworded, and only then."""
    heading: str
    """The key of the title above its rule."""
    paths: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Deck:
    """The entries in the rulebook's order, with what they were made from."""

    material: Material
    entries: tuple[Entry, ...]


def deck_of(graph: RuleGraph) -> Deck:
    """The same library always gives the same deck."""
    material = Material(graph)
    if not material.edition.rules:
        # A translation without its English: no card could be checked against the rule.
        return Deck(material, ())
    cards = _asked_once(card for make in _MAKERS for card in make(material))
    entries = (_entry(material, card) for card in sorted(cards, key=lambda card: order(card.key)))
    return Deck(material, tuple({entry.ids[0]: entry for entry in entries}.values()))


def _asked_once(cards: Iterable[Card]) -> Iterator[Card]:
    """Several rules may repeat one sentence, and a new rule is found by two makers."""
    asked = set()
    for card in cards:
        if BLANK not in card.prompt.english or card.prompt.english not in asked:
            asked.add(card.prompt.english)
            yield card


def _entry(material: Material, card: Card) -> Entry:
    # What is learned from the primer says nothing of the rules' own words.
    prefix = "primer/" if material.graph.is_primer else ""
    names = dict.fromkeys(material.names.get(card.subject, (card.subject,)))
    texts = [material.edition.text_of(key) for key in card.rules]
    if card.kind is Kind.EXAMPLE:
        texts.append(card.prompt.english)
    if card.answer:
        texts.append(card.answer.english or card.answer.french)
    ids = tuple(f"{prefix}{card.kind}:{name}" for name in names)
    wording = wording_of("\n".join(texts))[:8]
    return Entry(card, ids, wording, material.heading_of(card.key), _paths(material, card))


def _paths(material: Material, card: Card) -> tuple[str, ...]:
    if card.kind in (Kind.TO_FRENCH, Kind.TO_ENGLISH):
        return ("vocabulary",)
    name = material.names[card.key][0]
    is_history = card.kind is Kind.CHANGE
    belongs = {
        "fundamentals": not is_history and any(is_within(name, n) for n in _FUNDAMENTALS),
        "keywords": not is_history and material.heading_of(card.key) in material.keywords,
        "multiplayer": chapter_of(name) in _MULTIPLAYER or name[:3] in _MULTIPLAYER,
        "rulings": card.kind is Kind.RULING,
        "situations": card.kind is Kind.SITUATION,
        "releases": is_history,
    }
    return tuple(path for path in PATHS if belongs.get(path))
