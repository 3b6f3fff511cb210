"""A study card in one language, for the site and for Anki."""

from typing import NamedTuple

from arbitre.engine.citing.events import Event
from arbitre.study.cards import Kind
from arbitre.study.deck import Entry
from arbitre.study.material import Material
from arbitre.study.situations.asking import NAMES
from arbitre.study.situations.situation import Fact
from arbitre_site.language.narration import narrate, word_fact
from arbitre_site.language.strings import Strings, strings
from arbitre_site.language.titles import title_of

Worded = tuple[str, str]
"""A text and the language that it is in."""


class Face(NamedTuple):
    """All that a card says, as plain text."""

    ask: str
    topic: str
    """Blank where the title above the rule would give the answer away."""
    prompt: Worded
    options: list[Worded]
    answer: Worded | None
    credit: str
    trace: list[tuple[str, list[str]]]
    """Each event, with the numbers of its rules."""


def face_of(material: Material, entry: Entry, t: Strings) -> Face:
    """The frame is in the reader's language. A rule is too, if its translation is current."""
    card, language = entry.card, t.language
    ask = t(f"study.ask-{card.kind}", edition=card.release and t.edition(card.release))
    if found := card.situation:
        facts = {n: f if isinstance(f, int) else _word(f, t) for n, f in found.facts.items()}
        question = t(f"situation.{found.question}", **facts)
        words = [_word(option, t) for option in found.options]
        options = [(word[:1].upper() + word[1:], language) for word in words]
        trace = [_step(event, language) for event in found.trace]
        return Face(ask, "", (question, language), options, None, t("study.by-engine"), trace)
    topic = credit = ""
    if card.kind in (Kind.CLOZE, Kind.CHANGE) and entry.heading:
        topic = title_of(material.graph, material.edition, entry.heading).text(language)
    if card.kind in (Kind.TO_FRENCH, Kind.TO_ENGLISH):
        sources = ", ".join(card.attested_by)
        credit = t("study.attested", sources=sources) if sources else t("study.our-french")
    if card.kind is Kind.ORDER:
        credit = t("study.our-labels")
    options = [option.read_in(language) for option in card.options]
    answer = card.answer.read_in(language) if card.answer else None
    return Face(ask, topic, card.prompt.read_in(language), options, answer, credit, [])


def _word(fact: Fact, t: Strings) -> str:
    if isinstance(fact, str) and f"situation.{fact}" in strings(t.language):
        return t(f"situation.{fact}")
    return word_fact(fact, t.language, NAMES)


def _step(event: Event, language: str) -> tuple[str, list[str]]:
    return narrate(event, language, NAMES), list(dict.fromkeys(r.key for r in event.references))
