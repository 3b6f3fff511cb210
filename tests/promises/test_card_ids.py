"""Each rule keeps the name that its study cards were released under."""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from arbitre import open_graph
from arbitre.study.deck import deck_of
from arbitre.study.naming import names_alone
from tests.shared_cache import warmed

# Digests of the names that commit 142ef17 gives.
RELEASED = {
    "1999-04-23": "8a8aee3cea9e522c",
    "2005-08-01": "ba38756d63a42656",
    "2009-07-11": "608b493c86456826",
    "2011-09-30": "4ee98a4d07b27113",
    "2025-11-14": "8325f6884bedd2d1",
    "2026-08-07": "4648a446a9935bb0",
}


@pytest.mark.parametrize("edition", RELEASED)
def test_an_edition_alone_names_its_rules_as_it_did(real_graph, edition):
    names = names_alone(real_graph.lineage.fingerprints(edition))
    of_rules = json.dumps({key: names[key] for key in names if "." in key}, sort_keys=True)
    assert hashlib.sha256(of_rules.encode()).hexdigest()[:16] == RELEASED[edition]


def lost_from(graph, name):
    released = (Path(__file__).parent / f"stored/card-ids-{name}.txt").read_text("utf-8").split()
    return set(released) - {entry.ids[0] for entry in deck_of(graph).entries}


def test_every_released_card_of_the_rules_is_still_made(real_graph):
    assert lost_from(real_graph, "rules") == set()


@pytest.mark.slow
def test_every_released_card_of_the_primer_is_still_made(tmp_path):
    assert lost_from(open_graph(warmed(tmp_path)), "primer") == set()


@pytest.mark.parametrize(
    ("language", "guid", "deck"),
    [("en", "mGu>j~HTOJ", 3797529864), ("fr", "dr8p,^D_}r", 3752723934)],
)
def test_anki_takes_a_new_deck_for_the_released_one(real_arbitre, tmp_path, language, guid, deck):
    out = tmp_path / "deck.apkg"
    real_arbitre.succeed("deck", "--out", out, "--lang", language, "--topic", "807")
    query = "select guid, mid, did from notes join cards on nid = notes.id where flds like ?"
    with ZipFile(out) as archive, closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(archive.read("collection.anki2"))
        assert database.execute(query, ["%cloze:807.4a"]).fetchall() == [(guid, 1807400421, deck)]
