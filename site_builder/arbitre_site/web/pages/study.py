"""The study aid: its pages, and the cards as `assets/js/study/deck.js` reads them."""

from collections import defaultdict
from collections.abc import Iterator

from arbitre.cards.held import cards_version
from arbitre.policy.shelf import policy_version
from arbitre.study.cards import Kind
from arbitre.study.deck import Deck, Entry, deck_of, learned_from
from arbitre.study.mentors.asking import questions_of
from arbitre.study.syllabus import sort_of, syllabus
from arbitre_corpus.cache import digest_of
from arbitre_corpus.numbers import book_of, chapter_of
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.language.study_cards import face_of, section_face
from arbitre_site.language.titles import title_of
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.shards import shard_of
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.syllabus import topic_views

_EXAM_SHARDS = 64


def parts(site: Site) -> Iterator[Part]:
    """A small index lists the cards. What they say is fetched a file at a time."""
    graph = site.graph
    held = graph.version, policy_version(graph), cards_version(graph), repr(questions_of(graph))
    yield Part("study", lambda: _files(site), digest_of(*held), is_long=True)


def _files(site: Site) -> Iterator[File]:
    deck = deck_of(site.graph)
    yield json_file("study/index.json", _index(site, deck))
    sections = sorted({key for e in deck.entries for key in e.card.rules if book_of(key)})
    for t in map(Strings, LANGUAGES):
        faces: dict[str, dict[str, object]] = defaultdict(dict)
        for entry in deck.entries:
            faces[_shelf(entry)][entry.ids[0]] = _face(deck, entry, t)
        faces["sections"] = {
            key: [*section_face(deck.material, key, t), deck.material.text_of(key)]
            for key in sections
        }
        faces["titles"] = {
            key: title_of(site.graph, site.latest, key).text(t.language)
            for key in (*site.latest.titles, *deck.material.keywords)
        }
        for shelf, held in faces.items():
            yield json_file(f"study/{t.language}-{shelf}.json", held)
        context = {
            "outline": site.outline,
            "earlier": site.graph.lineage.routes.chain[-2::-1],
            "syllabus": syllabus(),
            "syllabus_topics": topic_views(deck, t),
            "has_mentors": any("mentors" in entry.paths for entry in deck.entries),
        }
        for name in ("study", "exam", "syllabus"):
            yield site.page(t, f"{name}.html", f"{name}.html", t(f"{name}.title"), **context)


def _index(site: Site, deck: Deck) -> dict[str, object]:
    names = deck.material.names
    cards = [
        [
            *(e.ids, e.card.key, e.wording, " ".join(e.paths), _is_marked(e), e.card.rules),
            *(e.topic, sort_of(e.card), e.family),
        ]
        for e in deck.entries
    ]
    return {
        "cards": cards,
        "moved": {name: key for key in names for name in names[key] if name != key},
        "kept": " ".join(key for key in names if key in names[key] and key in site.latest.rules),
        "weights": {id_: topic.weights for id_, topic in syllabus().topics.items()},
        "shares": syllabus().shares,
        "shards": _EXAM_SHARDS,
    }


def _shelf(entry: Entry) -> str:
    """The file that holds a card. Exam questions are too long to share their chapter's."""
    if entry.card.kind is Kind.EXAM:
        return f"exam-{shard_of(entry.family, _EXAM_SHARDS)}"
    return book_of(entry.card.key) or chapter_of(entry.card.key) or "0"


def _is_marked(entry: Entry) -> int:
    """Whether the page can tell a right answer by itself, as an exam must."""
    return int(bool(entry.card.options or entry.card.situation))


def _face(deck: Deck, entry: Entry, t: Strings) -> dict[str, object]:
    card = entry.card
    fields = face_of(deck.material, entry, t)._asdict() | {
        "changes": [{"kind": piece.kind, "text": piece.text} for piece in card.changes],
        "table": card.situation and card.situation.table,
        "board": card.board,
        "defined": learned_from(card),
    }
    return {name: value for name, value in fields.items() if value}
