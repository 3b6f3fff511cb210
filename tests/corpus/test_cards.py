"""Files of cards, as they are read, replaced and refused."""

import bz2
import gzip
import io
import json
import lzma
import sqlite3
import zipfile

import pytest

from arbitre_corpus.cards import printings, unpacking
from arbitre_corpus.cards.adding import add_cards
from arbitre_corpus.cards.model import Face, Printed, Ruling
from arbitre_corpus.cards.recognising import is_for_cards
from arbitre_corpus.cards.store import CardStore
from arbitre_corpus.errors import ArbitreError
from tests.pocket_cards import FACES, atomic, face, lines, scryfall_card, scryfall_ruling


@pytest.fixture
def store(tmp_path):
    return CardStore(tmp_path / "my library #1?")


@pytest.fixture
def add(store, tmp_path):
    def add(data, name="download"):
        (tmp_path / name).write_bytes(data)
        return add_cards(store, str(tmp_path / name))

    return add


def zipped(data, name="cards.json"):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return packed.getvalue()


def rulings(store):
    return [ruling.text for ruling in store.card("Marsh Heron").rulings]


SAVED = [
    bytes,
    gzip.compress,
    lzma.compress,
    bz2.compress,
    zipped,
    lambda data: data.decode().encode("utf-8-sig"),
    lambda data: data.decode().encode("utf-16"),
    lambda data: json.dumps(json.loads(data), indent=2, sort_keys=True).encode(),
]


@pytest.mark.parametrize("saved", SAVED)
def test_a_file_gives_the_same_cards_however_it_was_saved(store, add, tmp_path, saved):
    assert add(saved(atomic())).source.cards == 11
    assert is_for_cards(str(tmp_path / "download"))
    heron = store.card("Marsh Heron")
    assert heron.faces == (
        Face(
            "Marsh Heron",
            "{1}{U}",
            "Creature — Bird",
            FACES[0]["text"],
            "1/2",
            Printed("Héron des marais", "", "Vol"),
        ),
    )
    assert [ruling.date for ruling in heron.rulings] == ["2030-01-01", "2031-02-03"]
    split = store.card("Ebb // Flood")
    assert [each.french.name for each in split.faces] == ["Reflux", "Crue"]
    assert split.rulings == (Ruling("2030-01-01", "Pick a half."),)


@pytest.mark.parametrize("data", [b"{\\rtf1 100.1.", b"[1] 100.1. A", zipped(b"{}", "a.xml"), b""])
def test_rules_are_not_taken_for_cards(tmp_path, data):
    (tmp_path / "rules").write_bytes(data)
    assert not is_for_cards(str(tmp_path / "rules"))


def test_a_set_has_one_card_for_its_printings_and_no_tokens(store, add):
    melds = face("Left // Whole", "Creature", layout="meld", faceName="Left")
    cards = [{**FACES[0], "foreignData": []}, FACES[0], melds]
    add(json.dumps({"data": {"cards": cards, "tokens": [FACES[1]], "name": "A set"}}).encode())
    assert [(card.name, card.faces[0].french.name) for card in store.cards()] == [
        ("Left", ""),
        ("Marsh Heron", "Héron des marais"),
    ]


@pytest.mark.parametrize(
    "write",
    [
        lambda records: lines(*records),
        lambda records: json.dumps(records).encode(),
        lambda records: json.dumps({"object": "list", "data": records}).encode(),
    ],
)
def test_scryfall_s_printings_make_one_card(store, add, write):
    heron = scryfall_card("Marsh Heron", oracle_text="Flying")
    records = [
        heron | {"oracle_id": "a playtest card", "set_type": "funny", "oracle_text": "Honk"},
        heron,
        heron | {"lang": "fr", "printed_name": "Héron"},
        scryfall_card("Bird", layout="token"),
    ]
    assert add(write(records)).skipped == 1
    assert [card.faces for card in store.cards()] == [
        (Face("Marsh Heron", text="Flying", french=Printed("Héron")),)
    ]


