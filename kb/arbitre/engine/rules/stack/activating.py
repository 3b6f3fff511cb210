"""Activating abilities."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.characteristics import Ability
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.events import life
from arbitre.engine.rules.objects import amounts, characteristics, influence, summoning_sickness
from arbitre.engine.rules.stack import casting, priority, targets


@implements("2026-08-07", "602.2", "602.2a", "602.5d", "117.1b")
def activate(
    game: Game,
    player: Player,
    source: GameObject,
    ability: Ability,
    aims: list[Entity],
    named: Turn | None,
) -> None:
    require_object_in_range(game, player, source)
    casting.require_own_cards(game, player, source.controller)
    allowed = source.controller is player or ability.anyone_may_activate
    if source.zone != "battlefield" or not allowed or not ability.does or ability.when:
        game.because("602.2")
        raise game.illegal("cannot-activate", player=player, subject=source)
    turn, holder = casting.take_priority(game, player, named, aims)
    if ability.sorcery_speed:
        game.because("602.5d")
        casting.require_own_main_phase(game, turn, player)
    item = StackItem(source, player, ability.does, wants=ability.targets)
    game.because("602.2", "602.2a", "117.1b")
    game.say("activates", player=player, subject=source)
    targets.announce(game, item, aims)
    if ability.tap_cost:
        tap_as_cost(game, source)
    if ability.life_cost:
        cost = Effect("lose_life", "you", ability.life_cost)
        life.pay(game, player, amounts.value(game, item, cost, player))
    turn.stack.append(item)
    priority.keep(game, turn, holder)


@implements("2008-02-01", "601.6")
@implements("2011-09-30", "801.6")
@implements("2026-08-07", "801.6")
def require_object_in_range(game: Game, player: Player, source: GameObject) -> None:
    if not influence.reaches(game, player, source):
        raise game.illegal("source-out-of-range", player=player, subject=source)


@implements("2026-08-07", "107.5")
def tap_as_cost(game: Game, source: GameObject) -> None:
    if source.tapped:
        raise game.illegal("tapped", subject=source)
    if characteristics.is_a(game, source, "creature"):
        summoning_sickness.require_settled(game, source)
    source.tapped = True
    game.say("taps", subjects=[source])
