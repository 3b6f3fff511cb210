"""The events that triggered abilities wait for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from parsy import seq

from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Selector,
    Several,
    parts_of,
)
from arbitre.engine.rules.turn.steps import COMBAT_STEPS
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing, literal, not_before, one_of
from arbitre.oracle.meanings import (
    OPPONENTS,
    PLAYERS,
    compared,
    group,
    is_one_of,
    is_player,
    joined,
    swapped,
)
from arbitre.oracle.phrases.nouns import Noun

Patterns = tuple[Pattern, ...]
Whom = tuple[Selector, bool]
occurs = Category("what follows `when`")
"""Patterns."""
_whom = Category("whom or what an event is about")
"""A selector, and whether it is `one or more` of them."""
_proviso = Category("words that narrow an event")
"""A function from a pattern to a new one, or to None."""
_ATTACKERS = Filter((Quality("attacking"),))
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_nth = one_of(_ORDINALS).map(lambda word: _ORDINALS.index(word) + 1)


def provided(pattern: Pattern, condition: Condition) -> Pattern:
    both = Count("all", parts=(pattern.condition, condition)) if pattern.condition else condition
    return replace(pattern, condition=both)


@_whom.phrase(listing(c.party, "or"))
def any_of(found: list[Selector]) -> Whom | None:
    """`two creatures` would be a choice, which an event cannot have."""
    whom = group(Several(tuple(found)) if found[1:] else found[0])
    is_chosen = any(isinstance(part, Pick) and not part.targeted for part in parts_of(whom))
    return None if is_chosen else (whom, False)


_whom.phrase("one or more", c.noun)(lambda noun: (noun.filter, True))
_whom.means("one of your opponents", (OPPONENTS, False))
one_party = _whom.map(lambda whom: None if whom[1] else whom[0])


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


@c.happens.phrase("leave(s)", _graveyard)
def leaves_graveyard(who: Selector) -> Patterns:
    return _owned_by(Pattern("move", "doer", origin="graveyard"), who)


@c.happens.phrase(literal("sacrifice(s)|discard(s)"), _whom)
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


@c.happens.phrase("deal(s)", _how, "damage to", _whom)
def deals_damage(how: str, whom: Whom) -> Patterns:
    return _damage(how, whom[0], "doer", "source" if whom[1] else "")


@c.happens.phrase("attack(s)", one_party)
def attacks(whom: Selector | None) -> Patterns | None:
    return (Pattern("attack", "doer", other=whom),) if whom else None


@c.happens.phrase("attack(s) with", c.comparison.optional(("at-least", 1)), c.noun)
def attacks_with(bound: tuple[str, Amount], noun: Noun) -> Patterns | None:
    attackers = Filter((*noun.filter.qualities, *_ATTACKERS.qualities))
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


def _role(pattern: Pattern) -> str:
    return next(
        (r for r in ("player", "source", "other") if getattr(pattern, r) == "doer"), "subject"
    )


def _about(pattern: Pattern, whom: Selector, are_many: bool) -> Pattern | None:
    """With the sentence's subject, which decides how often it triggers."""
    if is_player(whom) and pattern.subject == "doer" and pattern.kind == "attack":
        per = "other" if pattern.other else "player"
        return replace(pattern, subject=None, player=whom, once=True, per=per)
    if is_player(whom) and pattern.subject == "doer" and pattern.kind in ("block", "move"):
        return None
    if are_many:
        if pattern.kind == "damage" and pattern.source == "doer" and pattern.subject:
            per = "" if pattern.once else "subject"
        else:
            per = "other" if pattern.other and pattern.other != "doer" else ""
        pattern = replace(pattern, once=True, per=per)
    return swapped(pattern, "doer", whom)


def turn_of(who: Selector) -> Condition:
    return Count("number", Filter((Quality("is", of=who),), (), "active-player"))


def _first_time(pattern: Pattern) -> Pattern:
    return replace(pattern, once=True, per=pattern.per or _role(pattern), nth=1)


_proviso.means("for the first time each turn", _first_time)
_proviso.phrase("during", c.whose, "turn")(
    lambda who: (
        (lambda pattern: provided(pattern, turn_of(group(who)))) if who != "?player" else None
    )
)
_proviso.means(
    "during combat", lambda pattern: provided(pattern, Count("during", word=" ".join(COMBAT_STEPS)))
)
_proviso.phrase("while", c.condition)(lambda so: lambda pattern: provided(pattern, so))


@occurs.phrase(_whom, listing(c.happens, "or"), _proviso.optional())
def happens_to(
    whom: Whom, events: list[Patterns], proviso: Callable[[Pattern], Pattern] | None
) -> Patterns | None:
    patterns = joined(events)
    if patterns[1:] and "from-hand" in parts_of(patterns[-1]) and "play" in patterns[0].tags:
        # In `play a land or cast a spell from anywhere other than your hand`, that is said of both.
        patterns = (replace(patterns[0], condition=patterns[-1].condition), *patterns[1:])
    if proviso is _first_time and patterns[1:]:
        return None
    found = [_about(proviso(each) if proviso else each, *whom) for each in patterns]
    return None if None in found else tuple(filter(None, found))


step = Category("a step")
"""Patterns."""
STEPS = {
    "upkeep(s)": ("upkeep",),
    "draw step(s)": ("draw",),
    "end step(s)": ("end",),
    "first|precombat main phase(s)": ("main",),
    "postcombat main phase(s)": ("second-main",),
    "main phase(s)": ("main", "second-main"),
    "combat [step]": ("beginning-of-combat",),
}
step_name = Category("the name of a step")
for _words, _steps in STEPS.items():
    step_name.means(_words, _steps)


def at(who: Selector, steps: tuple[str, ...]) -> Patterns | None:
    is_known = is_player(who) or who == "attached"
    return tuple(Pattern("step", group(who), what=each) for each in steps) if is_known else None


step.phrase("each|the", step_name)(lambda steps: at(PLAYERS, steps))
step.phrase("[each of]", c.whose, step_name)(at)
step.phrase("the", step_name, "of", c.party)(lambda steps, who: at(who, steps))
step.phrase("combat on", c.whose, "turn")(lambda who: at(who, ("beginning-of-combat",)))
step.means(
    "your second main phase",
    (Pattern("step", "you", what="second-main", nth=2),),
)
END_OF_COMBAT = (Pattern("step", PLAYERS, what="end-of-combat"),)
_opening = (
    after("when|whenever", listing(occurs, "or").map(joined))
    | after("at the beginning of", step)
    | literal("at end of combat").result(END_OF_COMBAT)
)
c.event.phrase(seq(_opening, after("and", _opening).many()))(
    lambda found: joined([found[0], *found[1]])
)


@c.event.phrase("when|whenever", not_before(literal("you cast")), c.condition)
def on_state(_: object, condition: Condition) -> Patterns | None:
    is_past = any(isinstance(part, Count) and part.events for part in parts_of(condition))
    is_past |= not {"cast-from", "paid", "mana-spent"}.isdisjoint(map(str, parts_of(condition)))
    return None if is_past else (Pattern("state", condition=condition),)