def test_a_colour_indicator_is_kept_from_either_source(store, add):
    add(lines(scryfall_card("Marsh Heron", color_indicator=["G", "U", 7])))
    assert store.card("Marsh Heron").faces[0].indicator == "UG"
    add(json.dumps({"data": {"Ghost": [face("Ghost", "Creature", colorIndicator=["B"])]}}).encode())
    assert store.card("Ghost").faces[0].indicator == "B"


@pytest.mark.parametrize("order", [1, -1])
def test_scryfall_s_two_files_come_in_either_order(store, add, order):
    remark = scryfall_ruling("Marsh Heron", "Ours.", source="scryfall")
    files = [
        lines(scryfall_card("Marsh Heron")),
        lines(scryfall_ruling("Marsh Heron", "A"), remark),
    ]
    assert [add(data).replaced for data in files[::order]] == [(), ()]
    assert rulings(store) == ["A"]


def test_a_later_file_replaces_the_earlier_of_its_kind(store, add):
    add(atomic(), "first")
    assert not add(atomic()).changed
    add(lines(scryfall_ruling("Marsh Heron", "A")))
    add(lines(scryfall_ruling("Marsh Heron", "B")), "rulings")
    assert rulings(store) == ["B"]
    assert [source.name for source in add(atomic(FACES[:1])).replaced] == ["first", "rulings"]
    assert rulings(store) == ["It is a bird.", "It may <b>wade</b>."]
    assert {name.card for name in store.names()} == {"Marsh Heron"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (atomic()[:-1], "cut short"),
        (lzma.compress(atomic())[:-9], "cut short"),
        (gzip.compress(atomic())[:-4], "cut short"),
        (zipped(atomic())[:-30], "cut short"),
        (lines(scryfall_card("A"), scryfall_card("B"))[:-5], "cut short"),
        (b"", "empty"),
        (b"<html>Not found</html>", "not a file of cards"),
        (b'{"data": {"a": [{"name": "b"}], "c": 1}}', "not a file of cards"),
        (b'[{"name": "Pikachu"}, 3]', "not a file of cards"),
        (b"[]", "not a file of cards"),
        (b"[" * 5000, "nested"),
        (zipped(b"", "a.txt"), "0 JSON files"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_named_and_changes_nothing(store, add, data, cause):
    add(atomic(FACES[:2]))
    before = store.path.read_bytes()
    with pytest.raises(ArbitreError, match=f"^bad.json: .*{cause}"):
        add(data, "bad.json")
    assert store.path.read_bytes() == before


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [
        (unpacking, "MAX_BYTES", 100),
        (unpacking, "MAX_BYTES", 2000),
        (unpacking, "MAX_RECORD_BYTES", 100),
        (printings, "MAX_CARDS", 5),
    ],
)
def test_a_file_past_a_limit_is_refused(store, add, monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)
    with pytest.raises(ArbitreError, match="the limit of"):
        add(gzip.compress(atomic()))
    assert not store.path.parent.exists()


def test_a_damaged_database_says_so_and_is_mended_by_adding(store, add):
    add(atomic())
    store.path.write_bytes(store.path.read_bytes()[:5000])
    with pytest.raises(ArbitreError, match="add them again"):
        store.card("Marsh Heron")
    assert add(atomic()).changed
    assert len(rulings(store)) == 2


def test_a_later_format_is_left_alone(store, add):
    add(atomic())
    sqlite3.connect(store.path).execute("PRAGMA user_version = 2").connection.close()
    with pytest.raises(ArbitreError, match="later version"):
        add(atomic(FACES[:1]))


@pytest.mark.parametrize(
    ("name", "counts", "card", "french"),
    [
        ("mtgjson-real-ELD.json.xz", (286, 264, 924), "Bonecrusher Giant // Stomp", "Piétineur"),
        ("scryfall-real-sample.json", (48, 1, 0), "Sylvan Library", "Bibliothèque sylvestre"),
    ],
)
def test_real_files(shared, store, name, counts, card, french):
    assert add_cards(store, str(shared / "corpus/cards" / name)).source[-3:] == counts
    assert store.card(card).faces[-1].french.name == french
