"""Families of questions on combat and targets between two players."""

from random import Random
from typing import Any

from arbitre.engine.scenario.runs import Run
from arbitre.study.situations.situation import Fact, Puzzle, object_after, seat, seat_after, thing

_RULES = {
    "flying": "702.9b", "reach": "702.17b", "menace": "702.111b", "first-strike": "702.7b",
    "double-strike": "702.4b", "deathtouch": "702.2b", "indestructible": "702.12b",
    "lifelink": "702.15b", "infect": "702.90b", "hexproof": "702.11b", "shroud": "702.18a",
}  # fmt: skip
_PLAYERS = {"a": seat(1), "b": seat(2)}
_ATTACK = {"attack": {"knight": 2}}
_BLOCK = {"block": {"giant": "knight"}}


def _creature(owner: int, power: int, toughness: int, *keywords: str) -> dict[str, Any]:
    return {"seat": owner, "size": [power, toughness], "keywords": list(filter(None, keywords))}


def _duel(steps: list[Any], **objects: Any) -> dict[str, Any]:
    return {"variant": "two-player", "players": 2, "steps": steps, "objects": objects}


def _about(*keywords: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_RULES[keyword] for keyword in keywords if keyword))


def evasion(dice: Random) -> Puzzle:
    attacker, blocker = dice.choice(
        [
            ("flying", "reach"), ("flying", "menace"), ("reach", ""), ("menace", "reach"),
            ("menace", "menace"), ("", "flying"), ("flying", "first-strike"),
        ]
    )  # fmt: skip
    scenario = _duel(
        [_ATTACK], knight=_creature(1, 2, 2, attacker), giant=_creature(2, 3, 3, blocker)
    )
    facts = {"attacker": thing("knight"), "blocker": thing("giant")}
    return Puzzle("may-block", facts, _about(attacker or blocker), scenario, [_BLOCK])


def fight(dice: Random) -> Puzzle:
    first = dice.choice(["first-strike", "double-strike", "deathtouch"])
    second = dice.choice(["deathtouch", "indestructible", "first-strike"])
    knight = _creature(1, dice.randint(1, 3), dice.randint(2, 3), first)
    giant = _creature(2, dice.randint(2, 4), dice.randint(2, 4), second)
    outcomes = ["neither", thing("knight"), thing("giant"), "both"]

    def dead(run: Run) -> Fact:
        died = [object_after(run, name)["zone"] == "graveyard" for name in ("knight", "giant")]
        return outcomes[died[0] + 2 * died[1]]

    scenario = _duel([_ATTACK, _BLOCK], knight=knight, giant=giant)
    then = [{"go_to": "end-of-combat"}]
    return Puzzle("who-dies", {}, _about(first, second), scenario, then, outcomes, dead)


def trample(dice: Random) -> Puzzle:
    power, toughness = dice.randint(5, 7), dice.randint(3, 4)
    touch, tough = dice.choice(["", "deathtouch"]), dice.choice(["", "indestructible"])
    share = dice.choice([1, toughness - 1 if not touch else 0, toughness if not touch else 1])
    scenario = _duel(
        [_ATTACK, _BLOCK],
        knight=_creature(1, power, 5, "trample", touch),
        giant=_creature(2, 1, toughness, tough),
    )
    facts = {**_PLAYERS, "share": share, "rest": power - share, "blocker": thing("giant")}
    then = [{"assign": {"knight": {"giant": share, "2": power - share}}}]
    return Puzzle("may-assign", facts, ("702.19b", *["702.2c"] * bool(touch)), scenario, then)


def lifelink(dice: Random) -> Puzzle:
    power, toughness = dice.randint(3, 5), dice.randint(1, 2)
    extra = dice.choice(["", "double-strike", "deathtouch"])
    scenario = _duel(
        [_ATTACK, _BLOCK],
        knight=_creature(1, power, 4, "lifelink", extra),
        giant=_creature(2, 1, toughness, dice.choice(["", "indestructible"])),
    )
    totals = [20, 20 + toughness, 20 + power, 20 + 2 * power]
    return Puzzle(
        "life-after-combat", {"a": seat(1)}, _about("lifelink", extra), scenario,
        [{"go_to": "end-of-combat"}], totals, lambda run: seat_after(run, 1)["life"],
    )  # fmt: skip


def protection(dice: Random) -> Puzzle:
    keyword, owner = dice.choice(["hexproof", "shroud"]), dice.randint(1, 2)
    bolt = {"seat": 1, "type": "instant", "targets": ["any"], "does": [{"damage": "target"}]}
    scenario = _duel([], bear=_creature(owner, 2, 2, keyword), bolt=bolt)
    facts = {"a": seat(1), "spell": thing("bolt"), "target": thing("bear")}
    then = [{"cast": "bolt", "targets": ["bear"]}]
    return Puzzle("may-target", facts, _about(keyword), scenario, then)


FAMILIES = (evasion, fight, trample, lifelink, protection)
