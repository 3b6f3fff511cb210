"""Fixtures that every part of the suite shares."""

import gc
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from tests.needs import ROOT, SHARED, need
from tests.pocket_rules import RULES, stock
from tests.shared_cache import KEPT_LIBRARY, warmed

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.register_profile(
    "long", derandomize=False, deadline=None, max_examples=4000, database=None
)
settings.load_profile("seeded")
# As the command does: at its usual pace the collector keeps going over what fixtures hold.
gc.set_threshold(200_000, 50, 100)

SLOW_FIXTURES = {
    "shared", "browser", "described_runs", "arbitre", "pocket_arbitre", "primer_arbitre",
}  # fmt: skip
"""Each reads the real corpus, plays hundreds of scenarios, builds a site or starts processes."""
PLAYED_FIXTURES = {"runs", "described_runs"}
"""Their tests go to one worker, as do those of one file, so that each fixture is made once."""
WITH_BROWSERS = os.environ.get("CI") or os.environ.get("ARBITRE_BROWSERS")
SITES = {"browser", "primer_site", "pocket_site"}
"""Their tests take several minutes, so they run only `WITH_BROWSERS`."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        # A test that runs on several sites names each one's fixture in its id.
        needs_site = any(name in item.fixturenames or f"[{name}" in item.name for name in SITES)
        if needs_site and not WITH_BROWSERS:
            reason = "set ARBITRE_BROWSERS=1 for the tests of whole sites and in browsers"
            item.add_marker(pytest.mark.skip(reason=reason))
        is_played = PLAYED_FIXTURES.intersection(item.fixturenames)
        group = "played" if is_played else f"{item.path.parent.name}.{item.path.stem}"
        if item.path.parent.name == "reports":
            # Each deck needs the exam's questions, which two workers would both play.
            group = "decks"
        item.add_marker(pytest.mark.xdist_group(group))
    # The site's tests are the longest, so the others are left to let both workers end together.
    items.sort(key=lambda item: not item.path.is_relative_to(ROOT / "tests/site"))


class Arbitre:
    """The installed command, run as a user runs it, on one library."""

    def __init__(self, library):
        self.library = library

    def __call__(self, *arguments, env=None, stderr=subprocess.PIPE, **options):
        return subprocess.run(
            [Path(sys.executable).with_name("arbitre"), *map(str, arguments)],
            env={**os.environ, "ARBITRE_LIBRARY": str(self.library), **(env or {})},
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
            check=False,
            **options,
        )

    def succeed(self, *arguments, **options):
        result = self(*arguments, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def json(self, *arguments):
        return json.loads(self.succeed(*arguments, "--json"))


@pytest.fixture
def arbitre(tmp_path):
    """The command on an empty library."""
    return Arbitre(tmp_path / "library")


@pytest.fixture(scope="session")
def shared():
    need(SHARED.is_dir(), "the real corpus is not in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """A folder that the workers of one run share, so that each library and site is made once."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base


@pytest.fixture(scope="session")
def real_arbitre(shared, run_folder):
    """The command on a library of every edition and excerpt, which tests must leave as it is.

    ARBITRE_TEST_LIBRARY names a folder that keeps this library, and its cache, between runs.
    """
    command = Arbitre(Path(KEPT_LIBRARY or run_folder / "real/library"))
    with FileLock(run_folder / "real.lock"):
        warmed(command.library)
        command.succeed("add", shared / "corpus/editions", shared / "corpus/excerpts")
    return command


@pytest.fixture(scope="session")
def real_graph(real_arbitre):
    from arbitre import open_graph

    return open_graph(real_arbitre.library)


@pytest.fixture(scope="session")
def graph_with_cards(shared, run_folder):
    """The edition that the labelled questions cite, with every card."""
    from arbitre import open_graph

    command = Arbitre(run_folder / "cards/library")
    files = ("editions/2026-08-07.txt", "cards/AtomicCards.json.xz")
    with FileLock(run_folder / "cards.lock"):
        command.succeed("add", *(shared / "corpus" / name for name in files))
    return open_graph(command.library)


@pytest.fixture(scope="session")
def primer_arbitre(run_folder):
    """The command on an empty library, which tests must leave empty."""
    return Arbitre(warmed((Path(KEPT_LIBRARY).parent if KEPT_LIBRARY else run_folder) / "empty"))


@pytest.fixture(scope="session")
def primer_graph(primer_arbitre):
    from arbitre import open_graph

    return open_graph(primer_arbitre.library)


@pytest.fixture(scope="session")
def pocket_arbitre(run_folder):
    """The command on the library of `tests.pocket_rules`, which tests must leave as it is."""
    command = Arbitre(run_folder / "pocket/library")
    with FileLock(run_folder / "pocket.lock"):
        return command if command.library.exists() else stock(command, *RULES, french=True)
