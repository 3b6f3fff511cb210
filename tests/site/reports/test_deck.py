"""`arbitre deck`, read back as Anki reads it."""

import sqlite3
import zipfile
from contextlib import closing
from io import BytesIO
from typing import NamedTuple

import pytest

from arbitre.study.deck import deck_of
from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.out_file import write_out
from arbitre_site.language.strings import Strings
from arbitre_site.reports.anki import package
from tests.kb.rulebooks import FERRY, graph_of
from tests.shared_cache import warmed

FULL = "If a ferry is full of sheep when the evening bell rings, it sails without them."


class Note(NamedTuple):
    guid: str
    modified: int
    tags: str
    fields: str


def notes(deck):
    with (
        zipfile.ZipFile(BytesIO(deck)) as archive,
        closing(sqlite3.connect(":memory:")) as database,
    ):
        database.deserialize(archive.read("collection.anki2"))
        rows = database.execute("select guid, mod, tags, flds from notes").fetchall()
    return {row[3].split("\x1f")[2]: Note(*row) for row in rows}


def packaged(graph, only=""):
    deck = deck_of(graph)
    entries = [entry for entry in deck.entries if entry.ids[0].startswith(only)]
    return package(deck.material, entries, Strings("en"))


def test_a_primer_deck_is_french_unofficial_tagged_and_the_same_each_time(arbitre, tmp_path):
    warmed(arbitre.library)
    for name in ("a.apkg", "b.apkg"):
        arbitre.succeed("deck", "--out", tmp_path / name, "--lang", "fr", "--topic", "807")
    first, second = ((tmp_path / name).read_bytes() for name in ("a.apkg", "b.apkg"))
    assert first == second
    found = notes(first).values()
    assert len(found) > 10
    assert all("section::807" in note.tags and "non officiel" in note.fields for note in found)


def test_an_unknown_topic_names_the_known_ones(arbitre, tmp_path):
    warmed(arbitre.library)
    result = arbitre("deck", "--out", tmp_path / "a.apkg", "--topic", "dragons")
    assert result.returncode == 1
    assert "keywords" in result.stderr
    assert not (tmp_path / "a.apkg").exists()


def test_a_renumbered_note_keeps_its_id_and_is_newer(real_graph, tmp_path):
    old, new = (
        notes(
            packaged(graph_of(tmp_path / id_, real_graph.edition(id_).document), "meaning:701.22")
        )
        for id_ in ("2025-04-04", "2026-08-07")
    )
    before, after = old["meaning:701.22"], new["meaning:701.22"]
    assert before.guid == after.guid
    assert before.modified < after.modified
    assert ("701.22a" in before.fields, "701.22a" in after.fields) == (False, True)


@pytest.mark.slow
def test_what_anki_would_act_on_stays_text(tmp_path):
    hostile = FULL.replace("sheep", "<i>sheep</i> [sound:a.mp3] \x1f\x1b[31m")
    deck = packaged(graph_of(tmp_path, FERRY | {"101.3": hostile}))
    (fields,) = (note.fields for note in notes(deck).values() if "sheep" in note.fields)
    assert "&lt;i&gt;sheep" in fields
    assert not any(raw in fields for raw in ("<i>", "[sound", "\x1b"))
    assert fields.count("\x1f") == 2


@pytest.mark.parametrize(("out", "cause"), [(".", "is a folder"), ("file/a", "is not a folder")])
def test_an_out_that_cannot_be_a_file_names_the_cause(tmp_path, out, cause):
    (tmp_path / "file").touch()
    with pytest.raises(ArbitreError, match=cause):
        write_out(tmp_path / out, b"deck")


def test_an_out_that_is_a_link_stays_one(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_out(tmp_path / "link", b"deck")
    assert (tmp_path / "real").read_bytes() == b"deck"
