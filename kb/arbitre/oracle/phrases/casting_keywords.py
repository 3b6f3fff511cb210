"""The keywords of casting and of costs, with what other abilities ask about them."""

from __future__ import annotations

from dataclasses import replace

from parsy import ParseError

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Count, Filter, Pattern, Quality, Selector, Several
from arbitre.oracle import categories as c
from arbitre.oracle import pronouns
from arbitre.oracle.grammar import after, listing, literal, matching, one_of, present, slot
from arbitre.oracle.meanings import Effects, group, is_one_of, is_player, swapped
from arbitre.oracle.parsers import Words
from arbitre.oracle.phrases.actions_on_the_stack import YOUR_TURN, castings, spells
from arbitre.oracle.phrases.keywords import keyword_cost, plain
from arbitre.oracle.phrases.nouns import Noun
from arbitre.oracle.phrases.prohibitions import uncounterable

plain("convoke", "delve", "improvise", "undaunted", "cascade", "split second", "rebound")
plain("retrace", "conspire", "jump-start", "bargain", "sunburst")
_WITH_A_COST = (
    *("kicker", "multikicker", "buyback", "entwine", "escalate", "replicate", "evoke", "dash"),
    *("blitz", "warp", "surge", "spectacle", "emerge", "overload", "flashback", "escape"),
    *("embalm", "eternalize", "squad", "offspring", "miracle", "harmonize"),
    *("mayhem", "unearth", "scavenge", "cycling", "outlast", "madness", "foretell", "plot"),
)
c.keyword.phrase(one_of([*_WITH_A_COST, "web-slinging"]), keyword_cost)(
    lambda name, cost: Ability("keyword", cost=cost, keyword=name)
)
c.keyword.phrase("casualty", c.number)(lambda n: Ability("keyword", keyword="casualty", amount=n))
c.keyword.phrase(one_of(["suspend", "reinforce"]), c.number, "—", c.cost)(
    lambda name, count, cost: Ability("keyword", cost=cost, keyword=name, amount=count)
)
c.ability.phrase("kicker", keyword_cost, "and / or", keyword_cost)(
    lambda *costs: tuple(Ability("keyword", cost=cost, keyword="kicker") for cost in costs)
)


@c.keyword.phrase("affinity for", c.noun)
def affinity(noun: Noun) -> Ability | None:
    is_sound = noun.filter.zones == ("battlefield",)
    return Ability("keyword", keyword="affinity", about=noun.filter) if is_sound else None


@c.keyword.phrase(one_of(["basic", "artifact"]).optional(""), matching(r"\w+cycling"), keyword_cost)
def typecycling(first: str, word: str, cost: Effects) -> Ability | None:
    return _searching("cycling", f"{first} {word.removesuffix('cycling')} card", cost)


def _searching(name: str, card: str, cost: Effects) -> Ability | None:
    search = f"search your library for a {card}, reveal it, put it into your hand, then shuffle."
    try:
        effects = c.instructions.parse(Words(search, -1_000))
    except ParseError:
        return None
    return Ability("keyword", effects, cost, keyword=name)


c.keyword.phrase("transmute", keyword_cost)(
    lambda cost: _searching("transmute", "card with mana value equal to ~'s mana value", cost)
)


def paid(whom: Selector, name: str) -> Count | None:
    return None if is_player(whom) or isinstance(whom, Filter) else Count("paid", whom, name)


for _word, _name in (("kicked", "kicker"), ("bargained", "bargain")):
    c.condition.phrase(c.party, f"was|'s|is {_word}")(lambda whom, name=_name: paid(whom, name))
    c.condition.phrase(c.party, f"wasn't {_word}")(
        lambda whom, name=_name: Count("not", parts=(Count("paid", whom, name),))
    )
