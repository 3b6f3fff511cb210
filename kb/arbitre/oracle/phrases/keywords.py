"""Keywords that take no cost or amount."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.oracle import categories as c
from arbitre.oracle.phrases.nouns import Noun


def plain(*names: str) -> None:
    """Add keywords that are only their name."""
    for name in names:
        c.keyword.means(name, Ability("keyword", keyword=name.replace(" ", "-")))


plain("flying", "reach", "first strike", "double strike", "trample", "deathtouch", "lifelink")
plain("infect", "vigilance", "haste", "defender", "menace", "indestructible", "hexproof", "shroud")
plain("flash", "plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk")


@c.keyword.phrase("enchant", c.noun)
def enchant(noun: Noun) -> Ability:
    return Ability("keyword", keyword="enchant", about=noun.filter)


@c.keyword.phrase("equip", c.mana)
def equip(mana: str) -> Ability:
    return Ability("keyword", cost=(Effect("pay_mana", what=mana),), keyword="equip")
