"""Instructions that put counters on, take them off, or pass them on."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import ALL, Count, Filter, Pick, Quality, Selector
from arbitre.engine.model.state import Entity, GameEvent, StackItem
from arbitre.engine.rules.events import bans, counters, happening
from arbitre.engine.rules.objects import amounts, selectors
from arbitre.engine.rules.stack.costs import PAYABLE
from arbitre.engine.rules.stack.effects import VERBS


def to_put(game: Game, item: StackItem, effect: Effect, takers: list[Entity]) -> list[GameEvent]:
    return [
        counters.putting(item, each, effect.what, amounts.value(game, item, effect.amount, each))
        for each in takers
    ]


@VERBS.add("put_counters")
def put(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """What an ability would have put on a permanent is not put on the card that it has become."""
    named = selectors.affected(game, item, _takers(game, item, effect))
    takers = [each for each in named if getattr(each, "zone", "") != "graveyard"]
    return happening.perform(game, to_put(game, item, effect, takers))


def _takers(game: Game, item: StackItem, effect: Effect) -> Selector:
    """One that can't have the counters cannot be chosen."""
    wanted = effect.subject
    if not isinstance(wanted, Pick) or wanted.targeted or wanted.least == ALL:
        return wanted
    return replace(wanted, options=Filter((Quality("can-have", effect.what),), (), wanted.options))


@selectors.QUALITIES.add("can-have")
def can_have(game: Game, item: StackItem, quality: Quality, taker: Entity) -> bool:
    return not bans.is_forbidden(game.onlooker(), counters.putting(item, taker, quality.word, 1))


@PAYABLE.add("put_counters")
@implements("2026-08-07", "614.17b")
def can_be_put(game: Game, item: StackItem, part: Effect) -> bool:
    takers = selectors.present(game, item, getattr(part.subject, "options", part.subject))
    return any(not bans.is_forbidden(game, each) for each in to_put(game, item, part, takers))


def _taken(game: Game, item: StackItem, effect: Effect, holder: Entity) -> dict[str, int]:
    """By kind. With no kind named any will do, and with no amount all are meant."""
    held = {kind: n for kind, n in holder.counters.items() if effect.what in ("", kind)}
    if effect.amount is None:
        return held
    most, taken = amounts.value(game, item, effect.amount, holder), dict[str, int]()
    for _ in range(min(most, sum(held.values()))):
        left = [kind for kind, n in held.items() if n > taken.get(kind, 0)]
        kind = game.choose(item.controller, "counter-kind", left)
        taken[kind] = taken.get(kind, 0) + 1
    return taken


def _holders(game: Game, item: StackItem, effect: Effect) -> Selector:
    """One with too few counters cannot be chosen while another has enough."""
    wanted = effect.subject
    if not (isinstance(wanted, Pick) and wanted.most == 1 and has_the_counters(game, item, effect)):
        return wanted
    held = Count("counters", "affected", effect.what)
    enough = Quality("holds", amount=Count("at-least", parts=(held, effect.amount or 0)))
    return replace(wanted, options=Filter((enough,), (), wanted.options))


@VERBS.add("remove_counters")
def remove(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    proposed = [
        GameEvent("remove-counters", holder, item.controller, item.source, amount=n, what=kind)
        for holder in selectors.affected(game, item, _holders(game, item, effect))
        for kind, n in _taken(game, item, effect, holder).items()
    ]
    return happening.perform(game, proposed)


@PAYABLE.add("remove_counters")
def has_the_counters(game: Game, item: StackItem, part: Effect) -> bool:
    needed = 0 if part.amount is None else amounts.value(game, item, part.amount)
    return any(
        sum(n for kind, n in holder.counters.items() if part.what in ("", kind)) >= needed
        for holder in selectors.present(game, item, getattr(part.subject, "options", part.subject))
    )


@VERBS.add("move_counters")
@implements("2026-08-07", "122.5")
def move(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """Nothing is removed unless it can also be put."""
    done: list[GameEvent] = []
    for taker in selectors.permanents(game, item, effect.to or "self")[:1]:
        for giver in selectors.permanents(game, item, effect.subject):
            for kind, amount in _taken(game, item, effect, giver).items():
                put = counters.putting(item, taker, kind, amount)
                if giver is not taker and bans.can_happen(game, put):
                    counters.remove(game, giver, kind, amount, item.controller)
                    done += happening.perform(game, [put])
    if not done:
        game.explain("no-counter-moves", subject=item)
    return done


@VERBS.add("put_its_counters")
@implements("2026-08-07", "122.8", "122.9")
def put_the_same(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """The object has left, so these are new counters, as many as it last had."""
    game.because("122.8" if item.events else "122.9")
    proposed = [
        counters.putting(item, taker, kind, amount)
        for giver in selectors.any_of(game, item, effect.subject)
        for taker in selectors.permanents(game, item, effect.to or "self")
        for kind, amount in _taken(game, item, effect, giver).items()
    ]
    return happening.perform(game, proposed)
