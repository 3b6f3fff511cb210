"""Keywords that take no cost or amount."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after


def plain(*names: str) -> None:
    """Add keywords that are only their name."""
    for name in names:
        c.keyword.means(name, Ability("keyword", keyword=name.replace(" ", "-")))


plain("flying", "reach", "first strike", "double strike", "trample", "deathtouch", "lifelink")
plain("infect", "vigilance", "haste", "defender", "menace", "indestructible", "hexproof", "shroud")
plain("flash", "plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk")
keyword_cost = c.mana.map(lambda mana: (Effect("pay_mana", what=mana),)) | after("—", c.cost)
"""`{2}`, or `—Sacrifice a creature`."""
