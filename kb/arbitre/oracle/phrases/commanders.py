"""Commanders, and the abilities that say which cards can be."""

from __future__ import annotations

from string import capwords

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Count, Filter, Pick, Quality
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import listing, literal, matching, slot
from arbitre.oracle.parsers import Words
from arbitre.oracle.phrases.keywords import plain
from arbitre.oracle.phrases.nouns import Descriptor
from arbitre.oracle.phrases.triggers import Patterns, happens_to, occurs

_COMMANDER = Quality("commander")
_YOURS = Filter((_COMMANDER, Quality("owner", of="you")))
_GROUPS = ("character select", "father & son", "friends forever", "survivors")

c.descriptor.means("commander", Descriptor("type", (_COMMANDER,)))
c.descriptor.means("commanders", Descriptor("type", (_COMMANDER,), None, True))
c.condition.means(
    "you control your commander",
    Count("number", Filter((*_YOURS.qualities, Quality("controller", of="you")))),
)


@occurs.phrase("your commander", listing(c.happens, "or"))
def your_commander(events: list[Patterns]) -> Patterns | None:
    """Only what happens to it as a permanent."""
    found = happens_to((_YOURS, False), events, None)
    elsewhere = (
        p for p in found or () if p.kind == "move" and "battlefield" not in (p.origin, p.zone)
    )
    return None if any(elsewhere) else found


plain("partner", "choose a background")
c.keyword.means("doctor 's companion", Ability("keyword", keyword="doctor's-companion"))
for _group in _GROUPS:
    c.keyword.means(
        f"[partner —] {_group}", Ability("keyword", keyword="partner", limits=(_group,))
    )


@c.ability.phrase("partner with", matching(r"[\w'-]+|,").at_least(1))
def partner_with(words: list[str]) -> tuple[Ability, ...] | None:
    """Its triggered ability is read from the words that the keyword stands for."""
    name = " ".join(words).replace(" ,", ",").replace(" '", "'")
    search = Words(
        "when ~ enters, target player may search their library for a card named "
        f"{capwords(name)}, reveal it, put it into their hand, then shuffle.",
    )
    found = c.ability(search, 0)
    keyword = Ability("keyword", keyword="partner-with", limits=(name,))
    return (keyword, *found.value) if found.status and found.index == len(search) else None


c.ability.phrase(literal("~") | literal("this card"), "can be your commander .")(
    lambda _: (Ability("can-be-commander", zones=()),)
)

c.each_of.means(
    "time(s) you 've cast your|a commander from the command zone this game",
    Count("commander-casts", "you"),
)
c.action.means(
    "add(s) one mana of any color in your commander 's color identity",
    (Effect("add_mana", "doer", 1, "commander-identity"),),
)
c.each_of.means("color(s) in your commander 's color identity", Count("commander-colors"))
c.each_of.means("color(s) in your commanders ' color identity", Count("commander-colors"))
c.descriptor.means("noncommander", Descriptor("non", (Quality("commander", negated=True),)))


@c.action.phrase("put your commander", slot, "into your hand from the command zone")
def to_hand(place: int) -> tuple[Effect, ...]:
    """A player with two chooses one."""
    return (Effect("move", Pick(Filter(_YOURS.qualities, ("command",)), place), zone="hand"),)
