"""Sagas and their chapters."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Pattern
from arbitre.engine.model.state import ContinuousEffect, GameEvent, GameObject, StackItem, Turn
from arbitre.engine.rules.events import (
    bans,
    entering,
    happening,
    patterns,
    replacing,
    state_triggers,
    zones,
)
from arbitre.engine.rules.objects import amounts, characteristics, object_abilities, order
from arbitre.engine.rules.objects.amounts import COUNTS
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.turn import findings, state_based, steps

_LORE = Count("counters", "self", "lore")
_ENTERS = Pattern("move", "self", zone="battlefield")
replacing.FOR_LISTED_PERMANENTS.add("first_lore")


@KEYWORDS.add("chapter")
@implements("2026-08-07", "714.2", "714.2b", "714.2c")
def chapter(game: Game, symbol: Ability) -> list[Ability]:
    """A line with several chapter symbols is read as one of these for each."""
    reaches = Count("reaches-chapter", parts=(symbol.amount or 0,))
    lore = Pattern("counters", "self", what="lore", condition=reaches)
    return [Ability("triggered", symbol.effects, when=(lore,), amount=symbol.amount)]


@COUNTS.add("reaches-chapter")
def reaches_chapter(game: Game, item: StackItem, count: Count) -> bool:
    number, now = amounts.value(game, item, count.parts[0]), amounts.value(game, item, _LORE)
    if not now - item.events[0].amount < number <= now:
        return False
    return number == now or not (item.source and skips_ahead(game, item.source))


@implements("2026-08-07", "702.155a", "702.155c")
def skips_ahead(game: Game, saga: GameObject) -> bool:
    is_new = any(event.becomes is saga for event in game.history)
    return is_new and characteristics.of(game, saga).has("read-ahead")


@implements("2026-08-07", "714.2d")
def final_chapter(game: Game, saga: GameObject) -> int:
    numbers = (symbol.amount for symbol in object_abilities.keywords(game, saga, "chapter"))
    return max((number for number in numbers if isinstance(number, int)), default=0)


@COUNTS.add("is-final-chapter")
@implements("2026-08-07", "714.2e")
def is_final_chapter(game: Game, item: StackItem, count: Count) -> bool:
    """Of the ability whose triggering is the event."""
    other = item.events[0].item
    if not (other and other.source and other.ability and other.ability.keyword == "chapter"):
        return False
    return other.ability.amount == final_chapter(game, other.source)


@object_abilities.INTRINSIC.add("saga")
def intrinsic_ability(game: Game, subtype: str) -> list[Ability]:
    return [static(Effect("first_lore", when=_ENTERS))]


@replacing.REPLACERS.add("first_lore")
@implements("2026-08-07", "714.3a", "714.3b", "702.155b")
def first_lore(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    if saga := event.becomes:
        there, number = patterns.preview(game, saga), 1
        game.because("714.3a")
        if characteristics.of(there, saga).has("read-ahead"):
            game.because("714.3b", "702.155b")
            chapters = range(1, max(1, final_chapter(there, saga)) + 1)
            number = game.choose(saga.controller, "chapter", chapters)
        entering.add_counters(
            game, effect.origin, Effect("enter_with", amount=number, what="lore"), saga
        )
    return [event]


def _with_chapters(game: Game) -> list[GameObject]:
    return [saga for saga in characteristics.permanents(game, "saga") if final_chapter(game, saga)]


@steps.ACTIONS.add("main")
@implements("2026-08-07", "714.3c", "505.4", "703.4f")
def add_lore(game: Game, turn: Turn) -> list[GameEvent]:
    """No effect puts these counters, so one that doubles those of effects leaves them alone."""
    sagas = _with_chapters(game)
    own = [saga for saga in sagas if saga.controller in order.active_players(game, turn)]
    lore = (GameEvent("counters", saga, saga.controller, amount=1, what="lore") for saga in own)
    return happening.perform(game, lore)


@implements("2026-08-07", "714.4", "704.5s")
def finished_sagas(game: Game) -> list[GameEvent]:
    told = [
        i.source
        for i in state_triggers.pending(game)
        if i.ability and i.ability.keyword == "chapter"
    ]
    sacrifices = []
    for saga in _with_chapters(game):
        sacrifice = zones.moving(saga, "graveyard", "sacrifice")
        is_over = saga.counters.get("lore", 0) >= final_chapter(game, saga)
        if is_over and saga in told:
            game.explain_once("saga-waits", subject=saga)
            continue
        if findings.found(game, is_over and bans.can_happen(game, sacrifice), saga, "last-chapter"):
            sacrifices.append(sacrifice)
    return sacrifices


state_based.FURTHER.append(finished_sagas)
