"""Seeded random games keep the rules' invariants, in every era."""

import random
from dataclasses import replace

import pytest

from arbitre.engine import ERAS, ScenarioError, bundled_scenarios, era, read_scenario, run
from arbitre.engine.model.scenario import EVERY_ERA, Step
from arbitre.engine.scenario.play import Session

pytestmark = pytest.mark.slow

SEEDS = range(4)
SMALLEST = {"melee-prose": 15, "2004-draft": 11}
SILENCES = {
    "melee-prose": {
        "no-turn-in-range",
        "extra-turn-with-markers",
        "turn-of-departed",
        "marker-of-departed",
    },
    "2004-draft": {"extra-turn-with-markers", "turn-of-departed", "marker-of-departed"},
    "2008-02-01": {"marker-removed-twice", "marker-of-departed"},
}
"""What each text leaves open. Today's has an answer for everything but the last marker."""
CHOICE = {"choose_mode": "you", "then": {"draw": "you"}}
BOOSTER = {"seat": 1, "size": [1, 1], "static": {"boost": "c"}}
WALKER = {"seat": 1, "type": "planeswalker", "counters": 1}


def table_for(dice, edition, variant):
    players = dice.randint(SMALLEST.get(edition, 3), 40)
    if variant != "grand-melee":
        players = dice.randint(3, 6 if edition == "2004-draft" else 40)
    objects = {
        f"bear-{n}": {
            "seat": dice.randint(1, players),
            "controller": dice.randint(1, players),
            "size": [2, 2],
        }
        for n in range(8)
    }
    extra = {"range": 1, "keep_last_marker": True} if variant == "grand-melee" else {}
    return read_scenario({"variant": variant, "players": players, "objects": objects, **extra})


def random_game(seed, edition, variant):
    """A whole game. It goes round an open question rather than stopping there."""
    dice = random.Random(f"{seed} {edition} {variant}")
    scenario = table_for(dice, edition, variant)
    session, steps, silences = Session(scenario, era(edition)), [], set()
    for _ in range(4 * scenario.players):
        table = session.frames[-1].table
        if table["over"]:
            break
        seats = [seat["seat"] for seat in table["seats"] if seat["in_game"]]
        playing = [turn["seat"] for turn in table["turns"]]
        idle = [seat for seat in seats if seat not in playing or edition not in SILENCES] or seats
        step = dice.choices(
            [
                Step("end_turn", dice.choice(playing)),
                Step("leave", tuple(dice.sample(idle, min(len(idle), dice.choice([1, 1, 2, 4]))))),
                Step("extra_turn", dice.choice(idle)),
            ],
            [12, 4, edition != "melee-prose"],
        )[0]
        if stop := session.attempt(step):
            assert stop.category == "undetermined", (step, stop)
            silences.add(stop.kind)
        else:
            steps.append(step)
    return replace(scenario, steps=tuple(steps)), session.frames, silences


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("edition", "variant"),
    [*((edition, "grand-melee") for edition in ERAS), *((e, "free-for-all") for e in ERAS[1:])],
)
def test_invariants_hold_and_a_replay_is_identical(edition, variant, seed):
    scenario, frames, silences = random_game(seed, edition, variant)
    assert silences <= SILENCES.get(edition, set())
    for table in (frame.table for frame in frames):
        present = {seat["seat"] for seat in table["seats"] if seat["in_game"]}
        for thing in table["objects"]:
            assert thing["zone"] == "gone" or thing["owner"] in present
            assert thing["controller"] in (*present, None)
        if not table["over"]:
            assert table["turns"], "nobody can act"
        if not table["over"] and variant == "grand-melee":
            staying = len(table["markers"]) - sum(m["removals"] for m in table["markers"])
            # At spell range one, the prose's formula also comes to one turn for four players.
            assert staying == max(1, len(present) // 4)
            assert len({turn["seat"] for turn in table["turns"]}) == len(table["turns"])
    assert run(scenario, era(edition)).frames == tuple(frames)


@pytest.mark.parametrize("edition", ERAS)
@pytest.mark.parametrize("players", [16, 23, 40])
def test_everyone_gets_a_turn_in_whatever_order_turns_end(edition, players):
    dice = random.Random(players)
    session = Session(
        read_scenario({"variant": "grand-melee", "players": players, "range": 1}), era(edition)
    )
    played = set()
    for _ in range(3 * players):
        seat = dice.choice(session.frames[-1].table["turns"])["seat"]
        session.take(Step("end_turn", seat), len(session.frames))
        assert session.stop is None
        played.add(seat)
    assert len(played) == players


@pytest.mark.parametrize("seed", range(2))
def test_shuffled_steps_are_played_or_refused_but_never_crash(seed):
    dice, outcomes = random.Random(seed), set()
    for scenario in bundled_scenarios().values():
        moves = [
            replace(s, refused={EVERY_ERA: "any"}) for s in scenario.steps if s.action != "expect"
        ]
        moves += [
            Step(action, value, refused={EVERY_ERA: "any"})
            for seat in (1, 2)
            for action, value in (("leave", (seat,)), ("end_turn", seat))
        ]
        shuffled = replace(scenario, steps=tuple(dice.choices(moves, k=8)))
        try:
            outcomes.add(run(shuffled, era(dice.choice(ERAS[1:]))).outcome)
        except ScenarioError:
            outcomes.add("mistake")
    assert outcomes >= {"completed", "undetermined"}


@pytest.mark.parametrize(
    ("edition", "rest", "question"),
    [
        (
            ERAS[-1],
            {"steps": {"by": 1, "apply": [{"lose": "each-opponent"}, {"lose": 1}, CHOICE]}},
            "choice-of-departed",
        ),
        ("2004-draft", {"objects": {"a": BOOSTER, "b": WALKER, "c": BOOSTER}}, "no-such-card-type"),
    ],
)
def test_what_random_cards_once_broke_is_an_open_question(edition, rest, question):
    scenario = read_scenario({"variant": "grand-melee", "players": 12, **rest})
    assert run(scenario, era(edition)).stop.kind == question
