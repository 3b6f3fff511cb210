"""Emblems."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Card, Effect, Face
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("emblem")
@implements("2026-08-07", "114.1", "114.2", "114.3", "114.4")
def get_emblem(game: Game, item: StackItem, effect: Effect) -> None:
    """It has no name and no type, only abilities that work in the command zone."""
    abilities = tuple(replace(each, zones=("command",)) for each in effect.abilities)
    for player in selectors.players(game, item, effect.subject):
        face = Face("", abilities=abilities)
        emblem = game.add_object(game.new_label("Emblem"), Card((face,)), player, "command")
        game.say("gets-emblem", player=player, subject=emblem)
