"""Families of questions on multiplayer games in which each plays alone."""

from random import Random
from typing import Any

from arbitre.engine.scenario.runs import Run
from arbitre.study.situations.situation import Fact, Puzzle, object_after, seat, seat_after, thing

BEAR = {"seat": 1, "size": [2, 2]}


def _table(players: int, **rest: Any) -> dict[str, Any]:
    return {"variant": "free-for-all", "players": players, **rest}


def attack_in_range(dice: Random) -> Puzzle:
    players, reach = dice.randint(6, 8), dice.randint(1, 2)
    whom = dice.choice([1 + reach, 2 + reach, players + 1 - reach, players - reach])
    scenario = _table(players, range=reach, objects={"bear": BEAR})
    facts = {"a": seat(1), "b": seat(whom), "range": reach}
    return Puzzle("attack-in-range", facts, ("801.3",), scenario, [{"attack": {"bear": whom}}])


def attack_direction(dice: Random) -> Puzzle:
    players, side = dice.randint(4, 6), dice.choice(["left", "right"])
    whom = dice.choice([2, 2, 3, players, players])
    scenario = _table(players, attack=side, objects={"bear": BEAR})
    facts, about = {"a": seat(1), "b": seat(whom)}, "803.1a" if side == "left" else "803.1b"
    return Puzzle(f"attack-{side}", facts, (about,), scenario, [{"attack": {"bear": whom}}])


def range_after_leaving(dice: Random) -> Puzzle:
    players, late = dice.randint(5, 7), dice.random() < 0.5
    gone, whom = dice.choice([(3, 4), (1, players)])
    steps: list[Any] = [{"end_turn": 1}, {"leave": [gone]}]
    if late:
        gone, whom, steps = 3, 4, [{"leave": [3]}, {"end_turn": 1}]
    scenario = _table(players, range=1, steps=steps, objects={"bear": BEAR | {"seat": 2}})
    facts = {"a": seat(2), "b": seat(whom), "gone": seat(gone)}
    question = "left-last-turn" if late else "left-this-turn"
    return Puzzle(question, facts, ("801.2c",), scenario, [{"attack": {"bear": whom}}])


def target_in_range(dice: Random) -> Puzzle:
    players = dice.randint(5, 7)
    owner, controller = dice.choice([(2, 3), (3, 2), (players, 4), (4, players)])
    bolt = {"seat": 1, "type": "instant", "targets": ["any"], "does": [{"damage": "target"}]}
    bear = BEAR | {"seat": owner, "controller": controller}
    scenario = _table(players, range=1, objects={"bear": bear, "bolt": bolt})
    facts = {"a": seat(1), "spell": thing("bolt"), "target": thing("bear")}
    then = [{"cast": "bolt", "targets": ["bear"]}]
    return Puzzle("target-in-range", facts, ("801.4", "801.2d"), scenario, then)


def borrowed_creature(dice: Random) -> Puzzle:
    players, is_theft = 4, dice.random() < 0.5
    owner = dice.randint(2, players)
    spell: dict[str, Any] = {"seat": 1, "type": "sorcery"}
    cast: dict[str, Any] = {"cast": "theft" if is_theft else "bribe"}
    if is_theft:
        spell |= {"targets": ["creature"], "does": [{"gain_control": "target"}]}
        cast["targets"] = ["bear"]
    else:
        spell["does"] = [{"put_onto_battlefield": "bear"}]
    bear = BEAR | {"seat": owner, "zone": "battlefield" if is_theft else "library"}
    steps = [{"go_to": "main"}, cast, {"resolve": "all"}]
    scenario = _table(players, steps=steps, objects={"bear": bear, cast["cast"]: spell})
    gone = dice.choice([1, 1, owner])
    facts = {"a": seat(1), "b": seat(owner), "gone": seat(gone), "creature": thing("bear")}
    return Puzzle(
        "stolen" if is_theft else "bribed", facts, ("800.4a",), scenario, [{"leave": [gone]}],
        ["zone-battlefield", "zone-exile", "zone-graveyard", "zone-gone"],
        lambda run: f"zone-{object_after(run, 'bear')['zone']}",
    )  # fmt: skip


def defender_leaves(dice: Random) -> Puzzle:
    power, other = dice.sample(range(2, 6), 2)
    objects = {
        name: {"seat": 1, "size": [size, size], "keywords": ["lifelink"]}
        for name, size in (("angel", power), ("knight", other))
    }
    scenario = _table(4, steps=[{"attack": {"angel": 2, "knight": 3}}], objects=objects)
    gone = dice.randint(2, 3)
    return Puzzle(
        "defender-leaves", {"a": seat(1), "gone": seat(gone)}, ("800.4e",), scenario,
        [{"leave": [gone]}, {"go_to": "end-of-combat"}],
        [20, 20 + power, 20 + other, 20 + power + other], lambda run: seat_after(run, 1)["life"],
    )  # fmt: skip


def extra_turns(dice: Random) -> Puzzle:
    first, second = dice.sample(range(1, 5), 2)
    ends = dice.random() < 0.4

    def next_player(run: Run) -> Fact:
        return seat(run.frames[-1].table["turns"][0]["seat"])

    facts = {"a": seat(1), "first": seat(first), "second": seat(second)}
    scenario = _table(4, steps=[{"extra_turn": first}, {"extra_turn": second}])
    then: list[Any] = [*[{"leave": [second]}] * ends, {"end_turn": 1}]
    question, about = ("extra-turn-lost", ("800.4k",)) if ends else ("extra-turns", ())
    options = [seat(number) for number in range(1, 5)]
    return Puzzle(question, facts, ("500.7", *about), scenario, then, options, next_player)


def mulligans(dice: Random) -> Puzzle:
    players, count = dice.choice([2, 3, 4]), dice.randint(1, 3)
    variant = "two-player" if players == 2 else "free-for-all"
    scenario = {"variant": variant, "players": players, "mulligans": {"2": count}}
    return Puzzle(
        "mulligans", {"a": seat(2), "count": count, "players": players},
        ("103.5",) if players == 2 else ("103.5c",), scenario, [], [4, 5, 6, 7],
        lambda run: seat_after(run, 2)["hand"], ("mulligans", "free-mulligan"),
    )  # fmt: skip


def first_draw(dice: Random) -> Puzzle:
    variant, players, about = dice.choice(
        [
            ("two-player", 2, "103.8a"), ("two-headed-giant", 4, "103.8b"),
            ("free-for-all", 3, "103.8c"), ("emperor", 6, "103.8c"), ("team-vs-team", 4, "103.8c"),
        ]
    )  # fmt: skip
    return Puzzle(
        "first-draw", {"a": seat(1), "variant": variant}, (about,),
        {"variant": variant, "players": players}, [{"go_to": "main"}],
        answer=lambda run: "yes" if seat_after(run, 1)["hand"] > 7 else "no",
        opening=("skips-first-draw", "keeps-first-draw", "draws-for-turn"),
    )  # fmt: skip


FAMILIES = (
    attack_in_range, attack_direction, range_after_leaving, target_in_range, borrowed_creature,
    defender_leaves, extra_turns, mulligans, first_draw,
)  # fmt: skip
