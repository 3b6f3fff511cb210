"""Mana abilities, which do not use the stack."""

from __future__ import annotations

from collections.abc import Iterator

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pick, parts_of
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.model.type_words import BASIC_LAND_TYPES
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.objects import object_abilities
from arbitre.engine.rules.stack import effects

_USES_A_LIBRARY = {"draw", "mill", "surveil", "library", "top", "to_library", "shuffle_in"}
_MOVE_NOTHING = ("reveal", "look")


@object_abilities.INTRINSIC.add(*BASIC_LAND_TYPES)
@implements("2026-08-07", "305.6")
def of_land_type(game: Game, land_type: str) -> list[Ability]:
    mana = f"{{{BASIC_LAND_TYPES[land_type]}}}"
    add = Effect("add_mana", "you", words=(mana,))
    return [Ability("activated", (add,), (Effect("tap_symbol"),), text=f"{{T}}: Add {mana}.")]


def _parts(ability: Ability) -> Iterator[object]:
    return parts_of((ability.cost, ability.effects), ("abilities", "token"))


def adds_mana_untargeted(ability: Ability) -> bool:
    parts = list(_parts(ability))
    return "add_mana" in parts and not any(isinstance(p, Pick) and p.targeted for p in parts)


@implements("2026-08-07", "605.1a", "605.2")
def is_mana_ability(game: Game, ability: Ability) -> bool:
    """It goes by the ability's words, whatever it would add just now."""
    if ability.kind != "activated" or not adds_mana_untargeted(ability):
        return False
    done = (p for p in _parts(ability) if isinstance(p, Effect) and p.verb not in _MOVE_NOTHING)
    words = parts_of(tuple((each.verb, each.subject, each.zone) for each in done))
    return {"loyalty_symbol", *_USES_A_LIBRARY}.isdisjoint(words)


@implements("2026-08-07", "605.1b", "605.5a")
def is_triggered_mana_ability(game: Game, item: StackItem) -> bool:
    is_from_mana = any(event.kind == "mana" or "mana" in event.tags for event in item.events)
    return is_from_mana and item.ability is not None and adds_mana_untargeted(item.ability)


@implements("2026-08-07", "605.3b", "405.6c")
def resolve_at_once(game: Game, item: StackItem, action: GameEvent) -> bool:
    item.kind = "mana"
    happening.perform(game, [action])
    effects.follow(game, item, item.effects)
    resolve_triggered(game)
    return True


@implements("2026-08-07", "605.4a")
def resolve_triggered(game: Game) -> None:
    for item in [each for each in game.triggered if is_triggered_mana_ability(game, each)]:
        game.triggered.remove(item)
        game.say("resolves-at-once", subject=item)
        effects.follow(game, item, item.effects)
