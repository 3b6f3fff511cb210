"""`fetch` against a loopback publisher that throttles, fails and replaces its files."""

import json
import socket
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from typer.testing import CliRunner

from arbitre_corpus import catalogue
from arbitre_corpus.catalogue import CatalogueEntry
from arbitre_corpus.library import Library
from arbitre_site.cli.app import app
from tests.site.loopback import edition_of

CORRECTED = edition_of(2032).replace(b"counts twice", b"counts thrice")


@pytest.fixture(autouse=True)
def publisher(server, monkeypatch):
    """It also has a file of 2032, named a week early, whose checksum the catalogue lacks."""
    newest = CatalogueEntry("2032-02-27", "", "", "", (f"{server.url}/2032.txt",))
    monkeypatch.setattr(catalogue, "CATALOGUE", (*catalogue.CATALOGUE, newest))
    server.answers |= {"/2032.txt": [edition_of(2032)], "/en/rules": [404]}


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command in this process, where the catalogue and the page are the stand-ins."""
    monkeypatch.setenv("ARBITRE_LIBRARY", str(tmp_path / "library"))
    return lambda *words: CliRunner().invoke(app, words, catch_exceptions=False)


def link(server, body):
    server.answers |= {"/en/rules": [b'<a href="/CompRules.txt">'], "/CompRules.txt": [body]}


def years():
    return [holding.edition[:4] for holding in Library().holdings()]


def shiny(edition):
    return Library().document(edition, "en").rules[3].text.split(".")[0]


def test_a_file_without_a_checksum_is_dated_by_its_text_and_fetched_once(run, server):
    assert "A later edition may exist" in run("fetch").stderr
    assert "Already held: 2032.txt (2032-03-05 en" in run("fetch").stdout
    assert server.asked.count("/2032.txt") == 1
    assert catalogue.between("2030-03-05", "2032-03-05") == ["2031-03-05"]
    assert catalogue.between("2032-02-20") == []


def test_the_rules_in_force_come_from_the_page_when_the_catalogue_is_behind(
    run, server, monkeypatch
):
    behind = replace(catalogue.CATALOGUE[0], edition="2019-03-05")
    monkeypatch.setattr(catalogue, "CATALOGUE", (behind,))
    link(server, edition_of(2020))
    assert (run("fetch").exit_code, years()) == (0, ["2020"])


def test_an_edition_that_is_not_yet_in_force_comes_with_the_one_that_is(run, server):
    link(server, edition_of(2099))
    assert "2099-03-05 is published, but not in force" in run("fetch").stderr
    assert years() == ["2032", "2099"]


def test_a_page_that_a_script_draws_gives_its_link(run, server):
    link(server, edition_of(2033))
    address = f"{server.url}/CompRules.txt".replace("/", "\\u002F")
    server.answers["/en/rules"] = [f'<script>show({{"txt": "{address}"}})</script>'.encode()]
    assert (run("fetch", "--check").exit_code, years()) == (0, ["2033"])


@pytest.mark.parametrize(
    "answer", [404, b"<p>Back soon</p>", edition_of(2032)[:400], edition_of(2032)[:-90]]
)
def test_the_last_archived_edition_stands_in_for_a_bad_file(run, server, answer):
    server.answers["/2032.txt"] = [answer]
    result = run("fetch", "--json")
    assert (result.exit_code, years()) == (1, ["2031"])
    assert json.loads(result.stdout)["missing"] == ["2032-02-27"]
    assert "Not fetched: 2032-02-27." in result.stderr


def test_a_refused_connection_abandons_no_other_edition(run, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        *others, newest = catalogue.CATALOGUE
        refusing = replace(newest, urls=(f"http://127.0.0.1:{closed.getsockname()[1]}/2032.txt",))
        monkeypatch.setattr(catalogue, "CATALOGUE", (*others, refusing))
        result = run("fetch", "--all")
    assert (result.exit_code, years()) == (1, ["2030", "2031"])
    assert "Not fetched: 2032-02-27." in result.stderr


def test_retry_after_is_waited_for_as_seconds_or_as_a_date(run, server):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=55), usegmt=True)
    server.answers["/2031.txt"][:0] = [(503, soon), (429, "7")]
    server.answers["/2030.txt"][:0] = [(429, "whenever")]
    assert run("fetch", "new", "old").exit_code == 0
    assert 7 < server.waits[0] <= 55
    assert server.waits[1:] == [7, 0]


def test_a_server_that_asks_for_a_long_pause_is_left_alone(run, server):
    server.answers["/2031.txt"] = [(429, "3600")]
    result = run("fetch", "--all")
    assert (years(), server.waits, server.asked[-1]) == (["2032"], [], "/2031.txt")
    assert "try again in 60 minutes. Not fetched: 2031-03-05, 2030-03-05." in result.stderr


def test_check_takes_a_file_that_was_replaced_where_it_stood(run, server):
    assert run("fetch").exit_code == 0
    link(server, edition_of(2033))
    server.answers["/2032.txt"] = [CORRECTED]
    assert "has corrected this edition" in run("fetch", "--check").stdout
    assert shiny("2032-03-05") == "A shiny pebble counts thrice"


def test_a_correction_outranks_the_catalogued_file_and_stays(run, server, monkeypatch):
    monkeypatch.setattr(catalogue, "CATALOGUE", catalogue.CATALOGUE[:2])
    known = {entry.sha256: entry for entry in catalogue.CATALOGUE}
    monkeypatch.setattr("arbitre_corpus.library.witnesses.BY_CHECKSUM", known)
    assert run("fetch").exit_code == 0
    link(server, CORRECTED.replace(b"2032", b"2031"))
    assert run("fetch", "--check").exit_code == 0
    assert run("fetch", "--all").exit_code == 0
    assert shiny("2031-03-05") == "A shiny pebble counts thrice"
    assert "No edition is newer" in run("fetch", "--check").stdout


def test_the_same_words_in_other_bytes_are_no_correction(run, server):
    assert run("fetch").exit_code == 0
    link(server, edition_of(2032).decode().replace("’", "'").encode("utf-16"))
    assert "No edition is newer than 2032-03-05" in run("fetch", "--check").stdout
    assert len(Library().sources()) == 1
