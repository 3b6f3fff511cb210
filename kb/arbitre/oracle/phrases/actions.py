"""The plainest things that spells and abilities do."""

from __future__ import annotations

from parsy import Parser, seq

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Quality,
    Related,
    Selector,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    after,
    literal,
    present,
    sequence,
)
from arbitre.oracle.meanings import (
    Effects,
    narrowed,
    times,
)
from arbitre.oracle.phrases.parties import parties

for verb in ("destroy", "exile", "counter", "tap", "untap"):
    c.action.phrase(f"{verb}(s)", parties)(lambda whom, verb=verb: (Effect(verb, whom),))


@c.action.phrase("sacrifice(s)", parties, "[of their choice]")
def sacrifice(what: Selector) -> Effects:
    return (Effect("sacrifice", narrowed(what, Quality("controller", of="doer")), player="doer"),)


def counted(unit: str) -> Parser:
    """`3 life`, `life equal to its power`, `2 life for each Swamp you control`."""
    each = seq(c.number << literal(unit), after("for each", c.each_of)).combine(times)
    return each | (c.number << literal(unit)) | after(f"{unit} equal to", c.amount)


@c.action.phrase("draw(s)", counted("card(s)"))
def draw(count: Amount) -> Effects:
    return (Effect("draw", "doer", count),)


@c.action.phrase(literal("gain(s)|lose(s)"), counted("life"))
def change_life(verb: str, count: Amount) -> Effects:
    return (Effect(f"{verb[:4]}_life", "doer", count),)


@c.action.phrase("return(s)", parties, "to its|their|your [owner|owners 's|'] hand(s)")
def return_to_hand(what: Selector) -> Effects:
    return (Effect("move", what, zone="hand"),)


_under = literal("under your control").result("you") | literal(
    "under its|their owner|owners 's|' control"
).result(Related("owner", "affected"))


@c.action.phrase(
    "return(s)|put(s)",
    parties,
    "to|onto the battlefield",
    present("tapped"),
    _under.optional("doer"),
)
def put_onto_battlefield(what: Selector, is_tapped: bool, under: Selector) -> Effects:
    return (Effect("put_onto_battlefield", what, words=("tapped",) * is_tapped, player=under),)


@c.action.phrase("put(s)", c.number, c.counter_kind, "counter(s) on", parties)
def put_counters(count: Amount, kind: str, whom: Selector) -> Effects:
    return (Effect("put_counters", whom, count, kind),)


@c.action.phrase("gain(s) control of", c.party, c.duration.optional(("", None)))
def gain_control(what: Selector, duration: tuple[str, Condition | None]) -> Effects:
    return (Effect("gain_control", what, player="doer", until=duration[0], condition=duration[1]),)


_hit = (
    sequence(c.number, "damage to", parties)
    | sequence("damage equal to", c.amount, "to", parties)
    | sequence("damage to", parties, "equal to", c.amount).map(lambda found: found[::-1])
)


@c.behaviour.phrase("deal(s)", _hit)
def deal_damage(hit: tuple[Amount, Selector]) -> Effects:
    return (Effect("damage", hit[1], hit[0], source="doer"),)
