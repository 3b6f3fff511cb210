"""The board's side of the engine, asked as the page asks it."""

import json
import random
import tomllib

import pytest

from arbitre import engine, open_graph
from arbitre.engine.scenario.bundled import bundled_sources
from arbitre.oracle.described import DescribedCards
from arbitre_site.browser.board.page import answerer
from arbitre_site.web.views.examples import INTERACTIONS, bundled_example, famous_interactions

BEAR = {"name": "Bear", "type": "Creature — Bear", "size": [2, 2], "seat": 2}
SPARK = {
    "name": "Spark",
    "type": "Instant",
    "text": "Spark deals 2 damage to any target.",
    "seat": 1,
}
BANNER = {
    "name": "Banner",
    "type": "Enchantment",
    "text": "Creatures you control get +1/+1.",
    "seat": 2,
}


def ask(cards, *steps, language="en", sent=None, answer=None, **more):
    steps = [{"choices": [], **step} for step in steps]
    board = {"opens": "main", "cards": cards, "steps": steps, "choices": [], **more}
    request = json.dumps({"board": board, "cards": sent or {}})
    reply = json.loads((answer or answerer(language, print))(request))
    return reply.get("view", reply)


def results(seen):
    return {name: news for _, name, news in seen["moments"][-1]["changes"]}


def option(seen, name):
    return next(o["choice"] for o in seen["halt"]["question"]["options"] if o["name"] == name)


def test_setting_up_is_compared_with_what_is_printed():
    assert results(ask([BEAR, BANNER])) == {"Bear": "3/3"}
    assert results(ask([BEAR])) == {}


def test_a_cost_that_an_effect_changed_is_part_of_the_result():
    toll = BANNER | {"text": "Noncreature spells cost {1} more to cast."}
    cast = {"cast": "Spark#1", "targets": [2]}
    spark = SPARK | {"cost": "{R}"}
    assert results(ask([spark, toll], cast)) == {"Spark": "→ stack · total cost: {1}{R}"}
    assert results(ask([spark], cast)) == {"Spark": "→ stack"}


def test_a_changed_permanent_has_its_layers_among_the_reasons():
    seen = ask([BEAR, BANNER])
    (line,), layers = seen["moments"][0]["lines"], seen["pieces"][0]["layers"]
    assert line["rules"] == [[engine.LATEST, "613.4c"]]
    assert [(step["source"], step["result"]) for step in layers[1:]] == [
        ("Banner", "It is now 3/3.")
    ]


def test_a_board_that_opens_in_the_main_phase_has_had_its_upkeep():
    text = "At the beginning of your upkeep, you gain 1 life."
    shrine = {"name": "Shrine", "type": "Enchantment", "text": text, "seat": 1}
    now, early = (ask([shrine], opens=step)["moments"][0] for step in ("main", "upkeep"))
    assert (now["step"], now["stack"]) == ("main", [])
    assert early["changes"] == [["Shrine", "Shrine", "ability → stack"]]


def test_a_choice_is_asked_and_tells_namesakes_apart():
    cards = [BEAR, BEAR, SPARK]
    choice = option(ask(cards, {"cast": "Spark#1"}), "Bear#2")
    seen = ask(cards, {"cast": "Spark#1", "choices": [choice]}, {"resolve": "top"})
    assert results(seen) == {"Bear#2": "→ graveyard", "Spark": "→ graveyard"}
    assert seen["moments"][1]["stack"][0]["targets"] == "Bear#2"


def test_an_answer_serves_only_the_step_that_asked_for_it():
    cards = [BEAR, SPARK, SPARK]
    choice = option(ask(cards, {"cast": "Spark#1"}), "Bear")
    seen = ask(cards, {"cast": "Spark#1"}, {"cast": "Spark#2", "choices": [choice]})
    assert (len(seen["moments"]), seen["halt"]["kind"]) == (1, "question")


def test_what_a_file_would_settle_by_default_is_asked():
    text = "At the beginning of your end step, you gain 1 life."
    cards = [{"name": name, "type": "Enchantment", "text": text, "seat": 1} for name in "AB"]
    options = ask(cards, {"go_to": "end"})["halt"]["question"]["options"]
    assert [(each["name"], each["detail"]) for each in options] == [("A", text), ("B", text)]


def test_a_mode_is_offered_with_its_words():
    charm = SPARK | {"text": "Choose one —\n• You gain 2 life.\n• Draw a card."}
    question = ask([charm], {"cast": "Spark#1"})["halt"]["question"]
    assert question["about"]["name"] == "Spark"
    assert [each["detail"] for each in question["options"]] == ["You gain 2 life.", "Draw a card."]


@pytest.mark.parametrize(("library", "result"), [({}, "cards in hand: 0 → 2"), ({1: 0}, "loses")])
def test_listed_cards_lie_on_top_of_a_library_that_does_not_run_out(library, result):
    top = [BEAR | {"name": name, "seat": 1, "zone": "library"} for name in ("Top", "Next")]
    steps = [{"cast": "Spark#1"}, {"resolve": "top"}]

    def after(text, cards):
        return results(
            ask([SPARK | {"text": text}, *cards], *steps, listed_on_top=True, library=library)
        )

    assert set(after("Draw a card.", top)) & {"Top", "Next"} == {"Top"}
    assert result in after("Draw two cards.", top[:1])["Player 1"]


def test_a_card_that_starts_as_a_token_ceases_to_exist():
    seen = ask(
        [BEAR | {"token": True}, SPARK], {"cast": "Spark", "targets": "Bear"}, {"resolve": "top"}
    )
    assert results(seen)["Bear"] == "→ out of the game"


