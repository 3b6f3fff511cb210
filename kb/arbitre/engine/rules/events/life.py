"""Gaining, losing, paying and setting life."""

from __future__ import annotations

from functools import partial

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import GameEvent, GameObject, Player
from arbitre.engine.rules.events import bans, happening
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts


@implements("2026-08-07", "119.7")
def can_gain(game: Game, player: Player) -> bool:
    return not is_barred(game, player, "gain-life")


@implements("2026-08-07", "119.8")
def can_lose(game: Game, player: Player) -> bool:
    return not is_barred(game, player, "lose-life")


@hook
def is_barred(game: Game, player: Player, what: str) -> bool:
    return continuous.forbids(game, player, what)


def can_change(game: Game, player: Player, by: int) -> bool:
    return by == 0 or (can_gain if by > 0 else can_lose)(game, player)


@implements("2008-02-01", "215.3")
@implements("2026-08-07", "119.3")
def change(game: Game, by: dict[Player, int], source: GameObject | None = None) -> list[GameEvent]:
    return adjust(game, by, source)


def adjust(game: Game, by: dict[Player, int], source: GameObject | None = None) -> list[GameEvent]:
    """At one time, and under the caller's rule, for damage and payments, which are not effects."""
    events = [
        GameEvent("gain-life" if gap > 0 else "lose-life", player, player, source, amount=abs(gap))
        for player, gap in by.items()
    ]
    return happening.perform_in_batches(game, events)


def _signed(event: GameEvent) -> int:
    return event.amount if event.kind == "gain-life" else -event.amount


@bans.POSSIBLE.add("gain-life", "lose-life")
def is_possible(game: Game, event: GameEvent) -> bool:
    if not can_change(game, event.player, _signed(event)):
        rule = can_gain if event.kind == "gain-life" else can_lose
        say = game.say if game.format_1 else partial(game.explain_under, rule)
        say("life-unchanged", player=event.player)
        return False
    return event.amount > 0


@happening.COMMITS.add("gain-life", "lose-life")
def commit(game: Game, events: list[GameEvent]) -> None:
    for event in events:
        told = "gains-life" if event.kind == "gain-life" else "loses-life"
        game.say(told, player=event.player, amount=event.amount)
        add_to_total(game, event.player, _signed(event))


@hook
def add_to_total(game: Game, player: Player, by: int) -> None:
    player.life.total += by


@implements("2008-02-01", "215.4")
@implements("2026-08-07", "119.4", "119.4b")
def pay(game: Game, player: Player, amount: int) -> int:
    game.because("119.4" if amount else "119.4b")
    if amount and (amount > player.life.total or not can_lose(game, player)):
        raise game.illegal("cannot-pay", player=player, amount=amount)
    limit_payment(game, player, amount)
    adjust(game, {player: -amount})
    return amount


@hook
def limit_payment(game: Game, player: Player, amount: int) -> None:
    """Any further limit on what one player pays."""


@hook
def limit_payments(game: Game, payments: dict[Player, int]) -> object:
    """Any limit on what several players pay at one time."""


@implements("2008-02-01", "215.5")
@implements("2026-08-07", "119.5")
@hook
def set_totals(game: Game, totals: dict[Player, int]) -> None:
    for together in happening.batches(game, list(totals)):
        for player in together:
            game.say("life-set", player=player, amount=totals[player])
        change(game, {player: totals[player] - player.life.total for player in together})


@hook
@implements("2026-08-07", "701.12a", "701.12c")
def exchange(game: Game, one: Player, other: Player) -> None:
    gap = amounts.fact(game, other, "life") - amounts.fact(game, one, "life")
    if can_change(game, one, gap) and can_change(game, other, -gap):
        change(game, {one: gap, other: -gap})
    else:
        game.say("no-exchange", player=one, other=other)


@implements("2026-08-07", "119.7", "119.8")
def redistribute(game: Game, players: list[Player]) -> None:
    """Each of these players gets the next one's total."""
    limit_redistribution(game, players)
    totals = [amounts.fact(game, player, "life") for player in players]
    gaps = {player: totals[(i + 1) % len(players)] - totals[i] for i, player in enumerate(players)}
    for player, gap in gaps.items():
        if not can_change(game, player, gap):
            game.because("119.7" if gap > 0 else "119.8")
            raise game.illegal("cannot-redistribute", player=player)
    change(game, gaps)


@hook
def limit_redistribution(game: Game, players: list[Player]) -> None:
    """Any limit on whose totals may be shared out."""


@implements("2026-08-07", "122.1")
def add_poison(game: Game, player: Player, counters: int, giver: Player) -> None:
    if is_barred(game, player, "get-poison"):
        game.say("poison-unchanged", player=player)
    elif game.format_1:
        player.poison.total += counters
        game.say("poisoned", player=player, amount=counters)
    else:
        happening.perform(
            game, [GameEvent("counters", player, giver, amount=counters, what="poison")]
        )


@implements("2026-08-07", "122.1")
@hook
def remove_poison(game: Game, player: Player, counters: int) -> None:
    player.poison.total = max(0, player.poison.total - counters)
    game.say("poison-now", players=[player], amount=player.poison.total)
