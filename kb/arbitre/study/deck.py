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
from arbitre.study.mentors.asking import mentor_cards
from arbitre.study.ordering import order_cards
from arbitre.study.policy import policy_cards
from arbitre.study.releases import change_cards
from arbitre.study.rulings import ruling_cards
from arbitre.study.situations.asking import situation_cards
from arbitre.study.syllabus import syllabus
from arbitre.study.terms import term_cards
from arbitre.study.written import written_cards
from arbitre.text.wording import wording_of
from arbitre_corpus.numbers import book_of, chapter_of, is_within, order, parent_of

PATHS = (
    "fundamentals",
    "rulings",
    "keywords",
    "multiplayer",
    "situations",
    "vocabulary",
    "releases",
    "mentors",
)
"""The ready paths besides the syllabus's. The browser adds those that depend on the candidate."""

_MAKERS = (
    meaning_cards, keyword_cards, glossary_cards, term_cards, change_cards, cloze_cards,
    order_cards, example_cards, situation_cards, definition_cards, ruling_cards, exam_cards,
    policy_cards, written_cards,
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
    """If the syllabus has it, its topic and its levels are among them."""
    topic: str

    @property
    def family(self) -> str:
        """Two cards of one family could answer each other."""
        card = self.card
        if card.situation:
            return card.situation.question
        if card.kind is Kind.POLICY:
            # One section of policy covers many unrelated calls.
            return card.family or card.subject
        if card.kind is Kind.CLOZE and card.key[-1].isalpha():
            return parent_of(card.key) or card.key
        return card.family or card.key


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
    every = sorted([*cards, *mentor_cards(material)], key=lambda c: (book_of(c.key), order(c.key)))
    entries = (_entry(material, card) for card in every)
    return Deck(material, tuple({entry.ids[0]: entry for entry in entries}.values()))


def learned_from(card: Card) -> str:
    """What a candidate learns from a card besides its rules, whatever their language."""
    if card.kind in (Kind.POLICY, Kind.QUESTION, Kind.MENTOR):
        texts = [card.story, card.prompt, *card.options[:1]]
    else:
        texts = [card.answer]
    return "\n".join(text.english or text.french for text in texts if text)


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
    texts = [material.text_of(key) for key in card.rules]
    if card.kind is Kind.EXAMPLE:
        texts.append(card.prompt.english)
    if learned := learned_from(card):
        texts.append(learned)
    ids = tuple(f"{prefix}{card.kind}:{name}" for name in names)
    wording = wording_of("\n".join(texts))[:8]
    topic = card.topic or syllabus().topic_of(material.name_of(card.key))
    levels = syllabus().levels_of(card, ids[0], topic, list(map(material.name_of, card.rules)))
    paths = (*_paths(material, card), *([topic, *levels] if levels else []))
    heading = "" if book_of(card.key) else material.heading_of(card.key)
    return Entry(card, ids, wording, heading, paths, topic)


def _paths(material: Material, card: Card) -> tuple[str, ...]:
    if card.kind in (Kind.TO_FRENCH, Kind.TO_ENGLISH):
        return ("vocabulary",)
    if card.kind is Kind.MENTOR:
        return ("mentors",)
    if book_of(card.key):
        return ()
    name = material.name_of(card.key)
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
