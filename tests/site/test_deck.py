"""`arbitre deck`, read back as Anki reads it."""

import sqlite3
import zipfile
from contextlib import closing

from tests.conftest import Arbitre


def notes(command, out, *options):
    command.succeed("deck", "--out", out, *options)
    with zipfile.ZipFile(out) as package:
        collection = package.extract("collection.anki2", out.parent)
    with closing(sqlite3.connect(collection)) as database:
        rows = database.execute("select guid, tags, flds from notes").fetchall()
    return {fields.split("\x1f")[2]: (guid, tags, fields) for guid, tags, fields in rows}


def test_a_primer_deck_is_french_unofficial_and_tagged(arbitre, tmp_path):
    found = notes(arbitre, tmp_path / "a.apkg", "--lang", "fr", "--topic", "807")
    assert len(found) > 10
    assert all(
        "section::807" in tags and "non officiel" in text for _, tags, text in found.values()
    )


def test_an_unknown_topic_names_the_known_ones(arbitre, tmp_path):
    result = arbitre("deck", "--out", tmp_path / "a.apkg", "--topic", "dragons")
    assert result.returncode == 1
    assert "keywords" in result.stderr
    assert not (tmp_path / "a.apkg").exists()


def test_a_renumbered_note_keeps_its_id_and_markup_stays_text(shared, tmp_path):
    decks = []
    for edition in ("2025-04-04", "2026-08-07"):
        source = tmp_path / f"{edition}.txt"
        text = (shared / "corpus/editions" / source.name).read_bytes()
        source.write_bytes(text.replace(b"Scry N", b"<i>Scry N").replace(b"scry N", b"<i>scry N"))
        command = Arbitre(tmp_path / edition)
        command.succeed("add", source)
        decks.append(notes(command, tmp_path / "a.apkg", "--topic", "keywords")["meaning:701.22"])
    assert decks[0][0] == decks[1][0]
    assert "701.22a" not in decks[0][2]
    assert "701.22a" in decks[1][2]
    assert "&lt;i&gt;scry" in decks[1][2]
