"""Lifelink."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.rules.events import damage, life, triggers
from arbitre.engine.rules.layers import instances
from arbitre.engine.rules.objects import object_abilities


@question
def lifelink(game: Game, hit: GameEvent) -> object:
    raise Undetermined("no-such-keyword")


@answers(lifelink)
@implements("2011-09-30", "119.3f")
@implements("2026-08-07", "120.3f", "702.15b", "702.15f")
def gain_life_at_once(game: Game, hit: GameEvent) -> int:
    each = object_abilities.keywords(game, hit.source, "lifelink") if hit.source else []
    game.because("120.3f", "702.15b", *["702.15f"] * (len(each) > 1 and not game.format_1))
    if hit.player.in_game:
        life.adjust(game, {hit.player: hit.amount})
    return hit.amount


@answers(lifelink)
@implements("2008-02-01", "502.68a")
def trigger_to_gain_life(game: Game, hit: GameEvent) -> None:
    triggers.fire(
        game, StackItem(hit.source, hit.player, (Effect("gain_life", "you", hit.amount),))
    )


@ahead_of(damage.further_results)
def count_damage(game: Game, hit: GameEvent) -> None:
    if instances.deals_with(game, hit.source, "lifelink"):
        game.trace.lifelinked.append(hit)


@ahead_of(damage.once_all_is_dealt)
def once_for_each_source(game: Game) -> None:
    """A source gives life once, however many it damages at that moment."""
    linked, game.trace.lifelinked = game.trace.lifelinked, []
    gains = [
        replace(hit, amount=sum(each.amount for each in linked if each.source is source))
        for source, hit in {hit.source: hit for hit in linked}.items()
    ]
    if gains[1:] and not game.format_1:
        gain_separately(game, gains)
    else:
        for gain in gains:
            lifelink(game, gain)


@implements("2026-08-07", "702.15e")
def gain_separately(game: Game, gains: list[GameEvent]) -> None:
    game.explain("separate-gains", subjects=[gain.source for gain in gains])
    for gain in gains:
        lifelink(game, gain)
