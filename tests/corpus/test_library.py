"""The library keeps what it is given, and merges the witnesses of an edition."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import Flags
from arbitre_corpus.library import Library
from arbitre_corpus.library.adding import add_bytes
from tests.corpus.rulebooks import ENGLISH, FRENCH, as_text

DATE = ENGLISH.edition


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


def add(library, text, name="rules.txt", **flags):
    return add_bytes(library, text.encode(), name, f"/{name}", Flags(**flags))


def test_opening_a_missing_library_creates_nothing(library):
    assert library.holdings() == ()
    assert not library.folder.exists()


def test_a_cached_document_needs_no_reader(library):
    add(library, as_text(ENGLISH))
    code = (
        "import sys; from arbitre_corpus.library import Library; "
        f"Library(sys.argv[1]).document('{DATE}', 'en'); "
        "print({'bs4', 'httpx', 'arbitre_corpus.reading'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, library.folder]).strip() == b"set()"


def test_the_original_is_kept_and_the_cache_is_disposable(library):
    text = as_text(FRENCH).replace("\n", "\r\n")
    original = library.original(add(library, text).source)
    assert original.read_bytes() == text.encode()
    assert library.document(DATE, "fr") == FRENCH
    next(library.cache.folder.glob("documents/*")).write_bytes(b"junk")
    assert library.document(DATE, "fr") == FRENCH
    shutil.rmtree(library.cache.folder)
    original.write_bytes(b"junk")
    with pytest.raises(ArbitreError, match="add it again"):
        library.document(DATE, "fr")
    assert add(library, text).changed
    assert library.document(DATE, "fr") == FRENCH


def test_adding_again_changes_nothing_unless_the_flags_do(library):
    add(library, as_text(FRENCH), edition="2011-02-04")
    before = library.holdings()
    assert not add(library, as_text(FRENCH), "copy.txt").changed
    assert library.holdings() == before
    add(library, as_text(FRENCH), edition="2010-02-01")
    assert [holding.edition for holding in library.holdings()] == ["2010-02-01"]


def test_the_official_witness_wins_and_only_a_real_difference_is_told(library):
    add(library, as_text(ENGLISH))
    before = library.holdings()[0].digest
    retyped = ENGLISH.rules[0].text.replace("’", "'").rstrip(".")
    add(library, f"100.1. {retyped}\n101.1. It passes right.\n101.2. New.", "fan.txt", edition=DATE)
    (holding,) = library.holdings()
    merged = library.document(DATE, "en")
    assert merged.rules == ENGLISH.rules
    assert [found.message.split(";")[0] for found in merged.diagnostics] == [
        "fan.txt has another wording of 101.1",
        "fan.txt alone has 101.2",
    ]
    assert [(w.name, w.official) for w in holding.witnesses] == [
        ("rules.txt", True),
        ("fan.txt", False),
    ]
    assert holding.digest != before


def test_saved_pages_merge_into_one_translation(library):
    for section in ("807", "800", "801"):
        page = (
            f"<p>VF : 04/02/2011</p><h1>{section}. Titre</h1><p>{section}.1. Le joueur passe.</p>"
        )
        add(library, page, f"{section}.html")
    merged = library.document("2011-02-04", "fr")
    assert [rule.number for rule in merged.rules] == ["800.1", "801.1", "807.1"]
    assert (
        merged.extent.numbers == tuple(h.number for h in merged.headings) == ("800", "801", "807")
    )
    assert (library.holdings()[0].rules, merged.diagnostics) == (3, ())


def test_of_equal_witnesses_the_last_added_wins(library):
    add(library, "100.1. Le joueur pase.", edition=DATE)
    add(library, "100.1. Le joueur passe.", edition=DATE)
    assert library.document(DATE, "fr").rules[0].text == "Le joueur passe."


def test_writers_at_once_lose_nothing(library):
    def add_one(number):
        add(Library(library.folder), f"100.{number}. The pebble stays.", edition=DATE)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_one, range(1, 13)))
    assert library.holdings()[0].rules == 12


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 3', '"version": 4', "newer Arbitre"),
        ("]}", "", "damaged"),
        ('"rules": 5', '"rules": null', "damaged"),
        ('"language": "en"', '"language": "../en"', "damaged"),
    ],
)
def test_a_manifest_that_cannot_be_trusted_is_left_as_it_is(library, old, new, cause):
    add(library, as_text(ENGLISH))
    manifest = library.folder / "manifest.json"
    manifest.write_text(changed := manifest.read_text().replace(old, new))
    with pytest.raises(ArbitreError, match=cause):
        add(library, as_text(FRENCH))
    assert manifest.read_text() == changed
