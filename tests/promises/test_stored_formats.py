"""What a user stored with an earlier release opens whole. Never regenerate `stored/`."""

import shutil
from pathlib import Path

from arbitre import engine
from arbitre_site.browser.game_link import read_link
from tests.conftest import Arbitre

STORED = Path(__file__).with_name("stored")


def test_a_library_of_format_1(tmp_path):
    arbitre = Arbitre(shutil.copytree(STORED / "library-1", tmp_path / "library"))
    held = [(e["id"], e["languages"], e["rules"]) for e in arbitre.json("editions")]
    assert held == [("2031-01-10", ["en", "fr"], 4), ("2032-02-20", ["en"], 5)]
    assert "cuivre" in arbitre.json("show", "100.4")["translation"]["text"]
    # `links.toml` says that the first rule became the second.
    assert arbitre.json("trace", "100.1", "--edition", "2031-01-10")[0]["reaches"] == ["100.2"]


def test_a_scenario_of_format_1(arbitre):
    played = arbitre.json("run", STORED / "scenario-1.toml", "--edition", "2011-09-30")
    assert played["outcome"] == "completed"
    assert [(m["seat"], m["state"], m["removals"]) for m in played["markers"]] == [
        (2, "waiting", 0),
        (5, "taking-turn", 1),
        (9, "taking-turn", 0),
        (13, "taking-turn", 0),
    ]


def test_a_free_play_link_of_format_1():
    game = read_link((STORED / "free-play-link-1.txt").read_text("ascii").strip())
    assert (game.era, game.names) == ("2011-09-30", ["Zoë", "", "Noé"])
    played = engine.run(game.scenario(), engine.era(game.era)).as_json()
    assert [marker["seat"] for marker in played["markers"]] == [2, 5, 9, 13]
