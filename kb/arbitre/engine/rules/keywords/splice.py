"""Splice."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import GameObject, StackItem
from arbitre.engine.rules.objects import object_abilities, picking, selectors
from arbitre.engine.rules.stack import casting, modes, proposing

_FIRST_PLACE = 50
"""Beyond any that a repeated mode takes."""


@instead_of(proposing.add_text)
@implements("2026-08-07", "702.47a", "702.47b", "702.47c", "702.47d")
def splice(game: Game, item: StackItem, spell: GameObject) -> list[Effect]:
    """The cards stay in the hand. Their text follows the spell's own, and speaks of the spell."""
    offered = {
        card: each.cost
        for card in game.cards_in("hand", item.controller)
        for each in object_abilities.keywords(game, card, "splice")
        if each.about and selectors.matches(game, item, each.about, spell)
    }
    owed: list[Effect] = []
    while offered:
        options: list[GameObject | str] = [*offered, picking.NO_MORE]
        if isinstance(
            card := game.choose(item.controller, "spliced", options, picking.NO_MORE), str
        ):
            break
        game.say("splices", subject=card, other=spell)
        place = _FIRST_PLACE + len(offered)
        item.effects += modes.apart(casting.spell_effects(game, card), place)
        owed += modes.apart(offered.pop(card), place)
    return owed
