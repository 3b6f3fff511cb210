"""Mana that does something to the spell that it pays for, when mana costs count as paid."""

from __future__ import annotations

from collections.abc import Iterable

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import parts_of
from arbitre.engine.model.state import GameObject, Mana, StackItem
from arbitre.engine.rules.objects import picking
from arbitre.engine.rules.stack import costs, mana_sources, mana_spending


def offer(game: Game, item: StackItem, part: Effect, spell: GameObject) -> None:
    """Its caster says whose mana is spent: what is in the pool, or what a source would add."""
    player, price = item.controller, costs.mana_of(game, item, part)
    unused = {
        source: ability
        for source in game.battlefield()
        if source.controller is player
        for ability in mana_sources.abilities_of(game, source)
        if _telling(game, item, part, _added_by(source, ability.effects))
        and costs.can_pay(game, StackItem(source, player), costs.apart_from_mana(ability.cost))
    }
    pooled = [mana.origin.source for mana in _telling(game, item, part, player.mana)]
    options = [each for each in dict.fromkeys((*pooled, *unused)) if each]
    for source in picking.some_of(game, player, "mana-source", options, 0, len(price)):
        if source not in pooled and isinstance(source, GameObject):
            mana_sources.activate(game, source, unused[source], game.answers)
        own = [mana for mana in player.mana if mana.origin.source is source]
        for mana in _telling(game, item, part, own):
            unit = mana_spending.as_unit(game, item, part, mana)
            if unit and any(mana_spending.pays_for(game, unit, symbol) for symbol in price):
                player.mana = tuple(each for each in player.mana if each is not mana)
                game.say("pays-mana", player=player, mana=f"{{{mana.type}}}", subject=item)
                action = mana_spending.purpose_of(item, part)
                mana_spending.affect_the_spell(game, mana, spell, action)


def _added_by(source: GameObject, instructions: tuple[Effect, ...]) -> list[Mana]:
    """Of whatever type."""
    origin, parts = StackItem(source, source.controller), parts_of(instructions)
    return [Mana("C", origin, p) for p in parts if isinstance(p, Effect) and p.verb == "add_mana"]


def _telling(game: Game, item: StackItem, part: Effect, among: Iterable[Mana]) -> list[Mana]:
    """What may be spent on this spell, and would then do more than pay."""
    action = mana_spending.purpose_of(item, part)
    return [
        mana
        for mana in among
        if (mana.instruction.then or mana_spending.triggered_by(game, mana, action))
        and mana_spending.as_unit(game, item, part, mana)
    ]
