"""Activating abilities."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.objects import amounts, influence, object_abilities
from arbitre.engine.rules.stack import casting, costs, mana_abilities, priority, targets, variables


@implements("2026-08-07", "602.2", "602.2a", "602.5d", "117.1b")
def activate(
    game: Game,
    player: Player,
    source: GameObject,
    ability: Ability,
    aims: targets.Aims,
    named: Turn | None,
) -> None:
    require_object_in_range(game, player, source)
    casting.require_own_cards(game, player, source.controller)
    item = StackItem(source, player, ability.effects, ability=ability)
    require_allowed(game, item, source, ability)
    turn, holder = casting.take_priority(game, player, named, aims)
    if "sorcery" in ability.limits:
        game.because("602.5d")
        casting.require_own_main_phase(game, turn, player)
    game.because("602.2", "602.2a", "117.1b")
    game.say("activates", player=player, subject=source)
    object_abilities.cite_keyword(game, item)
    variables.announce(game, item, ability.cost)
    targets.announce(game, item, aims)
    costs.pay(game, item, costs.in_order(ability.cost, "activate"))
    if mana_abilities.is_mana_ability(game, ability):
        mana_abilities.resolve_at_once(game, item)
    else:
        turn.stack.append(item)
        happening.perform(game, [GameEvent("activate", source, player, item=item)])
    priority.keep(game, turn, holder)


@implements("2026-08-07", "602.2")
def require_allowed(game: Game, item: StackItem, source: GameObject, ability: Ability) -> None:
    allowed = source.controller is item.controller or "anyone" in ability.limits
    works = source.zone in ability.zones and amounts.holds(game, item, ability.condition)
    if not (allowed and works and ability.kind == "activated"):
        raise game.illegal("cannot-activate", player=item.controller, subject=source)


@implements("2008-02-01", "601.6")
@implements("2011-09-30", "801.6")
@implements("2026-08-07", "801.6")
def require_object_in_range(game: Game, player: Player, source: GameObject) -> None:
    if not influence.reaches(game, player, source):
        raise game.illegal("source-out-of-range", player=player, subject=source)
