"""The events that triggered abilities wait for."""

from __future__ import annotations

from arbitre.engine.model.phrases import (
    Pattern,
    Selector,
    Several,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    listing,
    present,
)
from arbitre.oracle.meanings import (
    PLAYERS,
    group,
    is_player,
    joined,
    swapped,
)

Patterns = tuple[Pattern, ...]
c.happens.means("enter(s) [the battlefield]", (Pattern("move", "doer", zone="battlefield"),))
c.happens.means("die(s)", (Pattern("move", "doer", origin="battlefield", zone="graveyard"),))
c.happens.means("leave(s) the battlefield", (Pattern("move", "doer", origin="battlefield"),))
c.happens.means("attack(s)", (Pattern("attack", "doer"),))
c.happens.means("block(s)", (Pattern("block", "doer"),))
c.happens.means("become(s) blocked", (Pattern("blocked", "doer"),))
c.happens.means("gain(s) life", (Pattern("gain-life", "doer"),))


@c.happens.phrase("deal(s)", present("combat"), "damage to", c.party)
def deals_damage(in_combat: bool, whom: Selector) -> Patterns:
    return (Pattern("damage", group(whom), source="doer", tags=("combat",) * in_combat),)


@c.happens.phrase("cast(s)", c.party)
def casts(spell: Selector) -> Patterns:
    return (Pattern("cast", group(spell), player="doer"),)


@c.event.phrase("when|whenever", listing(c.party, "or"), listing(c.happens, "or"))
def when(subjects: list[Selector], events: list[Patterns]) -> Patterns | None:
    subject = group(Several(tuple(subjects)) if subjects[1:] else subjects[0])
    if is_player(subject) and any(each.kind in ("attack", "block") for each in joined(events)):
        return None
    return swapped(joined(events), "doer", subject)


_STEPS = {"upkeep": "upkeep", "draw step": "draw", "end step": "end"}
for words, step in _STEPS.items():
    c.event.means(f"at the beginning of your {words}", (Pattern("step", "you", what=step),))
    c.event.means(
        f"at the beginning of each|the [player 's] {words}", (Pattern("step", PLAYERS, what=step),)
    )
