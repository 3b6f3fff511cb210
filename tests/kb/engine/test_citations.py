"""An event cites the rule that is its reason, and none that does not apply to it."""

import pytest

from arbitre.engine import LATEST, bundled_scenarios, era, read_scenario, run
from arbitre.engine.citing.eras import cited
from arbitre.engine.model.game import Game

OBJECTS = {
    "bear": {"seat": 1, "size": [2, 2], "zone": "hand"},
    "wall": {"seat": 2, "size": [0, 4], "tapped": True},
    "walker": {"seat": 2, "type": "planeswalker", "counters": 5},
    "island": {"seat": 1, "type": "land", "zone": "hand"},
    "bolt": {"seat": 1, "type": "instant", "targets": ["any"], "does": [{"damage": "target"}]},
}
MAIN, RESOLVE = {"go_to": "main"}, {"resolve": "all"}
BOLT = {"cast": "bolt", "targets": ["wall"]}


def effect(**keys):
    return {"apply": [keys], "by": 1}


def last_frame(steps):
    table = {"variant": "two-player", "players": 2, "objects": OBJECTS, "steps": steps}
    return run(read_scenario(table), era()).frames[-1]


@pytest.mark.parametrize(
    ("steps", "kind", "rules"),
    [
        ([MAIN], "step-begins", "505.1"),
        ([{"go_to": "beginning-of-combat"}], "step-begins", "506.1"),
        ([{"go_to": "end"}], "step-begins", "500.1"),
        ([effect(damage=2, amount=3)], "damage", "120.1"),
        ([effect(damage=2, amount=3)], "loses-life", "120.3a 119.2"),
        ([effect(lose_life=2)], "loses-life", "119.3"),
        ([effect(damage="walker")], "counters-left", "120.3c"),
        ([effect(untap="wall")], "untaps", "701.26b"),
        ([effect(gain_control="wall")], "controls", "613.1b"),
        ([MAIN, {"play_land": "island"}], "enters", "305.1 505.6b"),
        ([{"play_land": "island"}], "wrong-timing", "305.1 505.6b"),
        ([{"cast": "bear"}], "wrong-timing", "117.1a 302.1"),
        ([MAIN, {"cast": "bear"}, RESOLVE], "enters", "608.3a 302.2"),
        ([BOLT], "targets", "115.1a 601.2c"),
        ([BOLT, RESOLVE], "resolves", "117.4 405.5 608.1"),
        ([BOLT, RESOLVE], "moves", "608.2n 304.2"),
        ([BOLT, effect(destroy="wall"), RESOLVE], "does-nothing", "608.2b"),
        ([BOLT, effect(destroy="wall"), RESOLVE], "moves", "608.2b"),
    ],
)
def test_an_event_cites_its_reason(steps, kind, rules):
    event = [event for event in last_frame(steps).events if event.kind == kind][-1]
    assert [rule.key for rule in event.references] == rules.split()


@pytest.mark.parametrize("amount", [0, 3])
def test_the_rule_on_no_damage_is_consulted_for_no_damage_only(amount):
    rules = {rule.key for rule in last_frame([effect(damage=2, amount=amount)]).references}
    assert ("120.8" in rules) == (amount == 0)


@pytest.mark.parametrize(
    ("edition", "first", "later"),
    [(LATEST, "807.4b", "807.4d"), ("2008-02-01", "608.4b", "608.4c")],
)
def test_a_turn_in_grand_melee_begins_under_the_rule_on_markers(edition, first, later):
    frames = run(bundled_scenarios()["first-turn-ends"], era(edition)).frames
    begun = [
        {rule.key for e in part if e.kind == "turn-begins" for rule in e.references}
        for part in (frames[0].events, [event for frame in frames[1:] for event in frame.events])
    ]
    assert begun == [{first}, {later}]


def test_a_reason_is_always_a_rule_that_its_function_cites(monkeypatch):
    given, because = set(), Game.because

    def note(game, *numbers):
        given.update((game.trace.applying[-1].function, number) for number in numbers)
        because(game, *numbers)

    monkeypatch.setattr(Game, "because", note)
    for scenario in bundled_scenarios().values():
        run(scenario, era(scenario.eras[-1]))
    assert len(given) > 100
    strays = [(f.__name__, n) for f, n in given if not any(n in e for e in cited()[f].values())]
    assert strays == []
