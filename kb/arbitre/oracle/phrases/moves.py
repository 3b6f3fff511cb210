"""Moving cards, and going through a library."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Amount, Count, Filter, Quality, Related, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    Category,
    after,
    listing,
    literal,
    one_of,
    present,
    sequence,
    slot,
)
from arbitre.oracle.meanings import PLAYERS, Effects, done_by, is_player
from arbitre.oracle.phrases.actions import counted
from arbitre.oracle.phrases.nouns import Noun
from arbitre.oracle.phrases.numbers import rounding
from arbitre.oracle.phrases.parties import cards, from_the_pile, parties

place = Category("where cards go")
"""An effect, as yet with no subject."""
_its = (
    literal("its|their|his|her owner|owners 's|'")
    | literal("that player 's")
    | literal("your|their|that")
)
"""A card can only go to its owner's zone, whatever the words say."""
_library = literal("library|libraries")
_order = literal("in a random order").result(("random",)) | literal("[in any order]").result(())
_ORDINALS = ["top", "second", "third", "fourth", "fifth", "sixth", "seventh"]

place.phrase("to|into", _its, literal("hand(s)|graveyard(s)"))(
    lambda _, zone: Effect("move", zone=zone.removesuffix("s"))
)
place.phrase("[back] on top", after("of", _its >> _library).optional(), _order)(
    lambda _, order: Effect("to_library", words=order, player="doer")
)
place.means("back [in any order]", Effect("to_library", player="doer"))
place.phrase("on the bottom", after("of", _its >> _library).optional(), _order)(
    lambda _, order: Effect("to_library", words=("bottom", *order))
)
place.phrase("into", _its >> _library, one_of(_ORDINALS[1:]), "from the top")(
    lambda _, nth: Effect("to_library", amount=_ORDINALS.index(nth) + 1)
)
_OWNER = Related("owner", "affected")
under = (
    literal("under your control").result("you")
    | literal("under its|their|his|her owner|owners 's|' control").result(_OWNER)
    | literal("under their control").result("?player")
    | literal("under that player 's control").result("?player")
)
with_counters = sequence("with", c.number, "[additional]", c.counter_kind, "counter(s) on it|them")


@place.phrase(
    "to|onto the battlefield",
    present("tapped"),
    under.optional("doer"),
    present("tapped"),
    with_counters.optional((None, "")),
)
def battlefield(early: bool, who: Selector, late: bool, counters: tuple[Amount, str]) -> Effect:
    words = ("tapped",) * (early or late)
    return Effect("put_onto_battlefield", "self", *counters, words=words, player=who)


_some_of_them = sequence(c.number, slot).combine(
    lambda count, at: from_the_pile((count, count), at)
)
_moved = sequence(after("[all] the cards from|in", cards) | cards, place) | sequence(
    _some_of_them, place
)


@c.action.phrase("put(s)|return(s)", listing(_moved))
def move(found: list[tuple[Selector | None, Effect]]) -> Effects | None:
    moves = tuple(replace(effect, subject=what) for what, effect in found if what)
    return moves if len(moves) == len(found) else None


c.action.phrase("return(s)", place, cards)(lambda effect, what: move([(what, effect)]))
c.action.means("shuffle(s) [your|their library]", (Effect("shuffle", "doer"),))


@c.action.phrase("shuffle(s)", after("the cards from", cards) | cards, "into", _its, _library)
def shuffle_in(what: Selector | None, whose: str, _: str) -> Effects | None:
    who = "doer" if whose in ("your", "their") else "affected"
    return (Effect("shuffle_in", what, player=who),) if what else None


_half = after("half your|their library", rounding).map(
    lambda kind: Count(kind, parts=(Count("library", "doer"),))
)
c.action.phrase("mill(s)", counted("card(s)") | _half)(lambda n: (Effect("mill", "doer", n),))
for _verb, _words in (("scry", "scry|scries"), ("surveil", "surveil(s)"), ("fateseal", "fateseal")):
    c.action.phrase(_words, c.number)(lambda count, verb=_verb: (Effect(verb, "doer", count),))
for _verb, _words in (("reveal", "reveal(s)"), ("look", "look(s) at")):
    c.action.phrase(_words, cards)(
        lambda what, verb=_verb: what and (Effect(verb, what, player="doer"),)
    )


# `it` is the hand that the last instruction showed.
c.restriction.means("from it", Filter((), ("hand",), "?done:reveal|look"))


@c.action.phrase(
    literal("reveal(s)|exile(s)"),
    "cards from the top of",
    c.whose,
    "library until you|they reveal|exile a|an",
    c.noun,
)
def until_found(verb: str, who: Selector, noun: Noun) -> Effects | None:
    is_it = Count("number", Filter(noun.filter.qualities, (), "affected"))
    effect = Effect(verb.removesuffix("s"), Related("top-until", who, is_it), player="doer")
    return (effect,) if is_player(who) and not noun.filter.zones else None


_top_or_bottom = "on their|your choice of the top or bottom of their|your library"


@c.action.phrase(
    "put(s)", c.party, literal(_top_or_bottom) | literal("on the top or bottom of their library")
)
def top_or_bottom(what: Selector, _: str) -> Effects:
    options = Effect("to_library", what), Effect("to_library", what, words=("bottom",))
    return (Effect("one_of", player="doer", then=options),)


@c.clause.phrase(
    parties,
    c.action,
    ", then draws cards equal to the greatest number of cards a player discarded this way",
)
def draws_as_the_most(who: Selector, first: Effects) -> Effects | None:
    own = Filter((Quality("owner", of="affected"),), (), "?done:discard")
    most = Count("greatest", PLAYERS, parts=(Count("number", own),))
    done = done_by(who, first) if is_player(who) else ()
    return (*done, Effect("draw", who, most)) if [e.verb for e in done] == ["discard"] else None
