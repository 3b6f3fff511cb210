"""Infect."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, silent_in, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameEvent, GameObject, Player
from arbitre.engine.rules.events import counters, damage, life
from arbitre.engine.rules.keywords import instances
from arbitre.engine.rules.objects import characteristics


@unless_silent("no-such-keyword")
@implements("2011-09-30", "119.3b")
@implements("2026-08-07", "120.3b")
def give_poison(game: Game, player: Player, amount: int) -> int:
    life.add_poison(game, player, amount)
    return amount


@silent_in("2009-07-11", "2010-07-16")
@unless_silent("no-such-keyword")
@implements("2011-09-30", "119.3d")
@implements("2026-08-07", "120.3d")
def shrink(game: Game, creature: GameObject, amount: int, player: Player) -> None:
    counters.put(game, creature, "-1/-1", amount, player)
    game.say("shrinks", subject=creature, amount=amount)


@ahead_of(damage.main_result)
def give_counters_instead(game: Game, hit: GameEvent) -> bool:
    if not instances.has(game, hit.source, "infect"):
        return False
    if isinstance(hit.subject, Player):
        give_poison(game, hit.subject, hit.amount)
    elif characteristics.is_a(game, hit.subject, "creature"):
        shrink(game, hit.subject, hit.amount, hit.player)
    else:
        return False
    return True
