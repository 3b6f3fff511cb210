"""`arbitre search`, as a user runs it."""

import pytest

from tests.pocket_rules import FERRY, FIRST, SECOND, THIRD, stock


def test_json_gives_plain_snippets(pocket_arbitre):
    assert pocket_arbitre.json("search", "river", "crossing") == [
        {
            "number": "100.2",
            "edition": THIRD,
            "snippet": FERRY.format("five"),
            "kind": "rule",
            "title": "Game Concepts",
            "heading": "Game Concepts",
            "language": "en",
            "origin": "original",
            "from": None,
            "to": None,
        }
    ]


def test_a_glossary_hit_has_the_number_that_it_cites(pocket_arbitre):
    [row] = pocket_arbitre.json("search", "person who rows", "--edition", SECOND)
    assert (row["number"], row["term"], row["cited"]) == ("100.3", "Boatman", True)


def test_a_term_that_cites_nothing_has_the_nearest_number(real_arbitre):
    row = real_arbitre.json("search", "mana burn")[0]
    assert (row["number"][:3], row["term"], row["cited"]) == ("106", "Mana Burn (Obsolete)", False)


def test_history_prints_when_a_wording_was_in_force(pocket_arbitre):
    assert f"({FIRST} to {SECOND})" in pocket_arbitre.succeed("search", "velvet", "--history")


def test_an_outdated_translation_says_so_whatever_the_hint(pocket_arbitre):
    printed = pocket_arbitre.succeed("search", "rivière", "--lang", "en")
    assert "outdated translation" in printed
    assert "*rivière*" in printed


def test_the_primer_says_what_it_is(primer_arbitre):
    assert "[fr primer: unofficial" in primer_arbitre.succeed("search", "marqueur de tour")


def test_a_common_ruling_has_its_rule_for_number_and_says_what_it_is(primer_arbitre):
    rows = primer_arbitre.json("search", "trample deathtouch")
    row = next(row for row in rows if row["kind"] == "ruling")
    assert (row["number"], row["ruling"]) == ("702.19b", "trample-with-deathtouch")
    printed = primer_arbitre.succeed("search", "trample deathtouch")
    assert "common ruling: unofficial and model" in printed


def test_a_query_may_start_with_a_minus(real_arbitre):
    assert "-1/-1" in real_arbitre.json("search", "-1/-1", "counter")[0]["snippet"]


def test_an_old_number_gives_what_it_was_and_what_it_is(pocket_arbitre):
    was, today = pocket_arbitre.json("search", "100.5")
    assert (was["number"], was["edition"], was["from"]) == ("100.5", SECOND, SECOND)
    assert (today["number"], today["edition"]) == ("100.4", THIRD)
    assert was.keys() == pocket_arbitre.json("search", "river")[0].keys()
    assert "Today: 100.4" in pocket_arbitre.succeed("search", "rule 100.5")
    assert pocket_arbitre.json("search", "100.9") == []


def test_no_hit_is_no_failure(pocket_arbitre):
    result = pocket_arbitre("search", "velvet")
    assert (result.returncode, result.stdout) == (0, "")
    assert "--history" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["x" * 1001], 1, "at most 1000"),
        (["ferry", "--section", "boats"], 1, "not the number"),
        (["ferry", "--edition", "soon"], 1, "No edition"),
        (["ferry", "--histroy"], 2, "--histroy"),
    ],
)
def test_bad_input_is_named(pocket_arbitre, arguments, code, message):
    result = pocket_arbitre("search", *arguments)
    assert result.returncode == code
    assert message in result.stderr


def test_a_hit_names_its_translator_or_whoever_corrected_its_note(arbitre):
    stock(arbitre, FIRST, french=True)
    assert "[fr unofficial translation (french.txt)]" in arbitre.succeed("search", "passeur")
    note = f'edition = "{FIRST}"\nrule = "100.4"\nlanguage = "fr"\ntext = "Un écriteau."'
    text = f'version = 1\nby = "Ferry Club"\n[[note]]\n{note}'
    (arbitre.library / "corrections.toml").write_text(text, "utf-8")
    assert "[fr primer: unofficial, by Ferry Club]" in arbitre.succeed("search", "écriteau")
