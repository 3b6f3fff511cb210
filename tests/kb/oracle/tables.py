"""Invented cards on a table, and what comes of playing them."""

import json

from arbitre.engine import era, parse_scenario, run
from arbitre.oracle.described import DescribedCards


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {toml(each)}' for key, each in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def card(name, kind, text="", seat=1, **more):
    return {"name": name, "type": kind, "text": text, "seat": seat, "cost": "{1}", **more}


def elf(name, text="", seat=1, **more):
    return card(name, "Creature — Elf", text, seat, size=[2, 2], **more)


def spell(text, name="Spell", **more):
    return card(name, "Instant", text, **more)


def cast(name="Spell", *targets, **more):
    return {"cast": name, **({"targets": list(targets)} if targets else {}), **more}


RESOLVE, NEXT_TURN = {"resolve": "all"}, {"go_to": "main", "turn": 2}


def played(cards, *steps, answers=None, table=None):
    data = {"version": 2, "opens": "main", "cards": cards, "steps": list(steps), **(table or {})}
    lines = (f"{k} = {toml(v)}" for k, v in (data | {"answers": answers or {}}).items())
    return run(parse_scenario("\n".join(lines), DescribedCards()), era())


def check(cards, *steps, answers=None, table=None, **expected):
    result = played(cards, *steps, {"expect": expected}, answers=answers, table=table)
    assert (result.stop, result.mismatches, result.unused_answers) == (None, (), ())
    return result