c.condition.phrase(c.party, "was kicked with its", c.mana, "kicker")(
    lambda whom, mana: paid(whom, f"kicker {mana}")
)
c.condition.phrase(c.party, "was kicked twice")(
    lambda whom: Count("at-least", parts=(Count("paid", whom, "kicker"), 2))
)
c.condition.phrase(c.party, "escaped")(lambda whom: paid(whom, "escape"))
c.condition.means("this spell was foretold", Count("paid", "self", "foretell"))
_NAMED_COSTS = ("madness", "surge", "spectacle", "emerge", "evoke", "dash", "blitz", "mayhem")
c.condition.phrase(c.whose, one_of(_NAMED_COSTS), "cost was paid")(paid)
c.condition.phrase(c.whose, "additional cost was paid")(lambda whom: paid(whom, "additional-cost"))
_itself = literal("it|~") | literal("this spell|creature|artifact")
c.each_of.phrase("time(s)", _itself, "was kicked")(lambda _: Count("paid", "self", "kicker"))
_KICKED = Quality("holds", amount=Count("paid", "affected", "kicker"))
c.happens.phrase("cast(s) a kicked spell")(
    lambda: (Pattern("cast", Filter((_KICKED,), ("stack",)), "doer"),)
)


@c.change.phrase("escapes with", c.number, c.counter_kind, "counter(s) on it")
def escapes_with(count: Amount, kind: str) -> Effects:
    enters = Pattern("move", "doer", zone="battlefield", condition=Count("paid", "self", "escape"))
    return (Effect("enter_with", amount=count, what=kind, when=enters),)


@c.happens.phrase("cycle(s)", present("or discard(s)"), c.party)
def cycles(or_discards: bool, card: Selector) -> tuple[Pattern, ...]:
    """A card that is cycled is discarded, which is one event."""
    tags = ("discard",) if or_discards else ("cycling",)
    return (Pattern("move", group(card), "doer", origin="hand", tags=tags),)


@c.ability.phrase(one_of(["exhaust", "boast", "forecast"]), "—", c.ability)
def with_rules_added(name: str, abilities: tuple[Ability, ...]) -> tuple[Ability, ...] | None:
    (old, *others) = abilities
    if others or old.kind != "activated" or old.condition:
        return None
    if name == "exhaust":
        return (replace(old, limits=(*old.limits, "once")),)
    if name == "forecast":
        upkeep = Count("all", parts=(YOUR_TURN, Count("in-step", word="upkeep")))
        return (replace(old, limits=("once-a-turn",), condition=upkeep, zones=("hand",)),)
    attacked = Count("happened", events=(Pattern("attack", "self"),))
    return (replace(old, limits=(*old.limits, "once-a-turn"), condition=attacked),)


@c.ability.phrase("power-up —", slot, c.ability)
def power_up(place: int, abilities: tuple[Ability, ...]) -> tuple[Ability, ...] | None:
    own = pronouns.settle(abilities[0], -place * 20)
    if own is None or abilities[1:] or own.kind != "activated":
        return None
    return (Ability("keyword", (Effect("grant", abilities=(own,)),), keyword="power-up"),)


def cast_from(whom: Selector, zone: str | None, caster: Selector | None = None) -> Count:
    return is_one_of(whom, Filter((Quality("cast-from", zone or "", caster),)))


_zone = literal("from your hand") | literal("from a graveyard") | literal("from exile")
c.condition.phrase(c.party, "was cast", _zone.optional())(cast_from)
c.condition.phrase("you cast", _itself, _zone.optional())(
    lambda word, zone: cast_from("?it" if word == "it" else "self", zone, "you")
)
c.condition.phrase("you didn't cast it", _zone.optional())(
    lambda zone: Count("not", parts=(cast_from("?it", zone, "you"),))
)
c.condition.phrase(c.party, "wasn't cast", _zone.optional())(
    lambda whom, zone: Count("not", parts=(cast_from(whom, zone),))
)
c.condition.phrase(c.party, "was cast from anywhere other than your hand")(
    lambda whom: Count("greater", parts=(cast_from(whom, None), cast_from(whom, "hand")))
)
_OWN_MAIN = (YOUR_TURN, Count("in-step", word="main second-main"))
c.condition.means(
    "you cast this spell during your main phase",
    Count("all", parts=(cast_from("self", None, "you"), *_OWN_MAIN)),
)

_ON_THE_STACK = {"convoke", "delve", "improvise", "affinity", "cascade", "rebound", "storm"}
_ON_THE_STACK |= {"casualty", "replicate", "conspire", "split-second", "undaunted", "offspring"}


