"""State-based actions."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, Thing
from arbitre.engine.rules import (
    attachments,
    continuous,
    control,
    ending,
    losing,
    object_effects,
    uniqueness,
    zones,
)


@implements("2026-08-07", "704.3")
def check(game: Game) -> bool:
    """Find all that apply, then perform them as one event."""
    losers = [player for player in game.remaining() if losing.loses(game, player)]
    dead = [thing for thing in game.battlefield() if _dies(game, thing)]
    dead = list(dict.fromkeys(dead + uniqueness.surplus(game)))
    loose = [thing for thing in game.battlefield("equipment") if attachments.comes_off(game, thing)]
    tokens = [
        thing for thing in game.objects.values() if thing.token and token_vanishes(game, thing)
    ]
    for player in game.players:
        player.drew_from_nothing = False
    for thing in game.battlefield():
        thing.deathtouched = False
    for thing in loose:
        thing.attached = None
    if dead or tokens or loose:
        zones.move(game, tokens, "gone")
        zones.move(game, dead, "graveyard")
        control.apply_effects(game)
    ending.lose(game, losers)
    return bool(losers or dead or loose or tokens)


def found(game: Game, condition: bool, subject: Entity, reason: str) -> bool:
    if condition:
        game.say("state-based", subject=subject, reason=reason)
    return condition


@implements("2004-06-01", "420.5f")
@implements("2008-02-01", "420.5f")
@implements("2011-09-30", "704.5d")
@implements("2026-08-07", "704.5d", "111.7")
def token_vanishes(game: Game, token: Thing) -> bool:
    return found(game, token.zone not in ("battlefield", "gone"), token, "stray-token")


def _dies(game: Game, thing: Thing) -> bool:
    if thing.card.type == "aura":
        return attachments.aura_is_misplaced(game, thing) or attachments.aura_out_of_range(
            game, thing
        )
    if thing.card.type == "planeswalker":
        return no_loyalty(game, thing)
    if thing.card.type == "battle":
        return no_defense(game, thing)
    if thing.card.type != "creature":
        return False
    if no_toughness(game, thing):
        return True
    hurt = thing.damage or thing.deathtouched
    if not hurt or object_effects.is_indestructible(game, thing):
        return False
    return lethal_damage(game, thing) or touched_by_death(game, thing)


@implements("2004-06-01", "420.5b")
@implements("2008-02-01", "420.5b")
@implements("2011-09-30", "704.5f")
@implements("2026-08-07", "704.5f")
def no_toughness(game: Game, creature: Thing) -> bool:
    return found(game, continuous.size(game, creature)[1] <= 0, creature, "no-toughness")


@implements("2004-06-01", "420.5c")
@implements("2008-02-01", "420.5c")
@implements("2011-09-30", "704.5g")
@implements("2026-08-07", "704.5g", "120.6", "302.7")
def lethal_damage(game: Game, creature: Thing) -> bool:
    lethal = sum(creature.damage.values()) >= continuous.size(game, creature)[1]
    return found(game, lethal, creature, "lethal-damage")


@implements("2011-09-30", "704.5h")
@implements("2026-08-07", "704.5h")
def touched_by_death(game: Game, creature: Thing) -> bool:
    return found(game, creature.deathtouched, creature, "deathtouch")


@implements("2011-09-30", "704.5i")
@implements("2026-08-07", "704.5i")
def no_loyalty(game: Game, planeswalker: Thing) -> bool:
    return found(game, planeswalker.counters == 0, planeswalker, "no-counters")


@implements("2026-08-07", "704.5v")
def no_defense(game: Game, battle: Thing) -> bool:
    waiting = (*game.triggered, *(play for turn in game.turns for play in turn.stack))
    has_triggered = bool(battle.card.when) and any(play.source is battle for play in waiting)
    return found(game, battle.counters == 0 and not has_triggered, battle, "no-counters")
