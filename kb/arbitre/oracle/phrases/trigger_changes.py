"""Static abilities that change how often other abilities trigger."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Filter, Pattern, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing
from arbitre.oracle.meanings import group, swapped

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


@c.ability.phrase("if a|an [triggered] ability of", c.party, "triggers", _AGAIN)
def always_again(whose: Selector) -> tuple[Ability]:
    return (Ability("static", (Effect("trigger_again", group(whose)),)),)


@c.ability.phrase(
    c.party,
    listing(_doing, "or"),
    "don't cause abilities",
    after("of", c.party).optional(Filter(zones=())),
    "to trigger .",
)
def never(whom: Selector, causes: list[Pattern], whose: Selector) -> tuple[Ability]:
    return _static("no_trigger", whose, whom, causes)
