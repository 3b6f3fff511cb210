"""`fetch` and `add URL`, against a loopback server alone."""

import pytest
from typer.testing import CliRunner

from arbitre_corpus import downloading, limits
from arbitre_corpus.library import Library
from arbitre_site.cli.app import app
from tests.corpus.rulebooks import FRENCH, as_html
from tests.site.loopback import edition_of

pytestmark = pytest.mark.usefixtures("server")


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


@pytest.fixture
def run(library):
    return lambda *words: CliRunner().invoke(app, [*words, "--library", str(library.folder)])


def years(library):
    return [holding.edition[:4] for holding in library.holdings()]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([], ["2031"]),
        (["old"], ["2030"]),
        (["2030-03-05"], ["2030"]),
        (["--all"], ["2030", "2031"]),
    ],
)
def test_fetch_brings_what_is_named_once(run, library, server, words, expected):
    assert [run("fetch", *words).exit_code for _ in range(2)] == [0, 0]
    assert years(library) == expected
    assert server.asked.count("/2030.txt") == expected.count("2030")
    assert len(library.sources()) == len(expected)


def test_wrong_names_ask_nothing_of_the_server(run, server):
    assert "the last before it is 2030-03-05" in str(run("fetch", "2030-06-01").exception)
    assert run("fetch", "old", "--all").exit_code == 2
    assert server.asked == []


def test_a_passing_failure_is_retried(run, library, server):
    server.answers["/2031.txt"][:0] = [503, "cut"]
    assert run("fetch", "new").exit_code == 0
    assert (years(library), server.asked) == (["2031"], ["/2031.txt"] * 3)


def test_the_second_address_stands_in_for_wrong_bytes(run, library, server):
    server.answers = {"/2031.txt": [edition_of(2030)], "/spare/2031.txt": [edition_of(2031)]}
    assert run("fetch").exit_code == 0
    assert years(library) == ["2031"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(b"other", "checksum"), ("cut", "broke off"), (404, "404"), ("silent", "stopped answering")],
)
def test_a_failed_edition_leaves_no_file_and_stops_no_other(
    run, library, server, monkeypatch, answer, cause
):
    monkeypatch.setattr(downloading, "SILENCE_SECONDS", 0.3 if answer == "silent" else 20)
    server.answers |= {"/2031.txt": [answer], "/spare/2031.txt": [answer]}
    result = run("fetch", "--all")
    assert (result.exit_code, years(library)) == (1, ["2030"])
    assert cause in result.stderr
    assert len(list((library.folder / "originals").iterdir())) == 1


def test_no_network_is_one_sentence(run, library, server):
    server.shutdown()
    server.server_close()
    result = run("fetch", "--all")
    (sentence,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert sentence.startswith("Cannot reach 127.0.0.1")
    assert not library.folder.exists()


def test_a_proxy_that_cannot_be_used_is_one_sentence(run, server, monkeypatch):
    monkeypatch.setenv("all_proxy", server.url.replace("http", "gopher"))
    (sentence,) = run("fetch", "--all").stderr.splitlines()
    assert "proxy" in sentence


@pytest.mark.parametrize(("year", "expected"), [(2032, ["2032"]), (2031, ["2031"])])
def test_check_dates_the_linked_file_by_its_text(run, library, server, year, expected):
    links = (
        '<a href="basic.txt">a</a><a href="/Comp.pdf">b</a><a href="/CompRules 20990101.TXT">c</a>'
    )
    server.answers["/en/rules"] = [links.encode()]
    server.answers["/CompRules%2020990101.TXT"] = [edition_of(year)]
    assert run("fetch", "--check").exit_code == 0
    assert years(library) == expected


def test_check_says_when_the_page_has_no_link(run, server):
    server.answers["/en/rules"] = [b"<p>Back soon</p>"]
    assert "no link to a rules file" in run("fetch", "--check").stderr


def test_a_page_is_added_and_removed_by_its_address(run, library, server):
    url = f"{server.url}/regles/?c=100&v=FR"
    server.answers["/regles/?c=100&v=FR"] = [as_html(FRENCH).encode("cp1252")]
    assert run("add", url).exit_code == 0
    assert library.document(FRENCH.edition, "fr") == FRENCH
    assert library.holdings()[0].witnesses[0].url == url
    assert run("remove", url).exit_code == 0
    assert library.holdings() == ()


def test_a_download_past_the_limit_is_refused(run, server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 100)
    assert "larger than the limit" in run("add", f"{server.url}/2031.txt").stderr
