"""Reading the objects of a scenario, with their effects."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, cast

from arbitre.engine.model.card_words import (
    AMOUNTS,
    DETAILS,
    KEYWORDS,
    STATIC_VERBS,
    TYPES,
    WHAT,
    ZONES,
)
from arbitre.engine.model.format_1 import Description, Instruction, Whom
from arbitre.engine.scenario import adapter, fields
from arbitre.engine.scenario.card_checks import check_card
from arbitre.engine.scenario.fields import fail, flag, list_of, number_or, text, whole, word

WORDS = (*map(str, adapter.GROUPS), *adapter.NAMED)
_TOKEN = re.compile(r"token-\d+")
_MEANT = {"owner": "seat", "power": "size", "toughness": "size", "loyalty": "counters"}
"""The rules' own words, where a key has another."""


def size(value: Any, key: str) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) != 2:
        fail(key, "write power and toughness, as in [2, 2]")
    return tuple(list_of(whole(0, 999))(value, key))


@dataclass(frozen=True)
class CardReader:
    """The checks that depend on a scenario's seats and object names."""

    players: int
    names: Collection[str]

    def seat(self, value: Any, key: str) -> int:
        return int(whole(1, self.players, "a seat")(value, key))

    def name(self, value: Any, key: str) -> str:
        if isinstance(value, str) and _TOKEN.fullmatch(value):
            return value
        if not self.names:
            fail(key, "no object is declared; add it under [objects]")
        return str(word(self.names)(value, key))

    def entity(self, value: Any, key: str) -> Whom:
        return cast(Whom, number_or(self.seat, self.name)(value, key))

    def selector(self, *extra: str) -> fields.Check:
        named = word((*WORDS, *extra, *self.names))
        return number_or(self.seat, lambda v, key: v if _TOKEN.fullmatch(v) else named(v, key))

    def effect(self, value: Any, key: str) -> Instruction:
        verbs = [name for name in fields.table(value, key) if name in DETAILS]
        if len(verbs) != 1:
            fail(
                key,
                f"an effect has exactly one verb; {fields.suggest(next(iter(value), ''), DETAILS)}",
            )
        if key.count(".then") > 4:
            fail(key, "nest effects at most four deep")
        verb = verbs[0]
        checks: dict[str, fields.Check] = {
            "amount": number_or(whole(-999 if verb == "boost" else 0, 999), word(AMOUNTS)),
            "of": self.selector(),
            "to": self.selector(),
            "source": self.selector(),
            "under": self.selector("owner"),
            "what": word(WHAT.get(verb, ())),
            "until": word(("end-of-turn", "your-next-turn")),
            "size": size,
            "combat": flag,
            "then": list_of(self.effect, 10, 1),
        }
        subject = self.selector("an-opponent") if verb == "choose_mode" else self.selector()
        allowed = {verb: subject, **{name: checks[name] for name in DETAILS[verb].split()}}
        required = [name for name in ("what", "then", "to") if name in allowed and verb != "skip"]
        found = fields.record(value, key, allowed, required)
        return Instruction(verb, found.pop(verb), **found)

    def static(self, value: Any, key: str) -> Instruction:
        effect = self.effect(value, key)
        if effect.verb not in STATIC_VERBS or effect.until or effect.under != "you":
            fail(key, f"use one of {', '.join(STATIC_VERBS)}, without `until` or `under`")
        return effect

    def card(self, name: str, value: Any) -> Description:
        key = f"objects.{name[:40]}"
        if name in WORDS or _TOKEN.fullmatch(name) or name.isdecimal() or not 0 < len(name) <= 40:
            fail(key, "this name is reserved or over 40 characters; choose another")
        checks: dict[str, fields.Check] = {
            "seat": self.seat,
            "type": word(TYPES),
            "size": size,
            "keywords": list_of(word(KEYWORDS)),
            "subtype": text,
            "enchant": word(("creature", "permanent", "player")),
            "legend": text,
            "counters": whole(0, 999),
            "zone": word(ZONES),
            "controller": self.seat,
            "protector": self.seat,
            "attached": self.entity,
            "tapped": flag,
            "targets": list_of(word(adapter.TARGETS), 5),
            "does": list_of(self.effect, 10),
            "when": word(adapter.EVENTS),
            "of": self.selector(),
            "if_life": whole(1, 999),
            "tap_cost": flag,
            "life_cost": number_or(whole(0, 999), word(("half-life-up", "half-life-down"))),
            "sorcery_speed": flag,
            "static": list_of(self.static, 10),
        }
        needs = {
            "creature": ["size"],
            "planeswalker": ["counters"],
            "battle": ["counters", "protector"],
        }
        kind = str(fields.table(value, key).get("type", "creature"))
        for typed in filter(_MEANT.__contains__, value):
            fail(f"{key}.{typed}", f"there is no such key here; write `{_MEANT[typed]}`")
        found = fields.record(value, key, checks, ["seat", *needs.get(kind, [])])
        if found.get("when") in adapter.ABOUT_PLAYERS:
            found.setdefault("of", "you")
        card = Description(name, **found)
        check_card(card, key)
        return card
