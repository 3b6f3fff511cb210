"""Replacement effects that have instructions of their own."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import ContinuousEffect, GameEvent, StackItem
from arbitre.engine.rules.events import bans, counters, entering, happening, patterns, replacing
from arbitre.engine.rules.events.replacing import REPLACERS
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, selectors
from arbitre.engine.rules.stack import costs, effects

_FOR_A_DRAW = ("614.11", "614.11a", "121.6a", "121.6b")


@REPLACERS.add("instead")
@implements("2026-08-07", "614.1a", "614.6", *_FOR_A_DRAW)
def do_instead(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    chooser = effect.origin.controller
    if "may" in effect.instruction.words and game.choose(chooser, "may", ["yes", "no"]) == "no":
        return [event]
    game.because("614.1a", "614.6", *_FOR_A_DRAW * (event.kind == "draw"))
    game.explain("replaced", subject=event.subject, other=effect.origin)
    return replacing.afterward(effect, event)


@happening.COMMITS.add(replacing.AFTERWARD)
@implements("2026-08-07", "121.7", "616.2")
def follow_afterward(game: Game, events: list[GameEvent]) -> list[GameEvent]:
    """What it does may be replaced in turn, but not by an effect that led to it."""
    for event in events:
        outer = game.trace.replacing
        game.trace.replacing += event.replaced_by
        if event.item:
            effects.follow(game, event.item, event.item.effects)
        game.trace.replacing = outer
    return events


@REPLACERS.add("as_enters")
@implements("2026-08-07", "614.1c", "614.12a")
def as_it_enters(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    game.explain("as-it-enters", subject=event.subject)
    if new := event.becomes:
        # It is in no zone yet, so this is what its instructions see of it.
        new.last_known = characteristics.of(patterns.preview(game, new), new)
    for ability in effect.instruction.abilities:
        item = replace(effect.origin, events=(event,), picks={}, done={})
        effects.follow(game, item, ability.effects)
    return [event]


@effects.VERBS.add("come_in_tapped")
def come_in_tapped(game: Game, item: StackItem, effect: Effect) -> None:
    for new in selectors.any_of(game, item, "self"):
        new.tapped = True
        game.explain("enters-tapped", subject=new, other=item)


@effects.VERBS.add("come_in_with")
def come_in_with(game: Game, item: StackItem, effect: Effect) -> None:
    for new in selectors.any_of(game, item, "self"):
        entering.add_counters(game, item, effect, new)


@costs.PAYABLE.add("come_in_with")
def can_come_in_with(game: Game, item: StackItem, effect: Effect) -> bool:
    """A player can't choose counters that an effect forbids."""
    return not any(
        bans.is_forbidden(game, counters.putting(item, new, effect.what, 1))
        for new in selectors.any_of(game, item, "self")
    )


@effects.VERBS.add("come_in_having")
def come_in_having(game: Game, item: StackItem, effect: Effect) -> None:
    continuous.create(
        game, item, replace(effect, verb="grant"), selectors.any_of(game, item, "self")
    )
