"""Searching a zone for cards."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Filter, Pick, Related, Several
from arbitre.engine.model.state import ContinuousEffect, GameEvent, StackItem
from arbitre.engine.rules.events import happening, replacing
from arbitre.engine.rules.objects import amounts, picking, selectors
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("search")
@implements("2026-08-07", "701.23a")
def search(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """It gives an event for each library that is searched."""
    proposed = [
        GameEvent("search", owner, player, item.source)
        for player in selectors.players(game, item, effect.player)
        for owner in selectors.players(game, item, effect.to or "you")
        if "some-zones" not in effect.words
        or game.choose(player, "search-library", ["yes", "no"]) == "yes"
    ]
    searched = happening.perform(game, proposed)
    for event in searched:
        told = "searches-own" if event.subject is event.player else "searches"
        game.say(told, player=event.player, other=event.subject)
    parts = effect.subject.parts if isinstance(effect.subject, Several) else (effect.subject,)
    for place, wanted in enumerate(parts):
        if isinstance(wanted, Pick) and isinstance(wanted.options, Filter):
            options = _within_reach(wanted.options, searched, effect)
            least = (
                0 if not options.zones or may_fail_to_find(game, item, options) else wanted.least
            )
            item.picks.pop(wanted.slot, None)
            findable = replace(wanted, options=options, least=least)
            selectors.referred_to(game, item, picking.apart_from(findable, parts[:place]))
    return searched


def _within_reach(options: Filter, searched: list[GameEvent], effect: Effect) -> Filter:
    if not searched:
        return replace(options, zones=tuple(zone for zone in options.zones if zone != "library"))
    if depth := searched[0].amount:
        top = Related("top", effect.to or "you", depth)
        others = Filter(zones=tuple(zone for zone in options.zones if zone != "library"))
        return replace(options, among=Several((top, others)))
    return options


@implements("2026-08-07", "701.23b", "701.23c", "701.23d")
def may_fail_to_find(game: Game, item: StackItem, options: Filter) -> bool:
    """Cards named after one that does not exist have a quality that none can match."""
    stated = [each for each in options.qualities if each.kind not in ("owner", "token")]
    is_undefined = any(
        each.kind == "shares" and not selectors.referred_to(game, item, each.of or "")
        for each in stated
    )
    game.because("701.23c" if is_undefined else "701.23b" if stated else "701.23d")
    game.say("cannot-find" if is_undefined else "may-fail-to-find" if stated else "must-find")
    return bool(stated)


@replacing.REPLACERS.add("search_top")
@implements("2026-08-07", "701.23f")
def search_the_top(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    """It is still a search of that library. Its amount is how many cards are looked through."""
    depth = amounts.value(game, effect.origin, effect.instruction.amount)
    game.say("searches-top", player=event.player, amount=depth, other=effect.origin)
    return [replace(event, amount=min(depth, event.amount or depth))]
