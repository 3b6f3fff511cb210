"""The search index is derived data: lost, damaged or raced for, it gives the same answers."""

import json
import random
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from arbitre import open_graph
from arbitre.search import export, search, whoosh_store
from tests.pocket_rules import FIRST, SECOND, THIRD, stock


@pytest.fixture
def library(arbitre):
    return stock(arbitre, FIRST, SECOND, french=True).library


def ask(library, **options):
    return search(open_graph(library), "ferry passengers", **options)


def test_an_index_is_built_once(library, monkeypatch):
    expected = ask(library)
    monkeypatch.delattr(whoosh_store, "_build")
    assert ask(library) == expected != []


def test_a_damaged_index_is_never_believed(library, monkeypatch):
    expected = ask(library)
    [path] = library.rglob("search/*.zip")
    whole = path.read_bytes()
    files = whoosh_store._build(open_graph(library), SECOND)
    monkeypatch.setattr(whoosh_store, "_build", lambda *_: dict(files))
    chance = random.Random(1)
    # The zip's own directory, which no checksum covers, is at the end.
    spots = chance.sample(range(len(whole)), 10) + chance.sample(range(-300, -1), 50)
    flipped = [whole[:at] + bytes([whole[at] ^ 0x29]) + whole[at + 1 :] for at in spots]
    for damaged in [b"", whole[: len(whole) // 2], *flipped]:
        path.write_bytes(damaged)
        assert ask(library) == expected


def test_a_cache_that_cannot_be_written_costs_only_time(library):
    expected = ask(library, history=True)
    folder = open_graph(library).corpus.cache.folder / "search"
    shutil.rmtree(folder)
    folder.write_text("a file where the folder should be")
    assert ask(library, history=True) == expected


def test_two_processes_build_at_once(arbitre, library):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: arbitre.json("search", "ferry"), range(2))
    assert first == second == arbitre.json("search", "ferry") != []


def test_a_new_edition_gives_what_a_fresh_start_would(arbitre, library):
    export.browser_files(open_graph(library))
    ask(library, history=True)
    stock(arbitre, THIRD)
    assert {hit.last for hit in ask(library, history=True)} == {SECOND, THIRD}
    kept = export.browser_files(open_graph(library))
    shutil.rmtree(open_graph(library).corpus.cache.folder)
    assert export.browser_files(open_graph(library)) == kept


def test_a_large_table_is_exported_in_parts(library, monkeypatch):
    def texts(files):
        files = dict(files)
        names = json.loads(files["index.json"])["shelves"]["history"]["texts"]
        return [json.loads(files[name]) for name in names]

    [whole] = texts(export.browser_files(open_graph(library)))
    shutil.rmtree(open_graph(library).corpus.cache.folder)
    monkeypatch.setattr(export, "_PART_SIZE", 300)
    parts = texts(export.browser_files(open_graph(library)))
    assert len(parts) > 1
    assert [text for part in parts for text in part] == whole


def test_a_corrected_term_is_found(library):
    assert search(open_graph(library), "falot") == []
    (library / "corrections.toml").write_text(
        'version = 1\nby = "Lyon"\n[[term]]\nenglish = "Lantern"\nfrench = "Falot"\n'
    )
    assert search(open_graph(library), "falot")[0].number == "100.2"


def test_a_translation_is_found_where_the_users_own_links_carry_it(library):
    def numbers():
        return [hit.number for hit in search(open_graph(library), "velours")]

    assert numbers() == ["100.1"]
    (library / "links.toml").write_text(
        f'version = 1\n[[links]]\nold_edition = "{FIRST}"\nnew_edition = "{SECOND}"\n'
        'reason = "Both open the day."\nrules."100.1" = ["100.2"]\n'
    )
    assert numbers() == ["100.2"]
