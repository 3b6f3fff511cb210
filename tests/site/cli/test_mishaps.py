"""Whatever befalls `add`, `remove` or `fetch`, the library stays whole for the next run."""

import errno
import os
import random
import shlex
import shutil
import signal
import sys
import threading

import pytest

from arbitre_corpus import catalogue
from arbitre_corpus.flags import Flags
from arbitre_corpus.library import Library, folder, witnesses
from arbitre_corpus.library.adding import add_bytes
from tests.corpus.rulebooks import ENGLISH
from tests.site.forking import run, start
from tests.site.loopback import edition_of

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(os, "fork"), reason="the commands run in forks"),
    pytest.mark.usefixtures("server"),
]

BEFORE = ["2028", "2029"]
AFTER = {"add": [*BEFORE, "2030", "2031"], "fetch": [*BEFORE, "2030", "2031"], "remove": ["2028"]}


@pytest.fixture
def library(tmp_path):
    return stocked(tmp_path / "a library")


@pytest.fixture(params=AFTER)
def words(request, tmp_path):
    (saved := tmp_path / "saved").mkdir()
    for year in (2030, 2031):
        (saved / f"{year}.txt").write_bytes(edition_of(year))
    return request.param, {"add": saved, "fetch": "--all", "remove": "2029.txt"}[request.param]


def stocked(path):
    for year in BEFORE:
        add_bytes(Library(path), edition_of(year), f"{year}.txt", f"/{year}.txt", Flags())
    return path


def years(path):
    """The editions held, each checked in its original and in its text."""
    library = Library(path)
    assert all(library.intact_bytes(source) for source in library.sources())
    editions = [holding.edition for holding in library.holdings()]
    assert all(library.document(edition, "en").rules == ENGLISH.rules for edition in editions)
    return [edition[:4] for edition in editions]


def assert_the_next_run_succeeds(library, words):
    if years(library) != AFTER[words[0]]:
        ending = run(library, *words)
        assert (ending.status, ending.errors) == (0, [])
    assert years(library) == AFTER[words[0]]
    assert not [*library.glob(".*"), *library.glob("originals/.*")]


def failing_writes(library, code, spared):
    """Make the system refuse each new file in the library, but for those named `spared`."""

    def refuse(event, arguments):
        path = str(arguments[0]) if event == "open" and arguments[2] & os.O_CREAT else ""
        if path.startswith(f"{library}/") and not path.startswith(spared):
            raise OSError(code, os.strerror(code))

    spared = tuple(f"{library}/{name}" for name in spared)
    return lambda: sys.addaudithook(refuse)


@pytest.mark.parametrize("sent", [signal.SIGKILL, signal.SIGINT], ids=["kill", "ctrl-c"])
def test_a_signal_at_seeded_random_lines(tmp_path, words, sent):
    chance = random.Random(f"{words[0]} {sent.name}")
    lines = run(stocked(tmp_path / "rehearsal"), *words, watched=True).lines
    # Loops would crowd out the few lines between one write and the next.
    writing = [index for index, line in enumerate(lines) if line.startswith("atomic")]
    for index in {*chance.sample(writing, 4), *chance.sample(range(len(lines)), 2)}:
        library = stocked(tmp_path / str(index))
        ending = run(library, *words, signal_at=(index, sent))
        told = [line.partition(":")[0] for line in ending.errors]
        expected = (130, ["Interrupted"]) if sent == signal.SIGINT else (-sent, [])
        assert (ending.status, told) == expected, lines[index]
        assert "2028" in years(library)
        assert_the_next_run_succeeds(library, words)


@pytest.mark.parametrize(
    ("code", "spared", "advice"),
    [
        (errno.EROFS, [], "--library"),
        (errno.ENOSPC, ["manifest.lock"], "free some space"),
        (errno.ENOSPC, ["manifest.lock", "originals"], "free some space"),
    ],
    ids=["read-only", "full", "full after the original"],
)
def test_a_library_that_takes_no_writes(library, words, server, code, spared, advice):
    ending = run(library, *words, prepare=failing_writes(library, code, spared))
    (sentence,) = ending.errors
    assert (ending.status, advice in sentence, years(library)) == (1, True, BEFORE)
    assert len(list(library.glob("originals/*"))) == len(BEFORE)
    assert len(set(server.asked) - {"/en/rules"}) <= 1
    assert_the_next_run_succeeds(library, words)


@pytest.mark.parametrize("kept", [0, 200])
def test_a_truncated_manifest_is_mended_as_its_message_says(library, words, kept):
    manifest = library / "manifest.json"
    manifest.write_bytes(manifest.read_bytes()[:kept])
    ending = run(library, *words)
    (sentence,) = ending.errors
    assert (ending.status, manifest.stat().st_size) == (1, kept)
    manifest.rename(library / "damaged.json")
    assert run(library, *shlex.split(sentence.split("`")[1])[1:]).status == 0
    assert years(library) == BEFORE


@pytest.mark.parametrize("damage", ["truncated", "foreign"])
def test_a_bad_cache_goes_unnoticed(library, words, monkeypatch, damage):
    first, second = library.glob("cache/documents/*")
    if damage == "truncated":
        first.write_bytes(first.read_bytes()[:-9])
        second.write_bytes(b"")
    else:
        shutil.rmtree(library / "cache")
        with monkeypatch.context() as other_version:
            other_version.setattr(folder, "code_digest", lambda _: "other code")
            other_version.setattr(folder, "pack", lambda _: b"another format")
            years(library)
    assert_the_next_run_succeeds(library, words)


def test_a_damaged_original_is_named_and_fetched_again(library, tmp_path, monkeypatch):
    monkeypatch.setattr(witnesses, "BY_CHECKSUM", {e.sha256: e for e in catalogue.CATALOGUE})
    assert run(library, "fetch").status == 0
    Library(library).original(Library(library).sources()[-1]).write_bytes(b"100.1. Half")
    shutil.rmtree(library / "cache")
    (copy := tmp_path / "copy.txt").write_bytes(edition_of(2031) + b"\n")
    (sentence,) = run(library, "add", copy).errors
    assert "`arbitre fetch 2031-03-05`" in sentence
    assert run(library, "fetch", "2031-03-05").status == 0
    assert years(library) == [*BEFORE, "2031"]


def test_a_damaged_original_can_be_removed(library):
    Library(library).original(Library(library).sources()[-1]).unlink()
    assert run(library, "remove", "2029.txt").status == 0
    assert years(library) == ["2028"]


@pytest.mark.parametrize("names", [(["old"], ["new"]), (["--all"], ["--all"])])
def test_two_fetches_at_once_lose_nothing(library, server, names):
    server.barrier = threading.Barrier(2, timeout=60)
    endings = [wait() for wait in [start(library, "fetch", *each) for each in names]]
    assert [(ending.status, ending.errors) for ending in endings] == [(0, [])] * 2
    assert years(library) == AFTER["fetch"]
    assert len(Library(library).sources()) == len(list(library.glob("originals/*"))) == 4
