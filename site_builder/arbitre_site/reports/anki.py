"""The study cards as Anki imports them."""

import csv
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from datetime import UTC, datetime
from hashlib import blake2b
from html import escape
from io import BytesIO, StringIO
from itertools import count
from random import Random
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import genanki

from arbitre.study.cards import Kind
from arbitre.study.deck import Entry
from arbitre.study.material import Material
from arbitre.text.edition_names import age_order
from arbitre_corpus.numbers import book_of, section_of
from arbitre_site.language.narration import object_name
from arbitre_site.language.safe_text import harmless
from arbitre_site.language.strings import Strings
from arbitre_site.language.study_cards import Worded, face_of, mark_of, section_face, worded

# Anki updates a note only while its model keeps this id and these fields.
_MODEL = genanki.Model(
    1807400421,
    "Arbitre",
    fields=[{"name": "Front"}, {"name": "Back"}, {"name": "Id"}],
    templates=[{"name": "Card", "qfmt": "{{Front}}", "afmt": '{{Front}}<hr id="answer">{{Back}}'}],
    css=".card { font: 18px/1.5 sans-serif; max-width: 40em; margin: 1em auto; padding: 0 1em }"
    " small { opacity: 0.75 } p { white-space: pre-line }",
)


def package(material: Material, entries: Iterable[Entry], t: Strings) -> bytes:
    """One deck for a language, so that topics imported one by one add up without doubles."""
    name = _deck_name(material, t)
    deck = genanki.Deck(int(blake2b(name.encode(), digest_size=4).hexdigest(), 16), name)
    for entry in entries:
        deck.add_note(_note(material, entry, t))
    return _packed(deck, _modified(material))


