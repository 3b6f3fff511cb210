"""The kinds of ability that a line of text can be."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from parsy import Parser, Result, eof

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Condition, Filter, Pattern, Related, Selector, parts_of
from arbitre.oracle import categories as c
from arbitre.oracle import pronouns
from arbitre.oracle.grammar import (
    after,
    after_quote,
    listing,
    literal,
    matching,
    one_of,
    sequence,
    slot,
)
from arbitre.oracle.meanings import Effects, joined
from arbitre.oracle.parsers import Words, peek

Abilities = tuple[Ability, ...]
Limit = Callable[[Ability], Ability | None]
_MOVING = ("sacrifice", "exile", "move", "grant")
"""After one of these, the ability itself may have put its card where it then looks for it."""
_stop = literal(".") | after_quote
c.ability.phrase(c.keyword.sep_by(literal(",|;"), min=1), "[.]")(tuple)


def limited(ability: Ability | None, limits: list[Limit]) -> Abilities | None:
    for limit in limits:
        ability = ability and limit(ability)
    return (replace(ability, zones=zones_of(ability)),) if ability else None


def zones_of(ability: Ability) -> tuple[str, ...]:
    """An ability that takes its own card out of a zone works only there."""
    for each in ability.when:
        if each.subject == "self" and each.kind == "cast":
            return ("stack",)
        if each.subject == "self" and each.kind == "move":
            if "battlefield" in (each.origin, each.zone):
                return ability.zones
            return (each.zone,) if each.zone else ("graveyard", "exile")
        if each.subject == Related("haunted", "self"):
            return ("exile",)
        if each.subject == "attached" and each.origin == "battlefield":
            return ability.zones
    for part in parts_of((ability.condition, ability.cost, ability.effects), ("token",)):
        if isinstance(part, Ability) and part.kind != "triggered":
            break
        if isinstance(part, Filter) and part.among == "self" and part.zones:
            return part.zones
        if isinstance(part, Effect) and part.subject == "self" and part.verb in _MOVING:
            break
    return ability.zones


@c.party.phrase(literal("this card") | literal("~"), "from your", one_of(["graveyard", "hand"]))
def itself_from(_: str, zone: str) -> Selector:
    return Filter(zones=(zone,), among="self")


c.party.phrase(
    literal("that card").result("?card") | literal("it").result("?it"), "from your|a graveyard"
)(lambda card: Filter(zones=("graveyard",), among=card))


@c.ability.phrase(c.cost, ":", c.instructions, (c.limit << _stop).many())
def activated(cost: Effects, effects: Effects, limits: list[Limit]) -> Abilities | None:
    return limited(Ability("activated", effects, cost), limits)


@c.ability.phrase(
    c.event,
    ",",
    (after("if", c.condition) << literal(",")).optional(),
    c.instructions,
    (c.limit << _stop).many(),
)
def triggered(
    when: tuple[Pattern, ...], condition: Condition | None, effects: Effects, limits: list[Limit]
) -> Abilities | None:
    # An `if` straight after the event that was not read as such would only be checked once.
    if (
        condition is None
        and effects[0].verb == "if"
        and not {"trailing", "instead"} & set(effects[0].words)
    ):
        return None
    whole = Ability("triggered", effects, when=when, condition=condition)
    if len({zones_of(replace(whole, when=(each,))) for each in when}) == 1:
        return limited(whole, limits)
    # Each of its events is watched for from its own zone.
    parts = [limited(replace(whole, when=(each,)), []) for each in when]
    return None if limits else joined(filter(None, parts))


c.limit.means(
    "this ability triggers only once each turn",
    lambda old: replace(old, limits=(*old.limits, "triggers-once")) if old.when else None,
)


def done_once(ability: Ability) -> Ability | None:
    first, *rest = ability.effects
    if not ability.when or rest or first.verb != "may" or first.otherwise:
        return None
    noting = replace(first, then=(Effect("note_done"), *first.then))
    once = Effect("once_a_turn", then=(noting,))
    return replace(ability, effects=(once,), limits=(*ability.limits, "done-once"))


c.limit.means("do this only once each turn", done_once)


def quoted(place: int, found: Abilities, words: list[str]) -> list[Ability | None]:
    """Its pronouns are its own."""
    text = " ".join(words).replace(" :", ":").replace(" ,", ",").replace(" .", ".")
    return [pronouns.settle(replace(each, text=text), -place * 20) for each in found]


def _in_quotes(words: Words, start: int) -> Result:
    """In the middle of a sentence, a quotation ends with a comma or with no stop at all."""
    inner = words[start : words.index('"', start)] if '"' in words[start:] else []
    if not inner or (inner[-1] == "." and "«" not in inner):
        return (c.ability << literal('"'))(words, start)
    whole = " ".join(words.written[start : start + len(inner)]).removesuffix(",")
    whole = re.sub("[«»]", '"', whole if whole.endswith((".", ". »")) else whole + ".")
    return (c.ability << eof)(Words(whole, words.first_slot + start), 0)


_quotation = sequence('"', slot, peek(Parser(_in_quotes)), matching('[^"]+').many(), '"')


@c.granted.phrase(listing(c.keyword.map(lambda one: [one]) | _quotation.combine(quoted)))
def abilities(found: list[list[Ability | None]]) -> Abilities | None:
    return None if None in joined(found) else tuple(filter(None, joined(found)))
