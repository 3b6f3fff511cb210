"""Casting spells."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.phrases import Pick
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.events import happening, zones
from arbitre.engine.rules.objects import characteristics, object_abilities, order
from arbitre.engine.rules.stack import costs, priority, targets, variables

_TIMING = {"creature": "302.1", "sorcery": "307.1"}


def take_priority(
    game: Game, player: Player, named: Turn | None, aims: targets.Aims
) -> tuple[Turn, Player]:
    turn = stack_for(game, player, named, [namesakes[0] for namesakes in aims])
    game.current = turn
    return turn, priority.wait_for(game, turn, player)


@hook
def stack_for(game: Game, player: Player, named: Turn | None, aims: list[Entity]) -> Turn:
    return game.turns[0]


@hook
def require_own_cards(game: Game, player: Player, holder: Player) -> None:
    """Any rule of a variant on using another player's cards."""


@implements("2026-08-07", "117.1a", "505.6a", "302.1", "307.1")
def require_sorcery_timing(game: Game, turn: Turn, player: Player, card: GameObject) -> None:
    by_type = [rule for kind, rule in _TIMING.items() if characteristics.is_a(game, card, kind)]
    game.because("117.1a", *by_type or ["505.6a"])
    require_own_main_phase(game, turn, player)


def require_own_main_phase(game: Game, turn: Turn, player: Player) -> None:
    own_turn = player in order.active_players(game, turn)
    if not own_turn or turn.step not in ("main", "second-main") or turn.stack:
        raise game.illegal("wrong-timing", player=player)


@hook
@implements("2026-08-07", "304.1")
def has_instant_timing(game: Game, card: GameObject) -> bool:
    return characteristics.is_a(game, card, "instant")


@implements("2026-08-07", "601.3")
def require_in_hand(game: Game, player: Player, card: GameObject, land: bool) -> None:
    require_own_cards(game, player, card.owner)
    if (
        card.zone != "hand"
        or card.owner is not player
        or characteristics.is_a(game, card, "land") != land
    ):
        raise game.illegal("not-playable", player=player, subject=card)


@implements("2026-08-07", "601.2a", "601.2i", "405.1", "405.2")
def cast(
    game: Game, player: Player, card: GameObject, aims: targets.Aims, named: Turn | None
) -> None:
    require_in_hand(game, player, card, land=False)
    turn, holder = take_priority(game, player, named, aims)
    if not has_instant_timing(game, card):
        require_sorcery_timing(game, turn, player, card)
    spell = zones.renew(game, game.renewed(card, "stack", player))
    item = StackItem(spell, player, spell_effects(game, spell), "spell", turn=turn)
    spell.cast_as = item
    game.say("casts", player=player, subject=spell)
    cost = [Effect("pay_mana", what=characteristics.of(game, spell).cost)]
    variables.announce(game, item, cost)
    targets.announce(game, item, aims)
    costs.pay(game, item, costs.in_order(cost, "cast"))
    turn.stack.append(item)
    happening.perform(game, [GameEvent("cast", spell, player, origin=card.zone, item=item)])
    priority.keep(game, turn, holder)


def spell_effects(game: Game, spell: GameObject) -> tuple[Effect, ...]:
    if characteristics.is_a(game, spell, "aura"):
        return aura_target(game, spell)
    abilities = object_abilities.of(game, spell, "spell")
    return tuple(effect for ability in abilities for effect in ability.effects)


@implements("2026-08-07", "115.1b", "303.4a")
def aura_target(game: Game, spell: GameObject) -> tuple[Effect, ...]:
    enchant = object_abilities.keywords(game, spell, "enchant")[:1]
    return tuple(Effect("choose", Pick(each.about, 1, True)) for each in enchant if each.about)
