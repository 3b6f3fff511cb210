"""What the free-play table answers to a move or to a link."""

import base64
import json
import random
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitre.engine import LATEST, era, run
from arbitre_site.browser.free_play import FreePlay
from arbitre_site.browser.game_link import read_link

MELEE = {"variant": "grand-melee", "players": 16}
FIRST_VERSION = (
    "1.eNoty-sKwjAMBeB3ye8WWsXL9hA-gFoksjAGbSZZV5TSdzdeID_OOXypQILQw8Z5b11ntw4MLJTzxOMCfYWCMiFn"
    "JaMgDzZRJFLziPgiUeL3zQBjIs0XOM_X1Tm6q9A7_VoHwUCay5dUIB5ueRXW32a0PrPgf9h9hkhYSOXBHEML7Q0Lpz"
    "OX"
)


class Table:
    def __init__(self):
        self._play = FreePlay("en", lambda share: None)

    def __call__(self, verb, value=None):
        return json.loads(self._play.answer(json.dumps({"verb": verb, "value": value})))


def started(edition=LATEST, **settings):
    table = Table()
    return table, table("start", {"era": edition, "settings": MELEE | settings})["game"]


def link_to(text):
    return "1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@pytest.mark.slow
def test_forty_players_play_down_to_a_winner_as_the_engine_says():
    table, game = started(players=40, keep_last_marker=True)
    chance, seen = random.Random(1), [game]
    while not game["table"]["over"]:
        left = [seat["seat"] for seat in game["table"]["seats"] if seat["in_game"]]
        moves = [("end_turn", turn["seat"]) for turn in game["table"]["turns"]][:3]
        moves += [("extra_turn", chance.choice(left)), ("leave", chance.sample(left[1:], 1))]
        game = table(*chance.choice(moves))["game"]
        seen.append(game)
    assert run(read_link(game["link"]).scenario(), era()).frames[-1].table == game["table"]
    assert Table()("open", game["link"])["game"] == game
    for earlier in seen[-2:-25:-1]:
        assert table("undo")["game"] == earlier


def test_undoing_past_the_start_leaves_the_start():
    table, game = started()
    table("leave", [3, 9])
    assert [table("undo")["game"], table("undo")["game"]] == [game, game]


def test_a_refused_move_names_its_rule_and_changes_nothing():
    table, game = started()
    refusal = table("end_turn", 2)["refusal"]
    assert (refusal["category"], refusal["rules"]) == ("illegal", [[LATEST, "807.4"]])
    assert table("end_turn", 99) == {"problem": "impossible"}
    assert table("end_turn", 1)["game"] == started()[0]("end_turn", 1)["game"] != game


def test_a_move_that_the_era_leaves_open_is_taken_back_whole():
    table, game = started("melee-prose", range=1)
    assert table("extra_turn", 2)["refusal"]["category"] == "undetermined"
    after = table("end_turn", 1)["game"]
    assert after == started("melee-prose", range=1)[0]("end_turn", 1)["game"] != game


def test_a_table_that_the_era_forbids_is_explained():
    reply = Table()("start", {"era": "2004-draft", "settings": MELEE | {"players": 8}})
    assert reply["refusal"]["rules"] == [["2004-draft", "607.1"]]


def test_a_link_of_the_first_version_still_opens():
    game = Table()("open", FIRST_VERSION)["game"]
    seats = game["table"]["seats"]
    assert (game["era"], game["moves"]) == ("2011-09-30", 3)
    assert [seat["name"] for seat in seats[:3]] == ["Zoë", None, "Noé"]
    assert [seat["seat"] for seat in seats if not seat["in_game"]] == [7, 8]


def test_a_link_cut_anywhere_is_refused():
    replies = [Table()("open", FIRST_VERSION[:end]) for end in range(len(FIRST_VERSION))]
    assert {reply.get("problem") for reply in replies} == {"link-damaged"}


def game_text(**changes):
    return json.dumps({"era": LATEST, "settings": MELEE} | changes)


BAD_LINKS = {
    "newer": ("2.abc", "link-newer"),
    "huge": (link_to(" " * 5_000_000 + game_text()), "link-damaged"),
    "deep": (link_to("[" * 100_000), "link-damaged"),
    "list": (link_to("[]"), "link-damaged"),
    "era": (link_to(game_text(era="1066")), "link-damaged"),
    "crowd": (link_to(game_text(settings=MELEE | {"players": 10**9})), "link-damaged"),
    "cards": (link_to(game_text(settings=MELEE | {"objects": {}})), "link-damaged"),
    "name": (link_to(game_text(names=[{"a": 1}])), "link-damaged"),
    "action": (link_to(game_text(moves=[{"go_to": "end"}])), "link-damaged"),
    "endless": (link_to(game_text(moves=[{"end_turn": 1}] * 5001)), "link-damaged"),
    "illegal": (link_to(game_text(moves=[{"end_turn": 2}])), "link-illegal"),
}


@pytest.mark.parametrize(("link", "problem"), BAD_LINKS.values(), ids=BAD_LINKS)
def test_a_bad_link_gets_a_message(link, problem):
    assert Table()("open", link) == {"problem": problem}


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 20) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@given(st.sampled_from(["players", "range", "teams", "variant"]), VALUES, VALUES)
@pytest.mark.slow
def test_any_value_in_a_link_gives_a_game_or_a_message(key, setting, move):
    for text in (game_text(settings=MELEE | {key: setting}), game_text(moves=[{"leave": move}])):
        assert Table()("open", link_to(text)).keys() <= {"game", "problem"}
