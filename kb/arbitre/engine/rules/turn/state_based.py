"""State-based actions."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.events import control, ending, zones
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.rules.stack import object_effects
from arbitre.engine.rules.turn import findings, loose_attachments, losing, uniqueness


@implements("2026-08-07", "704.3")
def check(game: Game) -> bool:
    """Find all that apply, then perform them as one event."""
    losers = [player for player in game.remaining() if losing.loses(game, player)]
    dead = [obj for obj in game.battlefield() if _dies(game, obj)]
    dead = list(dict.fromkeys(dead + uniqueness.surplus(game)))
    loose = [
        obj
        for obj in characteristics.permanents(game, "equipment")
        if loose_attachments.comes_off(game, obj)
    ]
    tokens = [obj for obj in game.objects.values() if obj.token and token_vanishes(game, obj)]
    for player in game.players:
        player.drew_from_nothing = False
    for obj in game.battlefield():
        obj.deathtouched = False
    for obj in loose:
        obj.attached = None
    if dead or tokens or loose:
        zones.move(game, tokens, "gone")
        zones.move(game, dead, "graveyard")
        control.apply_effects(game)
    ending.lose(game, losers)
    return bool(losers or dead or loose or tokens)


@implements("2004-06-01", "420.5f")
@implements("2008-02-01", "420.5f")
@implements("2011-09-30", "704.5d")
@implements("2026-08-07", "704.5d", "111.7")
def token_vanishes(game: Game, token: GameObject) -> bool:
    return findings.found(game, token.zone not in ("battlefield", "gone"), token, "stray-token")


def _dies(game: Game, obj: GameObject) -> bool:
    types = characteristics.types(game, obj)
    if "aura" in types and (
        loose_attachments.aura_is_misplaced(game, obj)
        or loose_attachments.aura_out_of_range(game, obj)
    ):
        return True
    if ("planeswalker" in types and no_loyalty(game, obj)) or (
        "battle" in types and no_defense(game, obj)
    ):
        return True
    if "creature" not in types:
        return False
    if no_toughness(game, obj):
        return True
    hurt = obj.damage or obj.deathtouched
    if not hurt or object_effects.resists_destruction(game, obj):
        return False
    return lethal_damage(game, obj) or touched_by_death(game, obj)


@implements("2004-06-01", "420.5b")
@implements("2008-02-01", "420.5b")
@implements("2011-09-30", "704.5f")
@implements("2026-08-07", "704.5f")
def no_toughness(game: Game, creature: GameObject) -> bool:
    return findings.found(
        game, characteristics.size(game, creature)[1] <= 0, creature, "no-toughness"
    )


@implements("2004-06-01", "420.5c")
@implements("2008-02-01", "420.5c")
@implements("2011-09-30", "704.5g")
@implements("2026-08-07", "704.5g", "120.6", "302.7")
def lethal_damage(game: Game, creature: GameObject) -> bool:
    lethal = sum(creature.damage.values()) >= characteristics.size(game, creature)[1]
    return findings.found(game, lethal, creature, "lethal-damage")


@implements("2011-09-30", "704.5h")
@implements("2026-08-07", "704.5h")
def touched_by_death(game: Game, creature: GameObject) -> bool:
    return findings.found(game, creature.deathtouched, creature, "deathtouch")


@implements("2011-09-30", "704.5i")
@implements("2026-08-07", "704.5i")
def no_loyalty(game: Game, planeswalker: GameObject) -> bool:
    return findings.found(game, planeswalker.counters == 0, planeswalker, "no-counters")


@implements("2026-08-07", "704.5v")
def no_defense(game: Game, battle: GameObject) -> bool:
    waiting = (*game.triggered, *(item for turn in game.turns for item in turn.stack))
    has_triggered = bool(characteristics.ability(game, battle).when) and any(
        item.source is battle for item in waiting
    )
    return findings.found(game, battle.counters == 0 and not has_triggered, battle, "no-counters")
