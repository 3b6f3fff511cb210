"""The study aid: its two pages, and the cards as `assets/js/study/deck.js` reads them."""

from collections import defaultdict
from collections.abc import Iterator

from arbitre.study.deck import Deck, Entry, deck_of
from arbitre_corpus.numbers import chapter_of
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.language.study_cards import face_of
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site


def parts(site: Site) -> Iterator[Part]:
    """A small index lists the cards. What they say is fetched a chapter at a time."""
    yield Part("study", lambda: _files(site), site.graph.version, is_long=True)


def _files(site: Site) -> Iterator[File]:
    deck = deck_of(site.graph)
    names = deck.material.names
    cards = [
        [e.ids, e.card.key, e.wording, " ".join(e.paths), _is_marked(e), e.card.rules]
        for e in deck.entries
    ]
    moved = {name: key for key in names for name in names[key] if name != key}
    kept = [key for key in names if key in names[key] and key in site.latest.rules]
    yield json_file("study/index.json", {"cards": cards, "moved": moved, "kept": " ".join(kept)})
    earlier = site.graph.lineage.routes.chain[-2::-1]
    for t in map(Strings, LANGUAGES):
        faces: dict[str, dict[str, object]] = defaultdict(dict)
        for entry in deck.entries:
            faces[chapter_of(entry.card.key) or "0"][entry.ids[0]] = _face(deck, entry, t)
        for chapter, held in faces.items():
            yield json_file(f"study/{t.language}-{chapter}.json", held)
        for name in ("study", "exam"):
            title = t(f"{name}.title")
            page = f"{name}.html"
            yield site.page(t, page, page, title, outline=site.outline, earlier=earlier)


def _is_marked(entry: Entry) -> int:
    """Whether the page can tell a right answer by itself, as an exam must."""
    return int(bool(entry.card.options or entry.card.situation))


def _face(deck: Deck, entry: Entry, t: Strings) -> dict[str, object]:
    card = entry.card
    fields = face_of(deck.material, entry, t)._asdict() | {
        "changes": [{"kind": piece.kind, "text": piece.text} for piece in card.changes],
        "table": card.situation and card.situation.table,
        "board": card.board,
        "defined": card.answer and (card.answer.english or card.answer.french),
    }
    return {name: value for name, value in fields.items() if value}
