"""Fighting, exchanging, doubling and tripling."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import counters, damage, happening, life
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, characteristics, selectors
from arbitre.engine.rules.stack.effects import VERBS, follow

_SIZES = ("power", "toughness")


def _pair(game: Game, item: StackItem, effect: Effect) -> list[Entity]:
    """The two that it names, or fewer if one is gone or is an illegal target."""
    parties = filter(None, (effect.subject, effect.to))
    return [each for party in parties for each in selectors.affected(game, item, party)]


@VERBS.add("fight")
@implements("2026-08-07", "701.14a", "701.14b", "701.14c", "701.14d")
def fight(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    creatures = characteristics.permanents(game, "creature")
    pair = [e for e in _pair(game, item, effect) if isinstance(e, GameObject) and e in creatures]
    if len(pair) != 2:
        game.because("701.14b")
        game.say("no-fight")
        return []
    one, other = pair
    game.because("701.14c" if one is other else "701.14a", "701.14d")
    game.say("fights", subject=one, other=other)
    hits = [
        GameEvent("damage", hurt, item.controller, source, item=item)
        for source, hurt in dict.fromkeys([(one, other), (other, one)])
    ]
    for hit, source in zip(hits, pair, strict=False):
        hit.amount = characteristics.size(game, source)[0] * (2 if one is other else 1)
    happening.perform(
        game, [GameEvent("fight", each, each.controller) for each in dict.fromkeys(pair)]
    )
    return damage.deal_together(game, hits)


@VERBS.add("exchange_control")
@implements("2026-08-07", "701.12a", "701.12b")
def exchange_control(game: Game, item: StackItem, effect: Effect) -> None:
    pair = [e for e in _pair(game, item, effect) if isinstance(e, GameObject)]
    pair = [obj for obj in pair if obj.zone in ("battlefield", "stack")]
    game.because("701.12b" if len(pair) == 2 else "701.12a")
    if len({obj.controller for obj in pair}) != 2:
        game.say("nothing-exchanged")
        follow(game, item, effect.otherwise)
        return
    game.say("exchanges-control", subjects=pair)
    for obj, other in (pair, pair[::-1]):
        taker = replace(item, controller=other.controller)
        continuous.create(game, taker, Effect("gain_control"), [obj])


@VERBS.add("exchange_lives")
def exchange_life_totals(game: Game, item: StackItem, effect: Effect) -> None:
    pair = [each for each in _pair(game, item, effect) if isinstance(each, Player)]
    if len(pair) == 2:
        life.exchange(game, *pair)


@VERBS.add("exchange_life_and_size")
@implements("2026-08-07", "701.12g")
def exchange_life_and_size(game: Game, item: StackItem, effect: Effect) -> None:
    pair = _pair(game, item, effect)
    match pair:
        case [Player() as player, GameObject() as obj] if characteristics.is_a(
            game, obj, "creature"
        ):
            total = amounts.fact(game, player, "life")
            gap = characteristics.size(game, obj)[_SIZES.index(effect.what)] - total
            if life.can_change(game, player, gap):
                game.say("exchanges-life", player=player, subject=obj, what=effect.what)
                new_size = Effect("set_size", words=(effect.what,), size=(total,))
                continuous.create(game, item, new_size, [obj])
                life.change(game, {player: gap})
                return
    game.say("nothing-exchanged")


@VERBS.add("double_size", "triple_size")
@implements("2026-08-07", "701.10a", "701.10b", "701.10c", "701.11a", "701.11b", "701.11c")
def multiply_size(game: Game, item: StackItem, effect: Effect) -> None:
    """Each gets +X/+Y, worked out now: once or twice its own numbers, even below zero."""
    rule, times = ("701.10", 1) if effect.verb == "double_size" else ("701.11", 2)
    changes = {
        obj: tuple(
            value * times * (which in effect.words)
            for which, value in zip(_SIZES, characteristics.size(game, obj), strict=True)
        )
        for obj in selectors.permanents(game, item, effect.subject)
        if characteristics.is_a(game, obj, "creature")
    }
    for obj, change in changes.items():
        continuous.create(game, item, Effect("boost", size=change, until=effect.until), [obj])
    is_negative = any(min(change) < 0 for change in changes.values())
    game.because(f"{rule}a", f"{rule}c" if is_negative else f"{rule}b")
    game.say("doubled" if times == 1 else "tripled")


@VERBS.add("double_life")
@implements("2026-08-07", "701.10d")
def double_life(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    players = selectors.players(game, item, effect.subject)
    return [e for p in players for e in life.change(game, {p: amounts.fact(game, p, "life")})]


@VERBS.add("double_counters")
@implements("2026-08-07", "701.10e")
def double_counters(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    more = [
        counters.putting(item, obj, kind, count)
        for obj in selectors.permanents(game, item, effect.subject)
        for kind, count in obj.counters.items()
        if effect.what in ("", kind)
    ]
    return happening.perform(game, more)
