"""Kills, a full disk, a damaged cache and two commands at once lose nothing."""

import hashlib
import random
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from arbitre_corpus.library import Library
from tests.conftest import Arbitre
from tests.pocket_rules import FIRST, THIRD, edition_text

resource = pytest.importorskip("resource", reason="file size limits need POSIX")


def killed_after(command, seconds, *arguments):
    with suppress(subprocess.TimeoutExpired):
        command(*arguments, timeout=seconds)


def with_room_for(size):
    """Options for a command whose writes fail past this size, as on a full disk."""
    return {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        # Python would leave its own bytecode cut short.
        "env": {"PYTHONDONTWRITEBYTECODE": "1"},
    }


def is_whole(folder):
    library = Library(folder)
    return all(library.intact_bytes(source) is not None for source in library.sources())


def checksums(site):
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site): hashlib.sha256(path.read_bytes()).digest() for path in files}


@pytest.fixture
def editions(tmp_path):
    folder = tmp_path / "editions"
    folder.mkdir()
    for year in range(2040, 2043):
        (folder / f"{year}.txt").write_text(edition_text(FIRST).replace("2031", str(year)))
    return folder


@pytest.fixture
def stocked(pocket_arbitre, pocket_site, tmp_path):
    """A copy of the pocket library, with its cache."""
    being_written = shutil.ignore_patterns(".*.partial")
    return Arbitre(
        shutil.copytree(pocket_arbitre.library, tmp_path / "library", ignore=being_written)
    )


def test_add_on_a_full_disk_says_so_and_keeps_what_it_had(stocked, editions):
    before = stocked.json("editions")
    result = stocked("add", editions, **with_room_for(1000))
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "free some space" in result.stderr
    assert stocked.json("editions") == before
    assert is_whole(stocked.library)


def test_a_damaged_cache_changes_no_answer(stocked):
    questions = [("show", "100.2"), ("search", "ferry"), ("diff", FIRST, THIRD)]
    answers = [stocked.json(*question) for question in questions]
    chance = random.Random(9)
    cached = sorted(path for path in (stocked.library / "cache").rglob("*") if path.is_file())
    assert len(cached) > 5
    for path in cached:
        data = path.read_bytes()
        middle = len(data) // 2
        path.write_bytes(data[:middle] + chance.choice([b"", b"\xff\0" + data[middle + 2 :]]))
    assert [stocked.json(*question) for question in questions] == answers


def test_the_last_good_site_outlives_kills_a_full_disk_and_a_race(stocked, pocket_site, tmp_path):
    site = shutil.copytree(pocket_site, tmp_path / "site")
    good = checksums(site)
    stocked.succeed("remove", "french.txt")
    result = stocked("build", "--out", site, **with_room_for(20_000))
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert checksums(site) == good
    seen = []
    for seconds in (0.7, 1.5, 2.5):
        killed_after(stocked, seconds, "build", "--out", site)
        seen.append(checksums(site))
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: stocked.succeed("build", "--out", site), range(2)))
    rebuilt = checksums(site)
    assert rebuilt != good
    assert all(state in (good, rebuilt) for state in seen)
    assert not list(tmp_path.glob(".site.arbitre-[no]*"))
