"""What a trigger event says that its subject does."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.phrases import Amount, Count, Filter, Pattern, Quality, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import literal, one_of
from arbitre.oracle.meanings import OPPONENTS, PLAYERS, compared, group, is_one_of
from arbitre.oracle.phrases.nouns import Noun
from arbitre.oracle.phrases.triggers import (
    Patterns,
    Whom,
    occurs,
    one_party,
    provided,
    turn_of,
    whom_or_what,
)

_ATTACKERS = Filter((Quality("attacking"),))
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_nth = one_of(_ORDINALS).map(lambda word: _ORDINALS.index(word) + 1)


def _simply(words: str, kind: str, **details: object) -> None:
    c.happens.means(words, (replace(Pattern(kind, "doer"), **details),))  # type: ignore[arg-type]


_simply("enter(s) [the battlefield]", "move", zone="battlefield")
_simply("die(s)", "move", origin="battlefield", zone="graveyard")
_simply("leave(s) the battlefield", "move", origin="battlefield")
_simply("is|are put into exile from the battlefield", "move", origin="battlefield", zone="exile")
_simply("is|are exiled from the battlefield", "move", origin="battlefield", zone="exile")
_simply("is|are sacrificed", "move", origin="battlefield", tags=("sacrifice",))
_simply("is|are countered", "move", origin="stack", tags=("counter",))
_simply("enter(s) from a graveyard", "move", origin="graveyard", zone="battlefield")
_simply("attack(s)", "attack")
_simply("block(s)", "block", once=True, per="subject", without=("again",))
_simply("become(s) blocked", "blocked")
_simply("become(s) tapped", "tap")
_simply("become(s) untapped", "untap")
_simply("gain(s) life", "gain-life")
_simply("lose(s) life", "lose-life")
_simply("draw(s) a card", "draw")
_simply("lose(s) the game", "lose-game")
ALONE = compared("exactly", Count("number", _ATTACKERS), 1)
_simply("attacks alone", "attack", condition=ALONE)
for _words, _quality in {
    "under your control": Quality("controller", of="you"),
    "under an opponent 's control": Quality("controller", of=OPPONENTS),
    "tapped": Quality("tapped"),
    "untapped": Quality("tapped", negated=True),
}.items():
    _is_so = is_one_of("that", Filter((_quality,)))
    _simply(f"enter(s) [the battlefield] {_words}", "move", zone="battlefield", condition=_is_so)

_graveyard = (literal("a").result(PLAYERS) << literal("graveyard")) | (
    c.whose.map(group) << literal("graveyard")
)


def _owned_by(pattern: Pattern, who: Selector) -> Patterns:
    owned = is_one_of("that", Filter((Quality("owner", of=who),)))
    return (pattern if who == PLAYERS else provided(pattern, owned),)


@c.happens.phrase(
    "is|are put into",
    _graveyard,
    "from",
    literal("the battlefield") | literal("anywhere") | literal("your|a|their library"),
)
def is_put_into_graveyard(who: Selector, origin: str) -> Patterns:
    origin = "" if origin == "anywhere" else origin
    return _owned_by(Pattern("move", "doer", origin=origin, zone="graveyard"), who)


@c.happens.phrase("is|are put into", _graveyard, "from anywhere other than the battlefield")
def is_buried_without_dying(who: Selector) -> Patterns:
    elsewhere = is_one_of("that", Filter((Quality("put-there-from", "battlefield", negated=True),)))
    return tuple(provided(each, elsewhere) for each in is_put_into_graveyard(who, "anywhere"))


@c.happens.phrase("leave(s)", _graveyard)
def leaves_graveyard(who: Selector) -> Patterns:
    return _owned_by(Pattern("move", "doer", origin="graveyard"), who)


@c.happens.phrase(literal("sacrifice(s)|discard(s)"), whom_or_what)
def gives_up(verb: str, what: Whom) -> Patterns:
    verb = verb.removesuffix("s")
    origin = "hand" if verb == "discard" else "battlefield"
    pattern = Pattern("move", what[0], "doer", origin=origin, tags=(verb,))
    return (replace(pattern, once=True, per="player") if what[1] else pattern,)


@c.happens.phrase("lose(s) control of", one_party)
def loses_control(what: Selector | None) -> Patterns | None:
    leaves = Pattern("move", what, "doer", origin="battlefield")
    return (Pattern("lose-control", what, "doer"), leaves) if what else None


_how = literal("combat|noncombat").optional("")


def _damage(how: str, subject: Selector | None, source: Selector | None, per: str) -> Patterns:
    tags, without = ("combat",) * (how == "combat"), ("combat",) * (how == "noncombat")
    hit = Pattern("damage", subject, source=source, tags=tags, without=without)
    return (replace(hit, once=bool(per), per=per),)


c.happens.phrase("deal(s)", _how, "damage")(lambda how: _damage(how, None, "doer", "source"))
c.happens.phrase("is|are|'re dealt", _how, "damage")(
    lambda how: _damage(how, "doer", None, "subject")
)


@c.happens.phrase("deal(s)", _how, "damage to", whom_or_what)
def deals_damage(how: str, whom: Whom) -> Patterns:
    return _damage(how, whom[0], "doer", "source" if whom[1] else "")


@c.happens.phrase("attack(s)", one_party)
def attacks(whom: Selector | None) -> Patterns | None:
    return (Pattern("attack", "doer", other=whom),) if whom else None


@c.happens.phrase("attack(s) with", c.comparison.optional(("at-least", 1)), c.noun)
def attacks_with(bound: tuple[str, Amount], noun: Noun) -> Patterns | None:
    # A teammate's creatures attack at the same time, and do not count.
    theirs = Quality("controller", of="that-player")
    attackers = Filter((*noun.filter.qualities, *_ATTACKERS.qualities, theirs))
    enough = compared(bound[0], Count("number", attackers), bound[1])
    pattern = Pattern("attack", noun.filter, "doer", condition=enough, once=True, per="player")
    return (pattern,) if noun.is_plural else None


@occurs.phrase(one_party, "and at least", c.number, c.noun, "attack")
def attack_together(one: Selector | None, count: Amount, noun: Noun) -> Patterns | None:
    others = Count("number", Filter((*noun.filter.qualities, *_ATTACKERS.qualities)))
    enough = compared("at-least", others, count)
    return (Pattern("attack", "self", condition=enough),) if one == "self" else None


@c.happens.phrase("cast(s)", one_party)
def casts(spell: Selector | None) -> Patterns | None:
    """In `a spell from your graveyard`, the zone is the one that it is cast from."""
    if isinstance(spell, Filter) and spell.zones != ("stack",):
        if len(spell.zones) != 1 or spell.zones == ("battlefield",):
            return None
        return (Pattern("cast", replace(spell, zones=()), "doer", origin=spell.zones[0]),)
    # A card that has been mentioned is another object than the spell that it becomes.
    is_clear = spell and not (isinstance(spell, str) and spell.startswith("?"))
    return (Pattern("cast", spell, player="doer"),) if is_clear else None


@c.happens.phrase("cast(s) your|their", _nth, c.noun, "each turn")
def casts_nth(nth: int, noun: Noun) -> Patterns | None:
    pattern = Pattern("cast", noun.filter, "doer", once=True, per="player", nth=nth)
    return (pattern,) if noun.filter.zones == ("stack",) else None


@c.happens.phrase("cast a spell , if it 's the", _nth, c.noun, "you cast this turn")
def casts_as_nth(nth: int, noun: Noun) -> Patterns | None:
    """It can't stop being so, and so that `if` need only be checked once."""
    return casts_nth(nth, noun)


