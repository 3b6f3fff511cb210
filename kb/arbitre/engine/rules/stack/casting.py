"""Casting spells."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.events import triggers, zones
from arbitre.engine.rules.objects import characteristics, order
from arbitre.engine.rules.stack import priority, targets

_TIMING = {"creature": "302.1", "sorcery": "307.1"}


def take_priority(
    game: Game, player: Player, named: Turn | None, aims: list[Entity]
) -> tuple[Turn, Player]:
    turn = stack_for(game, player, named, aims)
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
    game: Game, player: Player, card: GameObject, aims: list[Entity], named: Turn | None
) -> None:
    require_in_hand(game, player, card, land=False)
    turn, holder = take_priority(game, player, named, aims)
    if not has_instant_timing(game, card):
        require_sorcery_timing(game, turn, player, card)
    spell = zones.renew(game, card, "stack", player)
    item = StackItem(spell, player, kind="spell", wants=spell_targets(game, spell))
    item.effects = (
        ()
        if characteristics.has_permanent_type(game, spell)
        else characteristics.ability(game, spell).does
    )
    game.say("casts", player=player, subject=spell)
    targets.announce(game, item, aims)
    turn.stack.append(item)
    triggers.signal(game, "cast", player, cause=turn)
    priority.keep(game, turn, holder)


def spell_targets(game: Game, spell: GameObject) -> tuple[str, ...]:
    if characteristics.is_a(game, spell, "aura"):
        return aura_target(game, spell)
    return (
        ()
        if characteristics.has_permanent_type(game, spell)
        else characteristics.ability(game, spell).targets
    )


@implements("2026-08-07", "115.1b", "303.4a")
def aura_target(game: Game, spell: GameObject) -> tuple[str, ...]:
    return (characteristics.of(game, spell, Layer.ABILITIES).enchant,)
