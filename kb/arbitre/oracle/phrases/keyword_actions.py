"""Keyword actions, such as `fight`, `explore` and `amass`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Selector,
    Several,
)
from arbitre.engine.model.type_words import SUBTYPES
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, one_of, slot
from arbitre.oracle.meanings import Effects, is_player, is_several
from arbitre.oracle.phrases.actions import for_each
from arbitre.oracle.phrases.actions_on_the_stack import amending
from arbitre.oracle.phrases.nouns import adjective, plural
from arbitre.oracle.phrases.parties import parties, recipients

_CREATURE, _YOURS = Quality("type", "creature"), Quality("controller", of="you")
_times = literal("twice").result(2) | (c.number << literal("times")) | for_each
_SUBTYPES = {plural(word): word for word in SUBTYPES["creature"]}
_sizes = listing(one_of(["power", "toughness"])).map(tuple)

for _verb in ("populate", "learn", "recruit", "forage"):
    c.action.means(_verb, (Effect(_verb),))
for _verb in ("monstrosity", "adapt", "bolster", "collect evidence"):
    c.action.phrase(_verb, c.number)(
        lambda count, verb=_verb: (Effect(verb.replace(" ", "_"), amount=count),)
    )
for _verb in ("detain", "suspect"):
    c.action.phrase(f"{_verb}(s)", recipients)(lambda whom, verb=_verb: (Effect(verb, whom),))
c.action.phrase("harness(s)", recipients)(
    lambda whom: (Effect("designate", whom, what="harnessed"),)
)
for _word in ("monstrous", "suspected", "harnessed", "renowned"):
    adjective(_word, "state", Quality("designation", _word))
c.action.means("proliferate", (Effect("proliferate"),))
c.action.means("proliferate twice", (Effect("proliferate"),) * 2)
c.action.means("proliferate again", (Effect("proliferate"),))
c.action.means("clash with an opponent", (Effect("clash"),))
c.condition.means("you win", Count("that-much", "?done:clash"))
c.action.phrase("blight(s)", c.number)(lambda count: (Effect("blight", "doer", count),))
c.action.phrase("investigate(s)", _times)(
    lambda count: (Effect("investigate", amount=count, player="doer"),)
)
c.action.phrase("amass|amasses", one_of(_SUBTYPES), c.number)(
    lambda kind, count: (Effect("amass", amount=count, what=_SUBTYPES[kind], player="doer"),)
)
c.party.means("the amassed army", "?done:amass")
c.party.means("the army you amassed", "?done:amass")


@c.action.phrase("support", slot, c.number)
def support(place: int, most: Amount) -> Effects:
    others = Filter((_CREATURE, Quality("is", of=Several(("self",)), negated=True)))
    return (Effect("support", Pick(others, place, True, 0, most)),)


@c.action.phrase("earthbend", slot, c.number)
def earthbend(place: int, count: Amount) -> Effects:
    return (
        Effect("earthbend", Pick(Filter((Quality("type", "land"), _YOURS)), place, True), count),
    )


c.behaviour.means("[each] explore(s) [again]", (Effect("explore", "doer"),))
c.behaviour.phrase("[each] connive(s)", c.number.optional())(
    lambda count: (Effect("connive", "doer", count),)
)
c.behaviour.phrase("endure(s)", c.number)(lambda count: (Effect("endure", "doer", count),))


@c.behaviour.phrase("fight(s)", c.party)
def fights(other: Selector) -> Effects | None:
    return None if is_several(other) else (Effect("fight", "doer", to=other),)


def _is_two(whom: Selector) -> bool:
    if isinstance(whom, Several):
        return len(whom.parts) == 2 and not any(map(is_several, whom.parts))
    return whom.most == 2 if isinstance(whom, Pick) else str(whom).startswith("?them")


c.clause.phrase(parties, "fight each other")(
    lambda both: (Effect("fight", both),) if _is_two(both) else None
)
c.action.phrase("exchange control of", recipients)(
    lambda both: (Effect("exchange_control", both),) if _is_two(both) else None
)


@c.rider.phrase("if you don't or can't make an exchange ,", c.sentence)
def failing_an_exchange(effects: Effects) -> Callable[[Effects], Effects | None]:
    return amending("exchange_control", lambda old: replace(old, otherwise=effects))


c.limit.means(
    "this ability still resolves if its target becomes illegal",
    lambda old: replace(old, limits=(*old.limits, "still-resolves")),
)
c.action.phrase("exchange life totals with", c.party)(
    lambda who: None if is_several(who) else (Effect("exchange_lives", "doer", to=who),)
)
c.clause.phrase(parties, "exchange life totals")(
    lambda both: (Effect("exchange_lives", both),) if _is_two(both) else None
)


@c.action.phrase("exchange", c.whose, "life total with", c.whose, one_of(["power", "toughness"]))
def exchange_life_and_size(who: Selector, creature: Selector, which: str) -> Effects:
    return (Effect("exchange_life_and_size", who, what=which, to=creature),)


@c.action.phrase(one_of(["double", "triple"]), c.whose, _sizes, "until end of turn")
def multiply(verb: str, whom: Selector, sizes: tuple[str, ...]) -> Effects:
    return (Effect(f"{verb}_size", whom, words=sizes, until="end-of-turn"),)


c.action.phrase(one_of(["double", "triple"]), "the", _sizes, "of", c.party, "until end of turn")(
    lambda verb, sizes, whom: multiply(verb, whom, sizes)
)
c.action.phrase("double", c.whose, "life total")(
    lambda who: (Effect("double_life", who),) if is_player(who) else None
)
c.action.phrase(
    "double the number of",
    (c.counter_kind << literal("counters")) | literal("each kind of counter").result(""),
    after("on", recipients),
)(lambda kind, whom: (Effect("double_counters", whom, what=kind),))

for _words, _kind in {
    "scry|scries": "scry",
    "surveil(s)": "surveil",
    "explore(s)": "explore",
    "connive(s)": "connive",
    "proliferate": "proliferate",
    "investigate": "investigate",
    "clash": "clash",
    "forage": "forage",
    "blight": "blight",
    "earthbend": "earthbend",
    "amass": "amass",
    "fight(s)": "fight",
    "collect evidence": "collect-evidence",
    "becomes monstrous": "monstrous",
    "shuffle(s) their|your library": "shuffle",
}.items():
    c.happens.means(_words, (Pattern(_kind, "doer"),))
_OWN_LIBRARY = Count("number", Filter((Quality("is", of="that-player"),), (), "that"))
c.happens.means(
    "search|searches their|your library", (Pattern("search", None, "doer", condition=_OWN_LIBRARY),)
)
_CRIME = Pattern("target", None, "doer", condition=Count("crime"), once=True, per="player")
c.happens.means("commit(s) a crime", (_CRIME,))
c.condition.means(
    "you 've committed a crime this turn",
    Count("happened", events=(replace(_CRIME, player="you"),)),
)
