"""Effects on how a permanent enters the battlefield."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Count,
    Pattern,
    Quality,
    Related,
    Selector,
    parts_of,
    rewritten,
)
from arbitre.engine.model.type_words import COLORS
from arbitre.engine.rules.layers.operations import layer_of
from arbitre.oracle import categories as c
from arbitre.oracle import pronouns
from arbitre.oracle.grammar import (
    after,
    listing,
    literal,
    matching,
    one_of,
    present,
    sequence,
    slot,
)
from arbitre.oracle.meanings import OPPONENTS, Effects, done_by, group, joined, swapped, times
from arbitre.oracle.parsers import peek
from arbitre.oracle.phrases.nouns import Noun
from arbitre.oracle.phrases.replacing import with_instructions

ENTERS = Pattern("move", "self", zone="battlefield")
_TOPICS = {
    "a color": "color",
    "a creature type": "creature-type",
    "a basic land type": "land-type",
    "a|any card name": "name",
    "a nonland card name": "nonland-name",
    "an opponent": "opponent",
    "a player": "player",
}
for words, topic in _TOPICS.items():
    c.action.means(f"choose(s) {words}", (Effect("choose_word", what=topic, player="doer"),))
c.party.means("the chosen player", Related("chosen-player", "self"))
_ENTERS = "enter(s) [the battlefield]"
_counters = sequence(
    c.number,
    "[additional]",
    c.counter_kind,
    "counter(s) on it|them|him|her",
    after("for each", c.each_of).optional(1),
).combine(lambda count, kind, each: (times(count, each), kind)) | sequence(
    "a number of [additional]", c.counter_kind, "counters on it|him|her equal to", c.amount
).map(lambda found: tuple(found[::-1]))
_unless = after("unless", c.condition).map(lambda holds: Count("not", parts=(holds,)))
_you_cast_it = peek(literal("if you cast it")) >> after("if", c.condition)
_when = (
    _unless | _you_cast_it.map(lambda so: swapped(so, "?it", "doer")) | after("if", c.condition)
).optional()


@c.change.phrase(_ENTERS, present("tapped"), after("[and] with", _counters).optional(), _when)
def enters(
    is_tapped: bool, counters: tuple[Amount, str] | None, condition: Condition | None
) -> Effects | None:
    pattern = replace(ENTERS, subject="doer", condition=condition)
    effects = [Effect("enter_tapped", when=pattern)] * is_tapped
    if counters:
        # Only the permanent that is entering has cards `exiled with it`.
        its, own = (Quality("put-there", of=it) for it in ("?it", "doer"))
        count = swapped(counters[0], its, own)
        effects.append(Effect("enter_with", amount=count, what=counters[1], when=pattern))
    return tuple(effects) or None


def _on_the_way(part: Any) -> Any:
    """Among the instructions for its own entering, `it enters tapped` is done at once."""
    if (
        isinstance(part, Effect)
        and part.when == ENTERS
        and part.verb in ("enter_tapped", "enter_with")
    ):
        return replace(part, verb=part.verb.replace("enter", "come_in"), when=None)
    return part


@c.ability.phrase("as", c.party, f"{_ENTERS} ,", slot, c.instructions)
def as_it_enters(whom: Selector, place: int, effects: Effects) -> tuple[Ability, ...] | None:
    effect = with_instructions("as_enters", ENTERS, effects, place) if whom == "self" else None
    if effect is None:
        return None
    own = rewritten(effect.abilities, _on_the_way)
    # An effect that it would go on having, as in `it becomes a 3/3`, is not modelled.
    lasting = (
        part for part in parts_of(own) if isinstance(part, Effect) and (layer_of(part) or part.when)
    )
    return None if any(lasting) else (Ability("static", (replace(effect, abilities=own),)),)


@c.ability.phrase("if", c.condition, ",", c.standing, ".")
def enters_on_condition(condition: Condition, effects: Effects) -> tuple[Ability, ...] | None:
    patterns = (each.when for each in swapped(effects, "?it", "self"))
    if any(pattern != ENTERS for pattern in patterns):
        return None
    when = replace(ENTERS, condition=swapped(condition, "?it", "self"))
    return (Ability("static", tuple(replace(each, when=when) for each in effects)),)


@c.standing.phrase(c.noun, present("and libraries"), "can't enter the battlefield")
def cannot_enter(noun: Noun, libraries: bool) -> Effects | None:
    if noun.filter.zones != ("graveyard",):
        return None
    cards = replace(noun.filter, zones=())
    origins = ("graveyard", "library") if libraries else ("graveyard",)
    return tuple(
        Effect("forbid", when=Pattern("move", cards, origin=o, zone="battlefield")) for o in origins
    )


@c.standing.phrase(
    "if",
    c.party,
    f"would {_ENTERS} under an opponent 's control [,] it enters under your control instead",
)
def enters_under_your_control(whom: Selector) -> Effects:
    return (Effect("enter_under", when=replace(ENTERS, subject=group(whom), player=OPPONENTS)),)


for name in ("dredge", "bloodthirst", "absorb", "devour"):
    c.keyword.phrase(name, matching(r"\d+"))(
        lambda count, name=name: Ability("keyword", keyword=name, amount=int(count))
    )
c.keyword.means("bloodthirst x", Ability("keyword", keyword="bloodthirst"))
c.keyword.means("riot", Ability("keyword", keyword="riot"))


@c.ability.phrase(
    "if",
    c.party,
    f"would {_ENTERS} ,",
    present("you may"),
    c.action,
    "instead . if you do , put",
    c.party,
    "onto the battlefield . if you don't , put it into its owner 's graveyard .",
)
def has_a_price(
    whom: Selector, may: bool, price: Effects, same: Selector
) -> tuple[Ability, ...] | None:
    cost = done_by("you", price)
    effect = Effect("enter_for_a_price", words=("may",) * may, cost=cost, when=ENTERS)
    return (Ability("static", (effect,)),) if whom == same == "self" else None


@c.ability.phrase(c.party, f"{_ENTERS} tapped . as it {_ENTERS} ,", slot, c.instructions)
def tapped_and_more(whom: Selector, place: int, effects: Effects) -> tuple[Ability, ...] | None:
    more = as_it_enters(whom, place, effects)
    return more and (Ability("static", (Effect("enter_tapped", when=ENTERS),)), *more)


@c.action.phrase("choose a color other than", one_of(COLORS.values()))
def another_color(color: str) -> Effects:
    others = tuple(each for each in COLORS.values() if each != color)
    return (Effect("choose_word", what="color", words=others, player="doer"),)


_anchored = sequence("•", matching(r"\w+"), "—", c.ability)


@c.ability.phrase(
    "as",
    c.party,
    f"{_ENTERS} , choose",
    slot,
    listing(matching(r"\w+"), "or"),
    ".",
    _anchored.at_least(2),
)
def anchor_words(
    whom: Selector, place: int, words: list[str], found: list[tuple[str, tuple[Ability, ...]]]
) -> tuple[Ability, ...] | None:
    """It has each ability for as long as that ability's word was the one chosen."""
    choice = as_it_enters(whom, place, (Effect("choose_word", what="anchor", words=tuple(words)),))
    own = [tuple(pronouns.settle(each, -place * 20) for each in some) for _, some in found]
    if not choice or words != [word for word, _ in found] or None in joined(own):
        return None
    return choice + tuple(
        Ability(
            "static",
            (Effect("grant", abilities=tuple(filter(None, abilities))),),
            condition=Count("anchor", word=word),
        )
        for word, abilities in zip(words, own, strict=True)
    )
