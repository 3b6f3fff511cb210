"""Infect and wither."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements, silent_in, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameEvent, GameObject, Player
from arbitre.engine.rules.events import counters, damage, life
from arbitre.engine.rules.layers import instances


@unless_silent("no-such-keyword")
@implements("2011-09-30", "119.3b")
@implements("2026-08-07", "120.3b")
def give_poison(game: Game, player: Player, amount: int, giver: Player) -> int:
    life.add_poison(game, player, amount, giver)
    return amount


@silent_in("2009-07-11", "2010-07-16")
@unless_silent("no-such-keyword")
@implements("2011-09-30", "119.3d")
@implements("2026-08-07", "120.3d")
def shrink(game: Game, creature: GameObject, amount: int, player: Player) -> None:
    counters.put(game, creature, "-1/-1", amount, player)
    # With cards, the counters are told as they are put, since an effect may change their number.
    if game.format_1:
        game.say("shrinks", subject=creature, amount=amount)


@implements("2026-08-07", "702.80a", "702.90b", "702.90c")
def by_keyword(game: Game, hit: GameEvent, name: str) -> None:
    is_player = isinstance(hit.subject, Player)
    game.because("702.80a" if name == "wither" else "702.90b" if is_player else "702.90c")
    game.explain("counters-instead", subject=hit.source, keyword=name)
    game.trace.dealt_as_counters.append(hit)


@ahead_of(damage.once_all_is_dealt)
def give_counters_together(game: Game) -> None:
    """Those from several sources at one time are put on as one lot."""
    hits, game.trace.dealt_as_counters = game.trace.dealt_as_counters, []
    for both, hit in {(hit.subject, hit.player): hit for hit in hits}.items():
        total = sum(each.amount for each in hits if (each.subject, each.player) == both)
        give_counters(game, replace(hit, amount=total))


def give_counters(game: Game, hit: GameEvent) -> None:
    if isinstance(hit.subject, Player):
        give_poison(game, hit.subject, hit.amount, hit.player)
    else:
        shrink(game, hit.subject, hit.amount, hit.player)


@ahead_of(damage.is_dealt_as_counters)
def give_counters_instead(game: Game, hit: GameEvent) -> bool:
    for name in ("infect",) if isinstance(hit.subject, Player) else ("infect", "wither"):
        if instances.deals_with(game, hit.source, name):
            if game.format_1:
                give_counters(game, hit)
            else:
                by_keyword(game, hit, name)
            return True
    return False
