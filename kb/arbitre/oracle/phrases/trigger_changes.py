"""Static abilities that change how often other abilities trigger."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Count, Filter, Pattern, Related, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing
from arbitre.oracle.meanings import group, swapped
from arbitre.oracle.phrases import triggers

_doing = Category("an event, as a participle")
for _words, _pattern in {
    "entering [the battlefield]": Pattern("move", "doer", zone="battlefield"),
    "dying": Pattern("move", "doer", origin="battlefield", zone="graveyard"),
    "leaving the battlefield": Pattern("move", "doer", origin="battlefield"),
    "attacking": Pattern("attack", "doer"),
}.items():
    _doing.means(_words, _pattern)
_AGAIN = ", that|it [ability] triggers an additional time ."


def _static(verb: str, whose: Selector, whom: Selector, causes: list[Pattern]) -> tuple[Ability]:
    effects = (Effect(verb, group(whose), when=swapped(c, "doer", group(whom))) for c in causes)
    return (Ability("static", tuple(effects)),)


@c.ability.phrase(
    "if",
    c.party,
    listing(_doing, "or"),
    "causes a triggered ability of",
    c.party,
    "to trigger",
    _AGAIN,
)
def again(whom: Selector, causes: list[Pattern], whose: Selector) -> tuple[Ability]:
    return _static("trigger_again", whose, whom, causes)


@c.ability.phrase("if a|an [triggered] ability of", triggers.one_party, "triggers", _AGAIN)
def always_again(whose: Selector | None) -> tuple[Ability] | None:
    return (Ability("static", (Effect("trigger_again", whose),)),) if whose else None


@c.ability.phrase(
    c.party,
    listing(_doing, "or"),
    "don't cause abilities",
    after("of", c.party).optional(Filter(zones=())),
    "to trigger .",
)
def never(whom: Selector, causes: list[Pattern], whose: Selector) -> tuple[Ability]:
    return _static("no_trigger", whose, whom, causes)


@triggers.occurs.phrase(c.party, listing(_doing, "or"), "causes a triggered ability to trigger")
def on_triggering(whom: Selector, causes: list[Pattern]) -> tuple[Pattern]:
    events = tuple(swapped(cause, "doer", group(whom)) for cause in causes)
    return (Pattern("trigger", condition=Count("triggered-by", events=events)),)


@c.ability.phrase(
    "if you casting or copying",
    c.party,
    "causes a triggered ability of",
    c.party,
    "to trigger",
    _AGAIN,
)
def again_for_spells(spell: Selector, whose: Selector) -> tuple[Ability]:
    causes = [Pattern(deed, "doer", "you") for deed in ("cast", "copy")]
    return _static("trigger_again", whose, spell, causes)


@c.ability.phrase(
    c.event, ", counter that ability", after("unless its controller pays", c.mana).optional(), "."
)
def counter_that_ability(when: tuple[Pattern, ...], mana: str | None) -> tuple[Ability] | None:
    effect = Effect("counter", "that-ability")
    if mana:
        cost, payer = (Effect("pay_mana", what=mana),), Related("controller", "that-ability")
        effect = Effect("unless_pays", payer, cost=cost, then=(effect,))
    is_on_the_stack = all(each.kind == "trigger" or "mana" in each.without for each in when)
    return (Ability("triggered", (effect,), when=when),) if is_on_the_stack else None
