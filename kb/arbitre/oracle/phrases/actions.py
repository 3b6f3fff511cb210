"""The plainest things that spells and abilities do."""

from __future__ import annotations

from dataclasses import replace

from parsy import Parser, success

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Amount, Condition, Count, Filter, Pick, Quality, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, sequence
from arbitre.oracle.meanings import (
    Effects,
    at_once,
    is_player,
    is_several,
    narrowed,
    pronouns_in,
    swapped,
    times,
)
from arbitre.oracle.phrases.numbers import further, plus, rounding
from arbitre.oracle.phrases.parties import cards, recipients

_their_choice = literal("[of their choice]")
for verb in ("destroy", "counter", "tap", "untap"):
    c.action.phrase(f"{verb}(s)", recipients)(lambda whom, verb=verb: (Effect(verb, whom),))
c.action.phrase("exile(s)", cards)(lambda what: what and (Effect("exile", what),))
c.action.phrase("tap or untap", c.party)(
    lambda it: (Effect("one_of", player="doer", then=(Effect("tap", it), Effect("untap", it))),)
)


for_each = after("for each", c.each_of).optional(1)


def _so_many(what: Selector | None, each: Amount) -> Selector | None:
    if isinstance(what, Pick) and not what.targeted:
        return replace(what, least=times(what.least, each), most=times(what.most, each))
    return what if each == 1 else None


c.action.phrase("tap(s)", sequence(c.party, "for each", c.each_of).combine(_so_many))(
    lambda what: what and (Effect("tap", what),)
)


@c.action.phrase("sacrifice(s)", sequence(recipients << _their_choice, for_each).combine(_so_many))
def sacrifice(what: Selector | None) -> Effects | None:
    own = what and narrowed(what, Quality("controller", of="doer"))
    return (Effect("sacrifice", own, player="doer"),) if own else None


_discarded = (after("all the cards in", cards) | cards) << _their_choice


@c.action.phrase("discard(s)", sequence(_discarded, for_each).combine(_so_many))
def discard(what: Selector | None) -> Effects | None:
    held = Filter(zones=("hand",), among="self") if what == "self" else what
    if held and what != "self":
        held = narrowed(held, Quality("owner", of="doer"), zone="hand")
    return (Effect("discard", held, player="doer"),) if held else None


@c.action.phrase("choose(s)", recipients)
def choose(what: Selector) -> Effects | None:
    """Choosing a player is noted, like choosing a colour."""
    picks = getattr(what, "parts", [what])
    is_sound = all(isinstance(p, Pick) and (p.targeted or not is_player(p)) for p in picks)
    return (Effect("choose", what),) if is_sound else None


def counted(unit: str) -> Parser:
    """`3 life`, `life equal to its power`, `2 life for each Swamp you control`."""
    plain = sequence(c.number << literal(f"[additional] {unit}"), for_each).combine(times)
    more = further if unit == "card(s)" else success(0)
    return sequence(plain, more).combine(plus) | after(f"[a number of] {unit} equal to", c.amount)


@c.action.phrase("draw(s)", counted("card(s)") | literal("another card").result(1))
def draw(count: Amount) -> Effects:
    return (Effect("draw", "doer", count),)


_half_life = after("half your|their life", rounding).map(
    lambda kind: Count(kind, parts=(Count("life", "doer"),))
)


@c.action.phrase(literal("gain(s)|lose(s)"), counted("life") | _half_life)
def change_life(verb: str, count: Amount) -> Effects:
    return (Effect(f"{verb[:4]}_life", "doer", count),)


c.action.means("win(s) the game", (Effect("win", "doer"),))
c.action.means("lose(s) the game", (Effect("lose", "doer"),))
c.change.means("can't win the game", (Effect("forbid", "doer", what="win"),))
c.change.means("can't lose the game", (Effect("forbid", "doer", what="lose"),))
c.change.means("can't play lands", (Effect("forbid", "doer", what="play-lands"),))
c.action.phrase("get(s)", c.number, "poison counter(s)")(lambda n: (Effect("poison", "doer", n),))
c.action.means("get(s) an experience counter", (Effect("put_counters", "doer", 1, "experience"),))
c.clause.means("the game is a draw", (Effect("draw_game"),))


@c.clause.phrase(c.whose, "life total becomes", c.amount)
def set_life(who: Selector, total: Amount) -> Effects | None:
    return (Effect("set_life", who, total),) if is_player(who) else None


_counters = sequence(c.number, "[additional]", c.counter_kind, "counter(s)")
_placed = sequence(listing(_counters), "on", recipients, for_each)


@c.action.phrase("put(s)", listing(_placed))
def put_counters(found: list[tuple[list[tuple[Amount, str]], Selector, Amount]]) -> Effects:
    parts = (
        Effect("put_counters", whom, times(count, each), kind)
        for counters, whom, each in found
        for count, kind in counters
    )
    return at_once(tuple(parts))


_equal_first = after("equal to", c.amount)


@c.action.phrase("put(s) a number of", c.counter_kind, "counters on", recipients, _equal_first)
def put_so_many(kind: str, whom: Selector, count: Amount) -> Effects:
    return (Effect("put_counters", whom, count, kind),)


@c.action.phrase("put(s) a number of", c.counter_kind, "counters", _equal_first, "on", c.party)
def put_equal(kind: str, count: Amount, whom: Selector) -> Effects | None:
    """A pronoun in the amount comes before what gets the counters, so it does not mean that."""
    is_clear = whom == "self" or not pronouns_in(count)
    return put_so_many(kind, whom, swapped(count, "?it", "?other")) if is_clear else None


@c.action.phrase("gain(s) control of", c.party, c.duration.optional(("", None)))
def gain_control(what: Selector, duration: tuple[str, Condition | None]) -> Effects:
    return (Effect("gain_control", what, player="doer", until=duration[0], condition=duration[1]),)


_hurt = literal("itself").result("itself") | recipients
_hit = (
    sequence(c.number, "damage to", _hurt, for_each).combine(
        lambda n, to, each: (times(n, each), to)
    )
    | sequence("damage equal to", c.amount, "to", _hurt)
    | sequence("damage to", _hurt, "equal to", c.amount).map(lambda found: found[::-1])
)


@c.behaviour.phrase("[each] deal(s)", listing(_hit))
def deal_damage(hits: list[tuple[Amount, Selector]]) -> Effects:
    """It is all dealt at one time."""
    first, *others = (Effect("damage", whom, count, source="doer") for count, whom in hits)
    return (replace(first, then=tuple(others)),)


def with_itself(what: Selector, effects: Effects) -> Effects:
    if not is_several(what):
        return swapped(effects, "itself", what)
    each = (replace(e, words=(*e.words, "each")) if e.verb == "damage" else e for e in effects)
    return swapped(tuple(each), "itself", "each")
