"""The topics of the syllabus, as one library fills them."""

from dataclasses import dataclass

from arbitre.study.deck import Deck
from arbitre.study.syllabus import Topic, syllabus
from arbitre_site.language.strings import Strings
from arbitre_site.language.titles import title_of
from arbitre_site.web import urls


@dataclass(frozen=True, slots=True)
class TopicView:
    """A topic in one language."""

    id: str
    title: str
    about: str
    weights: list[int]
    counts: list[int]
    """Of its cards. Both lists go level by level."""
    reading: list[tuple[str, str]]
    """The address and the name of each text that it covers."""


def topic_views(deck: Deck, t: Strings) -> list[TopicView]:
    """In the syllabus's order."""
    levels = syllabus().levels
    return [
        TopicView(
            topic.id,
            topic.title.read_in(t.language)[0],
            topic.about.read_in(t.language)[0],
            list(topic.weights.values()),
            [sum(e.topic == topic.id and n in e.paths for e in deck.entries) for n in levels],
            _reading(deck, topic, t),
        )
        for topic in syllabus().topics.values()
    ]


def _reading(deck: Deck, topic: Topic, t: Strings) -> list[tuple[str, str]]:
    graph, edition = deck.material.graph, deck.material.edition
    found = [(f"{urls.folder(book)}index.html", t(f"syllabus.{book}")) for book in topic.books]
    for key in filter(None, map(deck.material.key_named, topic.rules)):
        title = title_of(graph, edition, key).text(t.language) if edition.is_title(key) else ""
        found.append((urls.short(key), f"{key} {title}".strip()))
    return found
