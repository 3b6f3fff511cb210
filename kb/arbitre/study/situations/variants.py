"""Families of questions on Grand Melee, Two-Headed Giant and Emperor."""

from random import Random
from typing import Any

from arbitre.engine.scenario.runs import Run
from arbitre.study.situations.situation import Fact, Puzzle, seat, seat_after
from arbitre.study.situations.tables import BEAR


def _is_over(run: Run) -> Fact:
    return "yes" if run.frames[-1].table["over"] else "no"


def marker_count(dice: Random) -> Puzzle:
    players = dice.randint(10, 19)
    return Puzzle(
        "marker-count", {"players": players}, ("807.4a",),
        {"variant": "grand-melee", "players": players}, [], [2, 3, 4, 5],
        lambda run: len(run.frames[-1].table["markers"]), ("markers-in-use", "marker-dealt"),
    )  # fmt: skip


def next_turn(dice: Random) -> Puzzle:
    players = dice.randint(12, 14)
    *before, ending = dice.sample([1, 5, 9], dice.randint(1, 3))
    steps = [{"end_turn": number} for number in before]
    # The markers are numbered in this order too, so each set of beginners is one option.
    groups = [[ending + 1], [2, 6], [6, 10], [2, 6, 10]]
    options = ["nobody", *([seat(n) for n in group] for group in groups if ending + 1 in group)]
    options.append([seat(ending + 2)])

    def beginners(run: Run) -> Fact:
        was, now = ({turn["seat"] for turn in frame.table["turns"]} for frame in run.frames[-2:])
        return [seat(number) for number in sorted(now - was)] or "nobody"

    scenario = {"variant": "grand-melee", "players": players, "steps": steps}
    then = [{"end_turn": ending}]
    return Puzzle(
        "who-begins", {"a": seat(ending)}, ("807.4d",), scenario, then, options, beginners
    )


def marker_removal(dice: Random) -> Puzzle:
    players, gone = dice.choice([12, 12, 12, 13]), dice.choice([2, 3, 4, 6, 7, 8, 10, 11, 12])

    def designated(run: Run) -> Fact:
        markers = run.frames[-1].table["markers"]
        return next((seat(m["seat"]) for m in markers if m["removals"]), "nobody")

    return Puzzle(
        "marker-removal", {"gone": seat(gone)}, ("807.4e",),
        {"variant": "grand-melee", "players": players}, [{"leave": [gone]}],
        [seat(1), seat(5), seat(9), "nobody"], designated,
    )  # fmt: skip


def _giants(**rest: Any) -> dict[str, Any]:
    return {"variant": "two-headed-giant", "players": 4, **rest}


def shared_life(dice: Random) -> Puzzle:
    life, amount = dice.choice([18, 24, 26, 30]), dice.randint(2, 5)
    effect: dict[str, Any] = {"damage": "each-player", "amount": amount}
    question, about = "each-player-damaged", "810.9"
    totals = [life - amount, life - 2 * amount, life - 4 * amount]
    if dice.random() < 0.5:
        amount += 3
        question, about, effect = "life-set", "810.9c", {"set_life": 3, "amount": amount}
        totals = [amount, 2 * amount, life // 2 + amount, life]
    return Puzzle(
        question, {"a": seat(3), "amount": amount}, (about,), _giants(life={"3": life}),
        [{"apply": [effect], "by": 1}], totals, lambda run: seat_after(run, 3)["life"],
    )  # fmt: skip


def shared_poison(dice: Random) -> Puzzle:
    first, total = dice.randint(7, 10), dice.choice([11, 14, 15, 16])
    effects = [{"poison": 3, "amount": first}, {"poison": 4, "amount": total - first}]
    facts = {"a": seat(3), "b": seat(4), "first": first, "second": total - first}
    then = [{"apply": effects, "by": 1}]
    return Puzzle("poison", facts, ("810.8d", "810.10"), _giants(), then, answer=_is_over)


def emperor_attack(dice: Random) -> Puzzle:
    attacker, whom = dice.choice([(1, 3), (1, 5), (2, 3), (2, 4), (3, 2), (3, 1)])
    steps = [{"end_turn": number} for number in range(1, attacker)]
    objects = {"bear": BEAR | {"seat": attacker}}
    scenario = {"variant": "emperor", "players": 6, "steps": steps, "objects": objects}
    facts = {"a": seat(attacker), "b": seat(whom)}
    return Puzzle("emperor-attack", facts, ("809.3c",), scenario, [{"attack": {"bear": whom}}])


def team_falls(dice: Random) -> Puzzle:
    variant, players, gone, about = dice.choice(
        [
            ("emperor", 6, [4], "809.5b"), ("emperor", 6, [3, 5], "809.5b"),
            ("two-headed-giant", 4, [3], "810.8b"), ("team-vs-team", 4, [3], "104.2c"),
        ]
    )  # fmt: skip
    facts = {"variant": variant, "gone": [seat(number) for number in gone]}
    scenario = {"variant": variant, "players": players}
    return Puzzle("team-falls", facts, (about,), scenario, [{"leave": gone}], answer=_is_over)


FAMILIES = (
    marker_count, next_turn, marker_removal, shared_life, shared_poison, emperor_attack, team_falls,
)  # fmt: skip
