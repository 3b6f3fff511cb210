"""What a player may cast or play, from where, when, and at what cost."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Related,
    Selector,
    parts_of,
)
from arbitre.engine.rules.keywords.pieces import at_next
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing, literal, one_of, present, sequence
from arbitre.oracle.meanings import Effects, done_by, is_player
from arbitre.oracle.parsers import not_before
from arbitre.oracle.phrases.actions_on_the_stack import YOUR_TURN, amending, spells
from arbitre.oracle.phrases.cost_changes import Abilities, on_the_stack, this_spell
from arbitre.oracle.phrases.nouns import Noun, having

Duration = tuple[str, Amount | None]
_LAND = Quality("type", "land")
_OF_THE_CARD = {"owner", "put-there", "unmoved", "token", "counters", "happened", "put-there-from"}
"""The qualities that a card loses, or keeps unchanged, as it becomes a spell."""
_free = present("without paying its|their mana cost(s)")
_TOP = Filter(zones=("library",), among=Related("top", "you"))
_where = literal("from the top of your library").result(_TOP) | after("from among", c.noun).map(
    lambda noun: noun.filter
)
_group = Category("cards that may be played")
"""Effects."""


def _permission(cards: Selector, verb: str, is_free: bool, spell: Filter | None = None) -> Effect:
    words = ("permits", *["land"] * (verb == "play"), *["instead"] * is_free)
    return Effect("may_cast", cards, player="doer", to=spell, words=words)


def _of_cards(verb: str, kind: Filter, where: Filter | None) -> Effect | None:
    """What is said of a spell is asked of the spell, and the rest of the card."""
    place = where or Filter((), kind.zones, kind.among)
    if place.zones in (("stack",), ("battlefield",)) or not (place.zones or place.among):
        return None
    own = [q for q in kind.qualities if not _OF_THE_CARD.isdisjoint(parts_of(q))]
    cards = replace(place, qualities=(*place.qualities, *own))
    spell = having(*(q for q in kind.qualities if q not in own))
    if verb == "play":
        return _permission(
            replace(cards, qualities=cards.qualities + spell.qualities), verb, False, spell
        )
    return _permission(cards, verb, False, spell)


@_group.phrase(one_of(["cast", "play"]), listing(c.noun), _where.optional())
def from_a_place(verb: str, nouns: list[Noun], where: Filter | None) -> Effects | None:
    found = [_of_cards(verb, noun.filter, where) for noun in nouns]
    is_sound = None not in found and all(noun.is_plural for noun in nouns)
    return tuple(filter(None, found)) if is_sound else None


@_group.phrase("play lands and cast", c.noun, _where.optional())
def lands_and_spells(noun: Noun, where: Filter | None) -> Effects | None:
    cast = _of_cards("cast", noun.filter, where)
    if not (cast and isinstance(cast.subject, Filter)):
        return None
    return (*filter(None, [_of_cards("play", having(_LAND), cast.subject)]), cast)


def _for_free(effect: Effect) -> Effect:
    """From a hand, it needs no permission, but is only for that zone."""
    return replace(effect, words=(*effect.words, "instead"))


@c.standing.phrase("you may", _group, _free)
def may_play(effects: Effects, is_free: bool) -> Effects:
    return done_by("you", tuple(map(_for_free, effects)) if is_free else effects)


@c.ability.phrase(
    "once during each of your turns , you may cast a|an", c.noun, _where.optional(), "."
)
def once_a_turn(noun: Noun, where: Filter | None) -> Abilities | None:
    if not (effect := _of_cards("cast", noun.filter, where)):
        return None
    limited = replace(effect, player="you", words=(*effect.words, "once-a-turn"))
    return (Ability("static", (limited,), condition=YOUR_TURN),)


_any_mana = literal(
    "[,] and you|they may spend mana as though it were mana of any color to cast"
).result("color") | literal("[,] and mana of any type can be spent to cast").result("type")
_those = literal("it|them") | literal("that|those spell(s)")


def spend_as_any(what: str, when: Pattern) -> Effect:
    return Effect("spend_as_any", what=what, when=when)


_while_there = literal("for as long as it|they remain(s) exiled") | literal(
    "for as long as that card remains exiled"
)
_how_long = _while_there.result(("", None)) | c.duration
_named = sequence(one_of(["cast", "play"]), c.party, _free)


def _for_a_time(
    named: list[object], time: Duration, is_free: bool, mana: str | None
) -> Effects | None:
    verb, cards, was_free = named
    if not isinstance(cards, str | Pick | Related) or is_player(cards) or cards == "self":
        return None
    if isinstance(cards, Pick) and not cards.targeted:
        return None
    then = (spend_as_any(mana, Pattern("cast")),) if mana else ()
    whole = _permission(cards, str(verb), bool(was_free) or is_free)
    return (replace(whole, until=time[0], condition=time[1], then=then),)


# After a permission, `if it's a creature spell` is about a spell that does not exist yet.
_ending = (_any_mana << _those).optional() << not_before(literal("if"))
c.action.phrase("may", _named, _how_long, _free, _ending)(_for_a_time)


@c.clause.phrase(_how_long, ", you may", _named, _ending)
def for_a_time(time: Duration, named: list[object], mana: str | None) -> Effects | None:
    found = _for_a_time(named, time, False, mana)
    return found and done_by("you", found)


@c.action.phrase("cast(s)", c.party, _free << not_before(literal("if it|that")))
def cast_now(cards: Selector, is_free: bool) -> Effects | None:
    """For one other card. With several, the order and the choice of each would matter."""
    is_several = isinstance(cards, Filter) or cards == "self"
    if is_several or is_player(cards) or "?them" in str(cards) or getattr(cards, "most", 1) != 1:
        return None
    spell = None
    if isinstance(cards, Pick) and isinstance(cards.options, Filter):
        if not (whole := _of_cards("cast", cards.options, None)):
            return None
        spell = None if cards.targeted else whole.to
    words = ("instead",) * is_free
    return (Effect("cast_now", cards, player="doer", to=spell, words=words),)


@c.ability.phrase(
    "you may cast this card from",
    listing(literal("your graveyard") | literal("[from] exile"), "or"),
    (literal("as long as") | literal("if")).then(c.condition).optional(),
    ".",
)
def itself_from(zones: list[str], condition: Amount | None) -> Abilities:
    effect = Effect("may_cast", words=("permits",))
    return (Ability("static", (effect,), condition=condition, zones=tuple(zones)),)


@c.ability.phrase(
    "you may pay", c.mana, "rather than pay the mana cost for", spells, "[that] you cast ."
)
def other_cost(mana: str, kind: Filter) -> Abilities:
    cost = (Effect("pay_mana", what=mana),)
    way = Effect("may_cast", Filter(zones=()), to=kind, cost=cost, words=("instead",))
    return (Ability("static", (way,)),)


_AS_THOUGH = "as though it|they had flash"


@c.standing.phrase(c.party, "may cast", spells, _AS_THOUGH)
def as_though_flash(who: Selector, kind: Filter) -> Effects | None:
    effect = Effect("as_though_flash", when=Pattern("cast", kind, who))
    return (effect,) if is_player(who) and not isinstance(who, Pick) else None


c.clause.phrase("you may cast", spells, f"this turn {_AS_THOUGH}")(
    lambda kind: (
        Effect("as_though_flash", when=Pattern("cast", kind, "you"), until="end-of-turn"),
    )
)


@c.ability.phrase(
    "you may cast",
    this_spell,
    _AS_THOUGH,
    (after("if you pay", c.mana) << literal("more to cast it")) | after("if", c.condition),
    ".",
)
def itself_with_flash(_: str, proviso: str | Amount) -> Abilities:
    cost = (Effect("pay_mana", what=proviso),) if isinstance(proviso, str) else ()
    way = Effect("may_cast", what="flash", cost=cost, words=("flash",))
    condition = None if isinstance(proviso, str) else proviso
    return (Ability("static", (way,), condition=condition, zones=()),)


_as_any = literal("you may spend mana as though it were mana of any color").result(
    "color"
) | literal("you can spend mana of any type").result("type")


@c.standing.phrase(_as_any, after("to cast", spells).optional())
def may_spend(what: str, kind: Filter | None) -> Effects:
    deeds = ("cast",) if kind else ("cast", "activate", "special", "pay")
    return tuple(spend_as_any(what, Pattern(deed, kind, "you")) for deed in deeds)


c.standing.means(
    "players may spend mana as though it were mana of any color",
    tuple(spend_as_any("color", Pattern(deed)) for deed in ("cast", "activate", "special", "pay")),
)
# Every card is in the open in a scenario, so these change nothing.
c.ability.means("you may look at the top card of your library any time .", (Ability("static"),))
c.ability.means("play with the top card of your library revealed .", (Ability("static"),))


@c.rider.phrase(
    "if",
    literal("that spell") | literal("a spell cast this way"),
    "would be put into a|your graveyard [this turn] , exile it instead",
)
def exiled_afterward(_: str) -> Callable[[Effects], Effects | None]:
    leaving = Pattern("move", "self", origin="stack", zone="graveyard")
    instead = Effect("change_zone", zone="exile", when=leaving)
    return amending("cast_now may_cast", lambda old: replace(old, then=(*old.then, instead)))


@c.ability.phrase(
    "you may cast",
    this_spell,
    f"{_AS_THOUGH} . if you cast it any time a sorcery couldn't have been cast ,",
    "the controller of the permanent it becomes sacrifices it",
    "at the beginning of the next cleanup step .",
)
def in_a_hurry(_: str) -> Abilities:
    way = Effect("may_cast", what="flash", words=("flash",))
    too_late = Count("not", parts=(Count("sorcery-timing"),))
    goes = at_next("cleanup", Effect("sacrifice", player=Related("controller", "self")))
    return (
        Ability("static", (way,), condition=too_late, zones=()),
        *on_the_stack(Effect("on_arrival", then=(goes,)), condition=Count("lacked-sorcery-timing")),
    )