@c.happens.phrase("cast your first", c.noun, "during each opponent 's turn")
def casts_first_on_their_turn(noun: Noun) -> Patterns | None:
    found = casts_nth(1, noun)
    return found and (provided(found[0], turn_of(OPPONENTS)),)


@c.happens.phrase("draw(s) your|their", _nth, "card", literal("each turn") | literal("in a turn"))
def draws_nth(nth: int, _: str) -> Patterns:
    return (Pattern("draw", "doer", once=True, per="subject", nth=nth),)


@occurs.phrase(
    "one or more",
    c.counter_kind.optional(""),
    "counters are",
    literal("put on") | literal("removed from"),
    one_party,
)
def counters_change(kind: str, way: str, whom: Selector | None) -> Patterns | None:
    event = "counters" if way == "on" else "remove-counters"
    return (Pattern(event, whom, what=kind, once=True, per="subject"),) if whom else None


@occurs.phrase("the last", c.counter_kind, "counter is removed from", one_party)
def last_counter(kind: str, whom: Selector | None) -> Patterns | None:
    none_left = Count("not", parts=(Count("counters", "that", kind),))
    return (Pattern("remove-counters", whom, what=kind, condition=none_left),) if whom else None


@c.happens.phrase("put(s) one or more", c.counter_kind.optional(""), "counters on", one_party)
def puts_counters(kind: str, whom: Selector | None) -> Patterns | None:
    pattern = Pattern("counters", whom, "doer", what=kind, once=True, per="subject")
    return (pattern,) if whom else None
