"""Auras, Equipment and Fortifications."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Condition, Filter, Pick, Quality, Selector
from arbitre.engine.model.type_words import BASIC_LAND_TYPES
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import one_of
from arbitre.oracle.meanings import Effects, group, is_one_of
from arbitre.oracle.phrases import costs
from arbitre.oracle.phrases.keywords import keyword_cost, plain
from arbitre.oracle.phrases.nouns import Descriptor, Noun, having
from arbitre.oracle.phrases.parties import parties

plain("living weapon", "job select", "umbra armor")
c.keyword.means("totem armor", Ability("keyword", keyword="umbra-armor"))
c.keyword.means("for mirrodin !", Ability("keyword", keyword="for-mirrodin"))


@c.keyword.phrase("enchant", c.noun)
def enchant(noun: Noun) -> Ability | None:
    """Of the other zones, only a graveyard can hold what an Aura is on."""
    is_in_play = noun.filter.zones and set(noun.filter.zones) <= {
        "battlefield",
        "player",
        "graveyard",
    }
    return Ability("keyword", keyword="enchant", about=noun.filter) if is_in_play else None


@c.keyword.phrase(one_of(["equip", "fortify", "reconfigure", "bestow"]), keyword_cost)
def attaching(name: str, cost: Effects) -> Ability:
    return Ability("keyword", cost=cost, keyword=name)


@c.keyword.phrase("equip", c.noun, keyword_cost)
def equip_with_quality(noun: Noun, cost: Effects) -> Ability | None:
    if Quality("type", "planeswalker") in noun.filter.qualities:
        return None
    return Ability("keyword", cost=cost, keyword="equip", about=noun.filter)


c.action.phrase("attach|attaches", parties, "to", c.party)(
    lambda what, host: (Effect("attach", what, to=host),)
)
c.action.phrase("unattach", parties)(lambda what: (Effect("unattach", what),))
c.party.means("fortified land", "attached")
c.restriction.phrase("[that 's|are] attached to", c.party)(
    lambda host: having(Quality("attached-to", of=group(host)))
)


@c.action.phrase(
    "return(s)|put(s)", parties, "to|onto the battlefield [under your control] attached to", c.party
)
def put_attached(what: Selector, host: Selector) -> Effects:
    if isinstance(what, Pick) and not what.targeted and isinstance(cards := what.options, Filter):
        fits = Quality("could-enter-on", of=group(host))
        what = replace(what, options=replace(cards, qualities=(*cards.qualities, fits)))
    return (Effect("put_onto_battlefield", what, words=("attached",), to=host, player="doer"),)


for _word, _kind in (("equipped", "equipment"), ("enchanted", "aura")):
    c.descriptor.means(_word, Descriptor("state", (Quality("bearing", _kind),)))
c.party.phrase("enchanted", one_of(["equipment", "wall", *BASIC_LAND_TYPES]))(lambda _: "attached")


costs.COST_VERBS.add("unattach")


@c.condition.phrase(c.party, "is|'s attached to", c.party)
def is_attached(what: Selector, host: Selector) -> Condition | None:
    so = having(Quality("attached-to", of=group(host)))
    return is_one_of(what, so) if isinstance(what, str) else None


for _words, _qualities in {
    "equipped": (Quality("type", "equipment"),),
    "enchanted": (Quality("type", "aura"),),
    "enchanted by other auras": (Quality("type", "aura"), Quality("is", of="self", negated=True)),
}.items():
    c.change.means(f"can't be {_words}", (Effect("no_attachment", "doer", to=having(*_qualities)),))
