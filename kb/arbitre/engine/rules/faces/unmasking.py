"""The special action of turning a face-down permanent face up."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject, Player, StackItem
from arbitre.engine.rules.events import control
from arbitre.engine.rules.faces import turning
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.rules.stack import casting, costs, priority, variables

MANA_COST = "mana cost"
_RULES = {"morph": "702.37e", "megamorph": "702.37e", "disguise": "702.168d"}
_EITHER_WAY = {"manifest": ("701.40c", "701.40d"), "cloak": ("701.58c", "701.58d")}


@implements("2026-08-07", "702.37e", "702.168d")
def by_its_ability(game: Game, obj: GameObject) -> dict[str, Ability]:
    """Those that it would have if it were face up, which an effect may have taken away."""
    way, obj.face_down = obj.face_down, ""
    abilities = characteristics.of(game.onlooker(), obj).abilities
    obj.face_down = way
    found = {each.keyword: each for each in abilities if each.keyword in _RULES}
    game.because(*map(_RULES.__getitem__, found))
    return found


@implements("2026-08-07", "701.40b", "701.58b")
def by_its_mana_cost(game: Game, obj: GameObject) -> dict[str, Ability]:
    """Only the card itself counts."""
    card = obj.printed
    if obj.face_down not in _EITHER_WAY or "creature" not in card.types or not card.cost:
        return {}
    game.because("701.58b" if obj.face_down == "cloak" else "701.40b")
    return {MANA_COST: Ability("keyword", cost=(Effect("pay_mana", what=card.cost),))}


@implements("2026-08-07", "701.40c", "701.40d", "701.58c", "701.58d")
def either_way(game: Game, obj: GameObject, ways: dict[str, Ability], using: str) -> str:
    game.because(_EITHER_WAY[obj.face_down]["disguise" in ways])
    return using or game.choose(obj.controller, "way-up", list(ways))


@implements("2026-08-07", "116.2b", "708.7", "702.37e", "702.168d", "701.40b", "701.58b")
def turn_face_up(game: Game, player: Player, obj: GameObject, using: str) -> None:
    game.because("116.2b", "708.7")
    is_theirs = obj.face_down and obj.zone == "battlefield" and obj.controller is player
    ways = by_its_ability(game, obj) | by_its_mana_cost(game, obj) if is_theirs else {}
    if not ways or (using and using not in ways):
        by_cost = {"manifest": "701.40b", "cloak": "701.58b"}.get(obj.face_down, "")
        game.because("116.2b", "708.7", by_cost)
        raise game.illegal("cannot-turn-face-up", player=player, subject=obj)
    turn, holder = casting.take_priority(game, player, None, [])
    way = either_way(game, obj, ways, using) if MANA_COST in ways and len(ways) > 1 else using
    way, item = way or next(iter(ways)), StackItem(obj, player, kind="special-action")
    game.because("116.2b", "708.7", _RULES.get(way, ""))
    game.say("pays-to-turn-up", player=player, subject=obj, way=way)
    if variables.announce(game, item, ways[way].cost) and way != MANA_COST:
        keep_x(game, obj, item, way)
    costs.pay(game, item, ways[way].cost)
    turning.turn(game, "turn-up", [obj], way)
    control.apply_effects(game)
    priority.keep(game, turn, holder)


@implements("2026-08-07", "702.37f", "702.168e")
def keep_x(game: Game, obj: GameObject, item: StackItem, way: str) -> bool:
    game.because("702.168e" if way == "disguise" else "702.37f")
    obj.chosen = obj.chosen | {"X": item.x or 0}
    return True