def test_a_question_that_a_rule_tries_in_passing_is_not_the_one_shown():
    text = "You may have this creature enter as a copy of any creature on the battlefield."
    cards = [BEAR | {"name": "Elk", "size": [3, 3]}, BEAR, BEAR | {"name": "Twin", "text": text}]
    yes = option(ask(cards), "yes")
    elk = option(ask(cards, choices=[yes]), "Elk")
    assert results(ask(cards, choices=[yes, elk]))["Twin"].startswith("is now Elk · 3/3")
    assert bundled_example("naming-the-model-is-enough").played.halt is None


def test_a_refusal_cites_its_rule_and_leaves_the_table():
    seen = ask([BEAR | {"zone": "hand"}], {"cast": "Bear#1"})
    assert (len(seen["moments"]), seen["halt"]["kind"]) == (1, "illegal")
    assert [engine.LATEST, "117.1a"] in seen["halt"]["stop"]["rules"]


def test_unread_text_stops_the_board_until_it_is_waived():
    odd = BEAR | {"text": "Hum a tune."}
    stopped, waived = ask([odd, BANNER]), ask([odd | {"ignore_unread": True}, BANNER])
    assert (stopped["moments"], stopped["halt"]["kind"]) == ([], "unread")
    assert results(waived) == {"Bear": "3/3"}
    assert waived["unread"] == [
        {"entry": 0, "name": "Bear", "sentences": ["Hum a tune."], "ignored": True}
    ]


def test_a_card_of_the_site_goes_by_its_french_name():
    face = {"name": "Elf", "type": "Creature — Elf", "stats": "1/1", "french": {"name": "Elfe"}}
    sent = {"Elf": {"name": "Elf", "layout": "normal", "faces": [face]}}
    seen = ask([{"card": "Elf", "seat": 2}, BANNER], language="fr", sent=sent)
    assert results(seen) == {"Elfe": "2/2"}


@pytest.mark.parametrize(
    ("cards", "steps"),
    [
        ([{"card": "Elf", "seat": 1}], []),
        ([BEAR], [{"pass": 1}] * 101),
        ([BEAR], [{"pass": 1, "choices": [[1]]}]),
    ],
)
def test_what_is_not_a_board_is_refused(cards, steps):
    assert ask(cards, *steps)["problem"] == "invalid"


@pytest.mark.parametrize("name", list(bundled_sources(2))[::12])
def test_an_example_ends_on_the_board_as_it_does_in_its_file(name):
    scenario = engine.parse_scenario(bundled_sources(2)[name], DescribedCards())
    seen = bundled_example(name)
    assert seen.played.run.frames[-1].table == engine.run(scenario, engine.era()).frames[-1].table
    assert len(set(seen.french.values())) == len(seen.french)


@pytest.mark.parametrize("seed", range(4))
def test_any_move_on_offer_can_be_taken_and_going_on_is_the_same_as_starting_over(seed):
    chance = random.Random(seed)
    examples = chance.sample(sorted(bundled_sources(2)), 3)
    pool = [card for name in examples for card in bundled_example(name).board["cards"]]
    kept = ("name", "type", "text", "cost", "size", "loyalty", "defense", "zone", "back", "layout")
    cards = [
        {k: card[k] for k in kept if k in card} | {"seat": chance.randint(1, 2)} for card in pool
    ]
    steps, first, going_on = [], [], answerer("fr", print)
    for _ in range(8):
        seen = ask(cards, *steps, language="fr", choices=first)
        assert ask(cards, *steps, answer=going_on, choices=first) == seen
        halt, done = seen["halt"] or {}, len(seen["moments"]) - 1
        assert halt.get("kind") != "mistake", halt
        if question := halt.get("question"):
            made = steps[done]["choices"] if done >= 0 else first
            made.append(chance.choice(question["options"])["choice"])
        elif done >= 0:
            pieces = [seen["pieces"][place] for place in seen["moments"][-1]["pieces"]]
            moves = [move["step"] for piece in pieces for move in piece["moves"]]
            steps[done:] = [{"choices": [], **chance.choice([*moves, {"resolve": "top"}])}]


def test_every_famous_interaction_gives_its_known_result(graph_with_cards):
    listed = tomllib.loads(INTERACTIONS.read_text("utf-8"))
    assert all("expect" in each["steps"][-1] for each in listed.values())
    found = famous_interactions(graph_with_cards)
    assert [each.name for each in found if not each.played.halt] == list(listed)
    assert len(found) >= 12


def test_an_example_names_its_cards_in_french():
    opened = bundled_example("trample-with-deathtouch").opened("fr")
    assert {piece["name"] for piece in opened["view"]["pieces"]} == {"Basilic", "Troll"}
    assert opened["board"]["french"] == {"Basilisk": "Basilic"}


def test_priority_is_named_when_it_is_not_the_active_players():
    seen = ask([BEAR, SPARK | {"seat": 2}], {"cast": "Spark#1", "targets": [1]})
    assert ["Player 2 has priority" in each["when"] for each in seen["moments"]] == [False, True]


def test_a_library_without_cards_has_no_famous_interaction(tmp_path):
    assert famous_interactions(open_graph(tmp_path)) == []


def test_creature_types_are_in_french():
    seen = ask([BEAR | {"type": "Creature — Bear Moogle"}], language="fr")
    assert seen["pieces"][0]["typeLine"] == "Créature — Ours Moogle"


def test_creature_types_are_offered_in_the_order_of_their_french_names():
    text = "Choose a creature type. Tap all creatures of that type."
    seen = ask([SPARK | {"text": text}], {"cast": "Spark#1"}, {"resolve": "top"}, language="fr")
    names = [each["name"] for each in seen["halt"]["question"]["options"]]
    assert names.index("Élan") < names.index("Gobelin") < names.index("Ours")
