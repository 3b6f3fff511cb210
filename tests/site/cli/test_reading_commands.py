"""`editions`, `show` and `trace`."""

import pytest

from tests.pocket_rules import FIRST, SECOND, THIRD


def test_editions_lists_languages_and_counts(pocket_arbitre):
    listed = [(e["id"], e["languages"], e["rules"]) for e in pocket_arbitre.json("editions")]
    assert listed == [(FIRST, ["en", "fr"], 4), (SECOND, ["en"], 5), (THIRD, ["en"], 4)]


def test_show_gives_backlinks_and_the_state_of_the_french(pocket_arbitre):
    sheet = pocket_arbitre.json("show", "règle", "100,2")
    assert (sheet["number"], sheet["edition"], sheet["cited_by"]) == ("100.2", THIRD, ["100.3"])
    assert sheet["translation"]["status"] == "outdated"
    assert "trois passagers" in sheet["translation"]["text"]
    printed = pocket_arbitre.succeed("show", "100.2", "--lang", "fr")
    assert "five passengers" in printed
    assert "outdated" in printed


def test_trace_runs_both_ways(pocket_arbitre):
    ferry, bowing = pocket_arbitre.json("trace", "100.3", "100.1", "--edition", SECOND)
    assert (ferry["reaches"], bowing["reaches"], bowing["known"]) == (["100.2"], [], True)
    assert ferry["steps"][0]["changes"] == ["reworded", "renumbered"]
    assert pocket_arbitre.json("trace", "100.1", "--to", SECOND)[0]["reaches"] == ["100.2"]


@pytest.mark.parametrize(
    "arguments",
    [("show", "100.9"), ("show", "100.1", "--lang", "xx"), ("trace", "100.1", "--to", "1900")],
)
def test_a_failure_is_one_sentence(pocket_arbitre, arguments):
    result = pocket_arbitre(*arguments, "--json")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)


def test_wrong_usage_exits_with_2(pocket_arbitre):
    assert pocket_arbitre("show").returncode == 2


def test_the_primer_is_never_passed_off_as_the_rules(arbitre):
    result = arbitre("show", "807.4d")
    assert result.returncode == 0
    assert "unofficial" in result.stderr
    assert "arbitre fetch" in result.stderr
    assert arbitre.json("show", "807.4d")["primer"] is True


def test_a_terminal_escape_in_an_argument_stays_text(pocket_arbitre):
    assert "\x1b" not in pocket_arbitre("show", "\x1b[2J").stderr
