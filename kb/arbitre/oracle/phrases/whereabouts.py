"""Conditions on where a card is, and on whose turn it is."""

from __future__ import annotations

from arbitre.engine.model.phrases import Count, Filter, Quality
from arbitre.oracle import categories as c
from arbitre.oracle.meanings import OPPONENTS, negation
from arbitre.oracle.mentions import UNMOVED
from arbitre.oracle.phrases import object_conditions
from arbitre.oracle.phrases.triggers import turn_of

for _words, _zones in {
    "exiled": ("exile",),
    "in exile": ("exile",),
    "in the command zone": ("command",),
    "in the command zone or on the battlefield": ("command", "battlefield"),
    "in your graveyard or on the battlefield": ("graveyard", "battlefield"),
}.items():
    object_conditions.of_an_object.means(_words, Filter((UNMOVED,), _zones))
c.condition.means("it 's an opponent 's turn", turn_of(OPPONENTS))
for _words in ("their", "that player 's"):
    c.condition.means(f"it 's not {_words} turn", negation(turn_of("?player")))
c.condition.means("it 's on the battlefield", Count("number", Filter((UNMOVED,), among="?it")))
c.party.means("enchanted creature card", Filter((Quality("type", "creature"),), (), "attached"))
