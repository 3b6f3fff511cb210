"""The numbers that an effect looks up in the game."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem
from arbitre.engine.rules.objects import (
    characteristics,
    departed,
    hands,
    influence,
    order,
    selectors,
)

FACTS = ("life", "poison", "poisoned", "creatures", "hand", "last-attackers")


COMPUTED = (*FACTS, "half-life-up", "half-life-down", "lowest-life", "opponents-poison", "kin")


def facts_about(game: Game, player: Player) -> dict[str, int]:
    return {
        "life": player.life.total,
        "poison": player.poison.total,
        "poisoned": int(player.poison.total > 0),
        "creatures": sum(
            obj.controller is player for obj in characteristics.permanents(game, "creature")
        ),
        "hand": hands.size(game, player),
        "last-attackers": player.last_attackers,
    }


def fact(game: Game, player: Player, name: str) -> int:
    if not player.in_game:
        return departed.last_known(game, player, name)
    return present_fact(game, player, name)


@hook
def present_fact(game: Game, player: Player, name: str) -> int:
    return facts_about(game, player)[name]


@hook
def poison_among(game: Game, players: list[Player]) -> int:
    return sum(player.poison.total for player in players)


@implements("2026-08-07", "608.2h")
def value(game: Game, item: StackItem, effect: Effect, subject: Entity) -> int:
    if not isinstance(effect.amount, str):
        return 1 if effect.amount is None else effect.amount
    about = selectors.referred_to(game, item, effect.of) if effect.of else [subject]
    # A departed player is in nobody's range, yet what was known of them can still be used.
    about = [e for e in about if not game.exists(e) or influence.visible(game, item, [e])]
    return sum(computed(game, item, effect.amount, entity) for entity in about)


def computed(game: Game, item: StackItem, name: str, about: Entity) -> int:
    player = selectors.player_of(about)
    if name in FACTS:
        return fact(game, player, name)
    if name in ("half-life-up", "half-life-down"):
        return max(0, fact(game, player, "life") + (name == "half-life-up")) // 2
    seen = set(influence.visible(game, item, selectors.everything(game)))
    if name == "lowest-life":
        return min((fact(game, p, "life") for p in game.players if p in seen), default=0)
    if name == "opponents-poison":
        opponents = [other for other in order.opponents(game, player) if other in seen]
        return poison_among(game, opponents)
    kinds = characteristics.subtypes(game, about) if isinstance(about, GameObject) else frozenset()
    creatures = [obj for obj in characteristics.permanents(game, "creature") if obj in seen]
    return sum(
        obj is not about and bool(kinds & characteristics.subtypes(game, obj)) for obj in creatures
    )
