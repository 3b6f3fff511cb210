"""`arbitre run` on scenarios of format 2."""

import json

import pytest
from typer.testing import CliRunner

from arbitre_site.cli.app import app
from tests.pocket_cards import atomic, face, stocked

CARDS = [
    face(
        "Fen Elf", "Creature — Elf", "Hum a tune.", ("Elfe des fagnes",), power="1", toughness="1"
    ),
    face("Spark", "Instant", "Spark deals 2 damage to any target.", ("Étincelle",), manaCost="{R}"),
]
GAME = """version = 2
cards = [
  { card = "Fen Elf", seat = 2, ignore_unread = true },
  { card = "étincelle", seat = 1 },
]
answers = { 2 = ["yes"] }
steps = [
  { cast = "Spark", targets = ["Fen Elf"] },
  { resolve = "all" },
]
"""


@pytest.fixture
def run(tmp_path):
    stocked(tmp_path / "library", atomic(CARDS))

    def play(text, *options):
        (tmp_path / "game.toml").write_text(text, "utf-8")
        words = ["run", tmp_path / "game.toml", *options, "--library", tmp_path / "library"]
        return CliRunner().invoke(app, list(map(str, words)))

    return play


def test_a_run_is_told_with_french_names_and_with_what_it_left_out(run):
    told = " ".join(run(GAME, "--lang", "fr").stdout.split())
    assert "Cimetière Elfe des fagnes" in told
    assert "Elfe des fagnes : joué sans le texte « Hum a tune. »" in told
    assert "Joueur 2 n’a pas eu besoin de la réponse « yes »." in told
    assert "Spark" not in told


def test_an_unread_sentence_leaves_the_outcome_open(run):
    played = json.loads(run(GAME.replace(", ignore_unread = true", ""), "--json").stdout)
    assert (played["outcome"], played["events"][-1]["kind"]) == ("undetermined", "unread")


@pytest.mark.parametrize(
    ("right", "wrong", "line", "hint"),
    [
        ('"étincelle"', '"Sparc"', 4, "`Spark`"),
        ("ignore_unread", "ignore_unred", 3, "`ignore_unread`"),
        ('resolve = "all"', 'resolv = "all"', 9, "`resolve`"),
        ('["Fen Elf"]', '["Fen Elk"]', 8, "`Fen Elf`"),
    ],
)
def test_a_mistake_gets_its_line_and_the_nearest_word(run, right, wrong, line, hint):
    message = str(run(GAME.replace(right, wrong)).exception)
    assert f"Line {line}, " in message
    assert hint in message


def test_a_mistake_under_a_heading_gets_its_line(run):
    text = 'version = 2\n[[cards]]\ncard = "Spark"\nseat = 1\n[[cards]]\ncard = "Spark"\nseat = 9'
    assert "Line 7, `cards[2].seat`" in str(run(text).exception)


def test_an_older_edition_borrows_no_rule(run):
    played = json.loads(run(GAME, "--json", "--edition", "2008-02-01").stdout)
    assert (played["outcome"], played["events"][-1]["kind"]) == ("undetermined", "other-wording")


def test_a_bundled_scenario_needs_no_cards(tmp_path):
    def run(*words):
        return CliRunner().invoke(app, ["run", *words, "--library", str(tmp_path)]).stdout

    assert "enters-with-counters" in run()
    assert "Outcome: completed." in run("enters-with-counters")


def test_a_changed_permanent_is_told_layer_by_layer(run):
    told = run(
        """version = 2
cards = [
  { name = "Ox", type = "Creature — Ox", size = [2, 2], seat = 1 },
  { name = "Swell", type = "Enchantment", seat = 1, text = "SIZE 4/4." },
  { name = "Wane", type = "Enchantment", seat = 1, text = "SIZE 1/1." },
]
steps = []
""".replace("SIZE", "Creatures have base power and toughness")
    ).stdout
    _, layers = told.split("Ox, layer by layer")
    assert "Swell. It is now 4/4. [613.4b]" in layers
    assert layers.index("Wane. It is now 1/1. [613.4b]") < layers.index("[613.7]")
    assert "layer by layer" not in layers
