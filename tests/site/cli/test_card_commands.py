"""`card`, and cards in `add`, `remove` and `fetch`, which meets a loopback server alone."""

import gzip
import hashlib
import json
import lzma

import pytest
from typer.testing import CliRunner

from arbitre_corpus.cards import fetching
from arbitre_corpus.cards.store import CardStore
from arbitre_site.cli.app import app
from tests.pocket_cards import FACES, atomic, face, lines, scryfall_card, scryfall_ruling, stocked
from tests.site.loopback import edition_of


@pytest.fixture
def library(tmp_path):
    return tmp_path / "library"


@pytest.fixture
def run(library):
    return lambda *words: CliRunner().invoke(app, [*map(str, words), "--library", str(library)])


@pytest.fixture
def publishers(server, monkeypatch):
    monkeypatch.setattr(fetching, "MTGJSON", f"{server.url}/Atomic.json.xz")
    monkeypatch.setattr(fetching, "SCRYFALL", f"{server.url}/bulk")
    packed, kinds = lzma.compress(atomic()), ("oracle_cards", "rulings")
    listed = [{"type": kind, "jsonl_download_uri": f"{server.url}/{kind}"} for kind in kinds]
    server.answers |= {
        "/Atomic.json.xz": [packed],
        "/Atomic.json.xz.sha256": [hashlib.sha256(packed).hexdigest().encode() + b"\n"],
        "/bulk": [json.dumps({"data": listed}).encode()],
        "/oracle_cards": [gzip.compress(lines(scryfall_card("Teal")))],
        "/rulings": [gzip.compress(lines(scryfall_ruling("Teal", "It dabbles.")))],
    }
    return server


def test_the_json_of_a_card_with_the_primer_alone(run, library):
    stocked(library)
    sheet = json.loads(run("card", "héron", "des", "marais", "--json").stdout)
    assert (sheet["name"], sheet["match"], sheet["primer"]) == ("Marsh Heron", "exact", True)
    assert sheet["faces"][0]["cost"] == "{1}{U}"
    assert sheet["faces"][0]["french"] == {"name": "Héron des marais", "type": None, "text": "Vol"}
    assert sheet["rulings"][0] == {"date": "2030-01-01", "text": "It is a bird."}
    assert sheet["rules"][0] == "702.9"


def test_what_the_engine_cannot_read_is_named_and_counted(run, library):
    assert "arbitre fetch --cards" in str(run("coverage", "--cards").exception)
    odd = face("Odd Elf", "Creature — Elf", "Reach\nHum a tune.", edhrecRank=1)
    stocked(library, atomic([odd, face("Plain Elf", "Creature — Elf", "Reach")]))
    assert json.loads(run("card", "Odd Elf", "--json").stdout)["unread"] == ["Hum a tune."]
    assert json.loads(run("coverage", "--cards", "--json").stdout) == [
        {"name": "Odd Elf", "read": False},
        {"name": "Plain Elf", "read": True},
    ]
    assert "Cards wholly read: 1 of 2 (50.0%)" in run("coverage", "--cards").stdout


def test_doubt_is_told(run, library):
    assert "arbitre fetch --cards" in str(run("card", "Odile").exception)
    stocked(library)
    assert "Odile, Fen Widow; Odile, Reed Queen." in str(run("card", "Odile").exception)
    guessed = run("card", "Marsh Hreon", "--lang", "fr")
    assert "this is a guess: Marsh Heron" in guessed.stderr
    assert "not Oracle text" in guessed.stdout
    assert "Vol (Flying)" in guessed.stdout


@pytest.mark.parametrize("name", ["cards", "Atomic.json", "{folder}/Atomic.json", "{folder}"])
def test_cards_come_and_go_beside_the_rules(run, library, tmp_path, name):
    folder = tmp_path / "downloads"
    folder.mkdir()
    (folder / "Atomic.json").write_bytes(atomic())
    (folder / "settings.json").write_text('{"theme": "dark"}')
    (tmp_path / "rules.txt").write_bytes(edition_of(2031))
    run("add", tmp_path / "rules.txt")
    manifest = (library / "manifest.json").read_bytes()
    assert "Added Atomic.json (11 cards, 5 with French, 3 rulings)" in run("add", folder).stdout
    assert run("card", "Ebb").exit_code == 0
    assert run("remove", name.format(folder=folder)).stdout == "Removed Atomic.json\n"
    assert not CardStore(library).path.exists()
    assert (library / "manifest.json").read_bytes() == manifest


def test_a_damaged_database_can_be_removed(run, library):
    stocked(library).path.write_bytes(b"not a database" * 99)
    assert run("remove", "cards").exit_code == 0
    assert "holds nothing" in str(run("remove", "cards").exception)


def test_fetch_downloads_the_cards_alone_and_once(run, publishers):
    told = [json.loads(run("fetch", "--cards", "--json").stdout)["cards"] for _ in range(2)]
    assert [files[0]["changed"] for files in told] == [True, False]
    checksum = "/Atomic.json.xz.sha256"
    assert publishers.asked == [checksum, "/Atomic.json.xz", checksum]


def test_scryfall_stands_in_unless_french_would_be_lost(run, library, publishers):
    publishers.answers["/Atomic.json.xz"] = [b"other bytes"]
    assert run("fetch", "--cards").exit_code == 0
    assert CardStore(library).card("Teal").rulings[0].text == "It dabbles."
    store = stocked(library, atomic(FACES[:1]))
    failed = run("fetch", "--cards")
    assert (failed.exit_code, "does not match its checksum" in failed.stderr) == (1, True)
    assert [card.name for card in store.cards()] == ["Marsh Heron"]


def test_add_takes_an_address(run, library, publishers):
    assert run("add", f"{publishers.url}/Atomic.json.xz").exit_code == 0
    assert CardStore(library).has_cards()
