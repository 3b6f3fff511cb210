"""A study card in one language, for the site and for Anki."""

from collections.abc import Sequence
from typing import NamedTuple

from arbitre.engine.citing.events import Event
from arbitre.policy.crossing import graph_of
from arbitre.study.cards import Author, Card, Fate, Kind, Shown, Text
from arbitre.study.deck import Entry
from arbitre.study.material import Material
from arbitre.study.sections import penalty_in_both
from arbitre.study.situations.asking import NAMES
from arbitre.study.situations.situation import Fact
from arbitre_site.language.narration import narrate, word_fact
from arbitre_site.language.strings import Strings, strings
from arbitre_site.language.titles import title_of

Worded = tuple[str, ...]
"""A text, the language that it is in, and then any official English that it stands for."""

_OF_THE_RULES = (Kind.CLOZE, Kind.KEYWORD, Kind.EXAMPLE, Kind.CHANGE)
_CREDITS = {
    Kind.ORDER: "study.our-labels",
    Kind.RULING: "rulings.credit",
    Kind.EXAM: "study.exam-credit",
    Kind.QUESTION: "study.policy-credit",
    Kind.POLICY: "study.policy-credit",
}


class ShownFace(NamedTuple):
    """A Magic card in a question. A real one keeps its English beside any French."""

    name: Worded
    cost: str
    type: Worded
    text: Worded
    stats: str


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
    """Each event or each step of the explanation, with the numbers of its rules."""
    prompt_mark: str = ""
    """Whose French the question is in, or why it is in English."""
    answer_mark: str = ""
    story: Worded | None = None
    shown: Sequence[ShownFace] = ()
    shown_mark: str = ""
    mistakes: Sequence[str] = ()
    """What leads to each option after the first."""
    warning: str = ""
    """Why a mentor's answer may no longer hold."""


class SectionFace(NamedTuple):
    """A section of policy that a card cites."""

    title: str
    """With its penalty, if it has one."""
    text: Worded
    mark: str


def face_of(material: Material, entry: Entry, t: Strings) -> Face:
    """The frame is in the reader's language. So are the rules, if current French has them."""
    card, language = entry.card, t.language
    release = card.release and t.edition(card.release)
    ask = t(f"study.ask-{card.kind}", edition=release, by=card.author)
    if found := card.situation:
        facts = {n: f if isinstance(f, int) else _word(f, t) for n, f in found.facts.items()}
        question = t(f"situation.{found.question}", **facts)
        words = [_word(option, t) for option in found.options]
        options: list[Worded] = [(word[:1].upper() + word[1:], language) for word in words]
        trace = [_step(event, language) for event in found.trace]
        return Face(ask, "", (question, language), options, None, t("study.by-engine"), trace)
    topic, credit = "", t(_CREDITS[card.kind]) if card.kind in _CREDITS else ""
    if card.author:
        credit = t("study.by-mentor", by=card.author)
    if card.kind in (Kind.CLOZE, Kind.CHANGE) and entry.heading:
        topic = title_of(material.graph, material.edition, entry.heading).text(language)
    if card.kind in (Kind.TO_FRENCH, Kind.TO_ENGLISH):
        sources = ", ".join(
            t("study.french-cards") if name == "French cards" else name for name in card.attested_by
        )
        credit = t("study.attested", sources=sources) if sources else t("study.by-model")
    options = [worded(material, option, t) for option in card.options]
    answer = worded(material, card.answer, t) if card.answer else None
    prompt, mark = (
        worded(material, card.prompt, t),
        mark_of(material, t, card.prompt, *card.options),
    )
    if card.kind in _OF_THE_RULES and prompt[1] != language:
        mark = t("study.in-english")
    elif card.author and prompt[1] != language:
        mark = t("study.other-language")
    answer_mark = mark_of(material, t, card.answer) if card.answer else ""
    trace = [(each.text.read_in(language)[0], list(each.rules)) for each in card.explanation]
    cards = {"real" if each.is_real else "described" for each in card.shown}
    return Face(
        *(ask, topic, prompt, options, answer, credit, trace, mark, answer_mark),
        story=card.story.read_in(language) if card.story else None,
        shown=[_shown(each, language) for each in card.shown],
        shown_mark=" ".join(t(f"study.{kind}-cards") for kind in sorted(cards)),
        mistakes=[each.read_in(language)[0] for each in card.mistakes],
        warning=_warning(card, t),
    )


def section_face(material: Material, key: str, t: Strings) -> SectionFace:
    """The library's text, or the note that stands in for a document that it lacks."""
    graph, text = graph_of(material.graph, key), material.in_both(key)
    title = title_of(graph, graph.edition(), key).text(t.language)
    if penalty := penalty_in_both(graph, key).read_in(t.language)[0]:
        title = t("study.with-penalty", title=title, penalty=penalty)
    read = text.read_in(t.language)
    if graph.is_primer:
        return SectionFace(title, read, t("study.section-note"))
    if read[1] == "en":
        return SectionFace(title, read, t.edition(graph.latest))
    mark = f"{t.edition(graph.latest)} · {_credit(text.french_by or Author(), t)}"
    return SectionFace(title, (*read, text.english), mark)


def _warning(card: Card, t: Strings) -> str:
    doubts = [
        t(f"study.cited-{each.fate}", rule=t.key(each.key), edition=t.edition(each.edition))
        for each in card.citations
        if each.fate is not Fate.CURRENT
    ]
    return " ".join([t("study.doubtful"), *doubts]) if doubts else ""


def _shown(card: Shown, language: str) -> ShownFace:
    def with_english(text: Text) -> Worded:
        read = text.read_in(language)
        return (*read, text.english) if card.is_real and read[0] != text.english else read

    name, text = with_english(card.name), with_english(card.text)
    return ShownFace(name, card.cost, card.type.read_in(language), text, card.stats)


def worded(material: Material, text: Text, t: Strings) -> Worded:
    """French that stands for the rules comes with their English, which alone has authority."""
    read = text.read_in(t.language)
    return (*read, text.english) if mark_of(material, t, text) else read


def mark_of(material: Material, t: Strings, *texts: Text) -> str:
    """Who stands behind the French of these texts. All of the primer is marked as a whole."""
    if t.language != "fr" or material.graph.is_primer:
        return ""
    authors = dict.fromkeys(text.french_by for text in texts if text.french)
    return " ".join(_credit(by, t) for by in authors if by)


def _credit(by: Author, t: Strings) -> str:
    who = "translator" if by.is_translator else "person" if by.name else "model"
    return t(f"study.by-{who}", by=by.name)


def _word(fact: Fact, t: Strings) -> str:
    if isinstance(fact, str) and f"situation.{fact}" in strings(t.language):
        return t(f"situation.{fact}")
    return word_fact(fact, t.language, NAMES)


def _step(event: Event, language: str) -> tuple[str, list[str]]:
    return narrate(event, language, NAMES), list(dict.fromkeys(r.key for r in event.references))