@c.standing.phrase(castings, "has|have", c.granted)
def spells_have(patterns: tuple[Pattern, ...], abilities: tuple[Ability, ...]) -> Effects | None:
    """A copy that is not cast does not have them."""
    cast = patterns[0]
    if any(each.keyword not in _ON_THE_STACK for each in abilities) or cast.condition:
        return None
    if cast.player is None or not isinstance(cast.subject, Filter):
        return None
    whose = (Quality("controller", of=cast.player), Quality("cast-from"))
    return (
        Effect("grant", Filter((*cast.subject.qualities, *whose), ("stack",)), abilities=abilities),
    )


_ITS_COST = (Effect("pay_its_cost"),)
_equal = (
    literal("cost is equal to")
    >> (literal("its") | literal("that|the card 's"))
    >> literal("mana cost")
)


@c.clause.phrase(c.party, "gain(s) flashback until end of turn . the flashback", _equal)
def gains_flashback(cards: Selector, _: str) -> Effects:
    flashback = Ability("keyword", cost=_ITS_COST, keyword="flashback")
    return (Effect("grant", cards, abilities=(flashback,), until="end-of-turn"),)


@c.ability.phrase(
    c.party,
    "has",
    one_of(["flashback", "escape"]),
    ". the",
    one_of(["flashback", "escape"]),
    _equal,
    after("plus", c.cost_part).optional(()),
    ".",
)
def has_cost_of_its_own(
    cards: Selector, name: str, again: str, _: str, more: Effects
) -> tuple[Ability, ...] | None:
    granted = Ability("keyword", cost=_ITS_COST + more, keyword=name)
    whole = Ability("static", (Effect("grant", cards, abilities=(granted,)),))
    return (whole,) if name == again and isinstance(cards, Filter) else None


def _at_least_one(old: Ability) -> Ability | None:
    cost = tuple(replace(p, words=("x-not-zero",)) if "{X}" in p.what else p for p in old.cost)
    return replace(old, cost=cost) if cost != old.cost else None


c.limit.means("x can't be 0", _at_least_one)
c.keyword.phrase(c.keyword, ". x can't be 0")(_at_least_one)


@c.keyword.phrase(
    "splice onto", listing(one_of(["arcane", "instant", "sorcery"]), "or"), keyword_cost
)
def splice(kinds: list[str], cost: Effects) -> Ability:
    about = Several(tuple(Filter((Quality("type", kind),), ()) for kind in kinds))
    return Ability("keyword", cost=cost, keyword="splice", about=about)


_GIFTS = {
    "card": "draw a card",
    "food": "create a food token",
    "treasure": "create a treasure token",
    "fish": "create a tapped 1/1 blue fish creature token",
    "octopus": "create an 8/8 blue octopus creature token",
}


@c.keyword.phrase("gift a|an [tapped]", one_of(_GIFTS))
def gift(what: str) -> Ability | None:
    given = c.action.optional().parse_partial(Words(_GIFTS[what], -1_000))[0]
    return (
        Ability(
            "keyword", swapped(given, "doer", Filter((), ("player",), "paid-with")), keyword="gift"
        )
        if given
        else None
    )


_PROMISED = Count("paid", "unspoken-self", "gift")
c.condition.means("the gift was promised", _PROMISED)
c.condition.means("the gift wasn't promised", Count("not", parts=(_PROMISED,)))


_generic = matching(r"\{\d\}")
_of_the_next = (
    literal("can't be countered").result(uncounterable("self"))
    | (after("costs", _generic) << literal("less to cast")).map(
        lambda mana: Effect("cost_less", amount=1, what=mana, when=Pattern("cast"))
    )
    | after("has", c.keyword).map(
        lambda one: Effect("grant", abilities=(one,)) if one.keyword in _ON_THE_STACK else None
    )
)


@c.clause.phrase("the next", spells, "you cast this turn", _of_the_next)
def next_spell(kind: Filter, change: Effect | None) -> Effects | None:
    waiting = Effect("next_spell", when=Pattern("cast", kind, "you"), until="end-of-turn")
    return (replace(waiting, then=(change,)),) if change else None
