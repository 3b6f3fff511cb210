"""Abilities that change what players see or how a game is set up, and nothing in a scenario."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import matching, proper_name

NOTHING = (Ability("static", zones=()),)
for _words in (
    "players play with the top card of their libraries revealed .",
    "[your] opponents|players play with their hands revealed .",
    "play with your hand revealed .",
    "if this card is in your opening hand , you may begin the game with it on the battlefield .",
):
    c.ability.means(_words, NOTHING)
c.ability.phrase("a deck can have any number of cards named", proper_name, ".")(
    lambda _: (Ability("any-number-in-a-deck", zones=()),)
)


c.ability.phrase("companion —", matching(".+").at_least(1))(lambda _: NOTHING)
