"""Activating abilities."""

from __future__ import annotations

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.events import happening, occurrences
from arbitre.engine.rules.objects import amounts, influence, object_abilities
from arbitre.engine.rules.stack import (
    casting,
    costs,
    effects,
    loyalty,
    mana_abilities,
    priority,
    proposing,
    targets,
    variables,
)

_A_TURN = {"once-a-turn": 1, "twice-a-turn": 2}


@implements("2026-08-07", "602.2", "602.2a", "602.5d", "117.1b", "405.1")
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
        try:
            casting.require_own_main_phase(game, turn, player)
        except Illegal as refusal:
            cited = (
                refusal if game.format_1 else object_abilities.under_keyword(game, item, refusal)
            )
            raise cited from None
    game.because("602.2", "602.2a", "117.1b")
    game.say("activates", player=player, subject=source)
    object_abilities.cite_keyword(game, item)
    action = action_of(game, item, source, ability)
    item.turn = None if game.format_1 or "mana" in action.tags else turn
    follow_the_steps(game, item, action, ability, aims)
    if "mana" in action.tags:
        game.explain_under(mana_abilities.resolve_at_once, "resolves-at-once", subject=item)
        mana_abilities.resolve_at_once(game, item, action)
    else:
        turn.stack.append(item)
        happening.perform(game, [action])
    priority.keep(game, turn, holder)


def action_of(game: Game, item: StackItem, source: GameObject, ability: Ability) -> GameEvent:
    """Its `what` is any keyword that the ability comes from."""
    tags = ("mana",) * mana_abilities.is_mana_ability(game, ability)
    tags += ("loyalty",) * loyalty.is_loyalty_ability(game, ability)
    return GameEvent(
        "activate",
        source,
        item.controller,
        what=ability.keyword,
        origin=source.zone,
        tags=tags,
        item=item,
    )


@beyond_format_1
@implements("2026-08-07", "602.2b", "602.1a")
def follow_the_steps(
    game: Game, item: StackItem, action: GameEvent, ability: Ability, aims: targets.Aims
) -> bool:
    require_within_limits(game, item, action, ability)
    proposing.propose_and_pay(game, item, action, ability.cost, aims)
    return True


@implements("2026-08-07", "602.1b", "602.5b")
def require_within_limits(game: Game, item: StackItem, action: GameEvent, ability: Ability) -> None:
    """The count stays with the object, whoever controls it. Each instance has its own."""
    if "loyalty" in action.tags:
        loyalty.require_timing(game, item)
    times, source = len(occurrences.noted(game, item, "activate")), item.source
    is_spent = source and "once" in ability.limits and ability.text in source.chosen
    instances = object_abilities.of(game, source, "activated").count(ability) if source else 1
    most = (_A_TURN[limit] * max(1, instances) for limit in ability.limits if limit in _A_TURN)
    if is_spent or any(times >= each for each in most):
        raise game.illegal("already-activated", subject=item)
    if source and "once" in ability.limits:
        source.chosen = source.chosen | {ability.text: "activated"}


@implements("2026-08-07", "116.1", "116.3", "117.1c", "107.3d")
def take_special_action(
    game: Game, player: Player, source: GameObject, ability: Ability, named: Turn | None
) -> None:
    """No effect on activated abilities applies to it."""
    game.because("116.1", "117.1c")
    item = StackItem(source, player, ability.effects, "special", ability)
    turn, holder = casting.take_priority(game, player, named, [])
    is_allowed = source.controller is player and source.zone in ability.zones
    if not (is_allowed and amounts.holds(game, item, ability.condition)):
        refusal = game.illegal("no-special-action", player=player, subject=source)
        raise object_abilities.under_keyword(game, item, refusal)
    if "sorcery" in ability.limits:
        casting.require_own_main_phase(game, turn, player)
    game.say("special-action", player=player, subject=source)
    object_abilities.cite_keyword(game, item)
    if variables.has_x(ability.cost):
        game.because("107.3d")
        item.x = game.choose(player, "X", variables.values(ability.cost))
    costs.pay(game, item, costs.in_order(ability.cost, "special"))
    effects.follow(game, item, item.effects)
    game.because("116.3")
    turn.priority, turn.passed = holder, []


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
