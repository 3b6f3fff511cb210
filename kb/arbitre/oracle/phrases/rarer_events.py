"""Trigger events that only a few cards wait for."""

from __future__ import annotations

from arbitre.engine.model.phrases import Amount, Count, Filter, Pattern, Quality, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import literal
from arbitre.oracle.meanings import OPPONENTS, PLAYERS, compared, group, is_one_of, negation
from arbitre.oracle.phrases.triggers import Patterns, occurs, one_party

c.happens.means("come(s) into play", (Pattern("move", "doer", zone="battlefield"),))
c.happens.means(
    "is|are put into a graveyard",
    (Pattern("move", "doer", zone="graveyard", origin="battlefield"),),
)
c.happens.means(
    "dies or is put into exile [from the battlefield]",
    tuple(Pattern("move", "doer", origin="battlefield", zone=z) for z in ("graveyard", "exile")),
)
c.happens.means(
    "gain(s) or lose(s) life", (Pattern("gain-life", "doer"), Pattern("lose-life", "doer"))
)
c.happens.means(
    "enter(s) from your hand", (Pattern("move", "doer", origin="hand", zone="battlefield"),)
)
c.happens.phrase("become(s) attached to", one_party)(
    lambda host: host and (Pattern("attach", "doer", other=host),)
)
c.happens.phrase("become(s) unattached from", one_party)(
    lambda host: host and (Pattern("unattach", "doer", other=host),)
)
c.event.means("at end of combat on your turn", (Pattern("step", "you", what="end-of-combat"),))


@c.happens.phrase("play(s)", one_party)
def plays(land: Selector | None) -> Patterns | None:
    """Not `a card`, which may be a spell."""
    is_land = isinstance(land, Filter) and Quality("type", "land") in land.qualities
    if not (isinstance(land, Filter) and is_land and land.zones == ("battlefield",)):
        return None
    return (Pattern("move", land, "doer", zone="battlefield", tags=("play",)),)


@occurs.phrase(
    "a|an", c.counter_kind, "counter is", literal("put on") | literal("removed from"), one_party
)
def each_counter(kind: str, way: str, whom: Selector | None) -> Patterns | None:
    event = "counters" if way == "on" else "remove-counters"
    return (Pattern(event, whom, what=kind, per="amount"),) if whom else None


@occurs.phrase("a spell or ability an opponent controls causes you to discard", one_party)
def made_to_discard(card: Selector | None) -> Patterns | None:
    by_opponent = Count("caused-by", OPPONENTS)
    return (
        (Pattern("move", card, "you", origin="hand", tags=("discard",), condition=by_opponent),)
        if card
        else None
    )


@c.happens.phrase("cast(s)", c.party, "from anywhere other than your|their hand")
def casts_from_elsewhere(spell: Selector) -> Patterns | None:
    pattern = Pattern(
        "cast", group(spell), "doer", condition=Count("not", parts=(Count("from-hand"),))
    )
    return (
        (pattern,)
        if isinstance(pattern.subject, Filter) and pattern.subject.zones == ("stack",)
        else None
    )


@c.happens.phrase(
    "is|are returned to",
    literal("your").result("you") | literal("a player 's").result(PLAYERS),
    "hand [from the battlefield]",
)
def is_returned(owner: Selector) -> Patterns:
    owned = is_one_of("that", Filter((Quality("owner", of=owner),)))
    return (Pattern("move", "doer", origin="battlefield", zone="hand", condition=owned),)


@occurs.phrase("an opponent gains control of", one_party, "from you")
def is_taken(what: Selector | None) -> Patterns | None:
    return (Pattern("lose-control", what, "you", other=OPPONENTS),) if what else None


c.happens.means(
    "draw(s) a card except the first one you|they draw in each of your|their draw steps",
    (Pattern("draw", "doer", condition=negation(Count("was-first-of-draw-step"))),),
)
occurs.phrase("you cast", literal("~") | literal("this spell"), "from your hand")(
    lambda _: (Pattern("cast", "self", "you", origin="hand"),)
)


@occurs.phrase(
    "a spell or ability", one_party, "control(s)", literal("destroys|counters"), one_party
)
def by_a_spell(who: Selector | None, verb: str, what: Selector | None) -> Patterns | None:
    origin, cause = "stack" if verb == "counters" else "battlefield", Count("caused-by", who)
    pattern = Pattern("move", what, origin=origin, tags=(verb[:-1],), condition=cause)
    return (pattern,) if who and what else None


c.happens.means("is|are milled", (Pattern("move", "doer", origin="library", tags=("mill",)),))


@c.event.phrase(
    "whenever",
    one_party,
    "attacks , if you attacked with creatures with total power",
    c.comparison,
    "this combat",
)
def attacks_in_a_pack(attacker: Selector | None, bound: tuple[str, Amount]) -> Patterns | None:
    """It asks about the moment of the attack, so it can't stop being true."""
    power = Count("power", Filter((Quality("attacking"), Quality("controller", of="you"))))
    pattern = Pattern("attack", attacker, condition=compared(bound[0], power, bound[1]))
    return (pattern,) if attacker == "self" else None


c.happens.phrase("cast(s)", c.party, "from exile")(
    lambda spell: (Pattern("cast", group(spell), "doer", origin="exile"),)
)