def text_file(material: Material, entries: Iterable[Entry], t: Strings) -> bytes:
    """The same notes without tags: no other import of Anki's leaves the user's tags alone."""
    headers = {
        "separator": "tab",
        "html": "true",
        "notetype": _MODEL.name,
        "deck": _deck_name(material, t),
        "guid column": "1",
        "if matches": "update current",
    }
    written = StringIO()
    written.writelines(f"#{name}:{value}\n" for name, value in headers.items())
    notes = (_note(material, entry, t) for entry in entries)
    # Unquoted, an id that opens with # would be read as a comment.
    rows = csv.writer(written, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n")
    rows.writerows([note.guid, *note.fields] for note in notes)
    return written.getvalue().encode()


def _deck_name(material: Material, t: Strings) -> str:
    name = f"Arbitre ({t.language.upper()})"
    return f"{name} · {t('study.primer')}" if material.graph.is_primer else name


def _note(material: Material, entry: Entry, t: Strings) -> genanki.Note:
    section = section_of(entry.card.key).replace(" ", "-") or "text"
    tags = [f"arbitre::{tag}" for tag in (f"section::{section}", *entry.paths)]
    fields = [*_sides(material, entry, t), escape(entry.ids[0])]
    guid = genanki.guid_for("arbitre", t.language, entry.ids[0])
    return genanki.Note(_MODEL, fields, tags=tags, guid=guid)


def _modified(material: Material) -> int:
    """Anki takes a note that is newer than its own. The clock would make each deck differ."""
    day = datetime.fromisoformat(age_order(material.edition.id)[0]).replace(tzinfo=UTC)
    return max(int(day.timestamp()), 1) + len(material.translated) + len(material.noted)


def _packed(deck: genanki.Deck, modified: int) -> bytes:
    """genanki's own writer stamps the archive with the clock, and leaves a temporary file."""
    with closing(sqlite3.connect(":memory:")) as database:
        genanki.Package(deck).write_to_db(database.cursor(), modified, count(modified * 1000))
        database.commit()
        members = {"collection.anki2": database.serialize(), "media": b"{}"}
    written = BytesIO()
    with ZipFile(written, "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return written.getvalue()


def _sides(material: Material, entry: Entry, t: Strings) -> tuple[str, str]:
    card, face = entry.card, face_of(material, entry, t)

    def text(said: Worded, look: str = "span") -> str:
        words, language, *english = said
        mark = "" if language == t.language else f"<small>[{language.upper()}]</small> "
        beneath = "".join(f"<br>{text((each, 'en'))}" for each in english)
        return f'{mark}<{look} lang="{language}">{_plain(words)}</{look}>{beneath}'

    options = list(map(text, face.options))
    shuffled = Random(entry.ids[0]).sample(options, len(options))
    if card.kind is Kind.ORDER and shuffled == options:
        shuffled.reverse()
    front = f"<small>{_plain(' · '.join(filter(None, [face.ask, face.topic])))}</small>"
    if face.warning:
        front += f"<p>⚠ {_plain(face.warning)}</p>"
    if card.situation:
        front += _list("ul", map(_plain, _seats(material, card.situation.table, t)))
    if face.story:
        front += f"<p>{text(face.story)}</p>"
    for name, cost, kind, words, stats in face.shown:
        english = "".join(f' <small lang="en">({_plain(each)})</small>' for each in name[2:])
        line = _plain(" · ".join(filter(None, [cost, kind[0], stats])))
        lines = [text(name[:2], "i") + english, f"<small>{line}</small>", words[0] and text(words)]
        front += f"<p>{'<br>'.join(filter(None, lines))}</p>"
    front += f"<p>{_mark(face.prompt_mark)}{text(face.prompt, 'b')}</p>{_list('ul', shuffled)}"
    answers = [face.answer] if face.answer else face.options[:1]
    if card.kind is Kind.ORDER:
        back = _list("ol", options)
    else:
        back = "".join(f"<p>{_mark(face.answer_mark)}{text(each, 'b')}</p>" for each in answers)
    marks = {"same": "span", "deleted": "del", "inserted": "ins"}
    back += "".join(f"<{marks[p.kind]}>{_plain(p.text)}</{marks[p.kind]}>" for p in card.changes)
    back += _explanation(face.trace, t)
    if face.mistakes:
        wrong = zip(options[1:], face.mistakes, strict=True)
        back += f"<p><b>{_plain(t('study.mistakes'))}</b></p>"
        back += _list("ul", (f"✗ {option}<br>{_plain(mistake)}" for option, mistake in wrong))
    for key in card.rules:
        if book_of(key):
            title, said, mark = section_face(material, key, t)
            back += _folded(
                f"<b>{_plain(t.key(key))}</b> {_plain(title)}", _mark(mark) + text(said)
            )
        else:
            rule = material.in_both(key)
            number = f"<b>{_plain(key)}</b>"
            quoted = _mark(mark_of(material, t, rule)) + text(worded(material, rule, t))
            # A question has its own explanation, which whole rules would bury.
            back += _folded(number, quoted) if card.explanation else f"<p>{number} {quoted}</p>"
    notes = [card.key, "" if book_of(card.key) else t.edition(material.edition.id)]
    notes += [face.shown_mark, face.credit]
    notes += [t("frame.primer")] * material.graph.is_primer
    return front, f"{back}<p><small>{_plain(' · '.join(filter(None, notes)))}</small></p>"


def _explanation(trace: list[tuple[str, list[str]]], t: Strings) -> str:
    steps = [
        _plain(said) + f" <small>({_plain(', '.join(map(t.key, keys)))})</small>" * bool(keys)
        for said, keys in trace
    ]
    is_numbered = sum(bool(keys) for _, keys in trace) > 1
    return _list("ol", steps) if is_numbered else "".join(f"<p>{step}</p>" for step in steps)


def _folded(summary: str, inside: str) -> str:
    return f"<details><summary>{summary}</summary><p>{inside}</p></details>"


def _seats(material: Material, table: Mapping[str, Any], t: Strings) -> list[str]:
    """The table in words, since a deck holds no drawing."""
    lines = [t("table.seats", count=len(table["seats"]))]
    for seat in table["seats"]:
        number = seat["seat"]
        notes = [
            f"{seat['life']} {t('table.life')}" if seat["in_game"] else t("situation.zone-gone")
        ]
        notes += [t("table.team", team=seat["team"])] * bool(seat["team"])
        notes += [t("table.emperor")] * bool(seat["emperor"])
        notes += [
            t("table.marker", number=m["number"], state=t(f"table.{m['state']}"))
            for m in table["markers"]
            if m["seat"] == number
        ]
        for thing in table["objects"]:
            if thing["zone"] == "battlefield" and thing["controller"] == number:
                words = [_keyword(material, keyword, t.language) for keyword in thing["keywords"]]
                size = "/".join(map(str, thing["size"]))
                name = object_name(thing["name"], t.language)
                notes.append(f"{name} {size} {', '.join(words)}".strip())
        lines.append(f"{seat['name']} — {' · '.join(notes)}")
    return lines


def _keyword(material: Material, keyword: str, language: str) -> str:
    return material.named(keyword.replace("-", " "), "ability").read_in(language)[0]


def _mark(words: str) -> str:
    return words and f"<small>{_plain(words)}</small><br>"


def _list(tag: str, items: Iterable[str]) -> str:
    inner = "".join(f"<li>{item}</li>" for item in items)
    return inner and f"<{tag}>{inner}</{tag}>"


def _plain(text: str) -> str:
    """Anki also reads `[sound:…]`, `[latex]` and `\\(` in a field, and splits fields at U+001F."""
    return escape(harmless(text)).replace("[", "&#91;").replace("\\", "&#92;")
