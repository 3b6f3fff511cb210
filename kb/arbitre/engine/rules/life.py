"""Gaining, losing, paying and setting life."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player
from arbitre.engine.rules import (
    amounts,
    continuous,
    setting_team_life,
    shared_life,
    shared_poison,
    triggers,
)


@implements("2026-08-07", "119.7")
def can_gain(game: Game, player: Player) -> bool:
    if game.giants and shared_life.team_cannot_gain(game, player):
        return False
    return not continuous.forbids(game, player, "gain-life")


@implements("2026-08-07", "119.8")
def can_lose(game: Game, player: Player) -> bool:
    if game.giants and shared_life.team_cannot_lose(game, player):
        return False
    return not continuous.forbids(game, player, "lose-life")


def can_change(game: Game, player: Player, by: int) -> bool:
    return by == 0 or (can_gain if by > 0 else can_lose)(game, player)


@implements("2008-02-01", "215.3")
@implements("2026-08-07", "119.3")
def change(game: Game, player: Player, by: int) -> None:
    adjust(game, player, by)


def adjust(game: Game, player: Player, by: int) -> None:
    """Under the caller's rule, for damage and payments, which are not effects."""
    if not can_change(game, player, by):
        game.say("life-unchanged", player=player)
    elif by:
        game.say("gains-life" if by > 0 else "loses-life", player=player, amount=abs(by))
        if game.giants:
            shared_life.apply_to_team(game, player, by)
        else:
            player.life.total += by
        if by > 0:
            triggers.on_life_gain(game, player)


@implements("2008-02-01", "215.4")
@implements("2026-08-07", "119.4", "119.4b")
def pay(game: Game, player: Player, amount: int) -> int:
    game.because("119.4" if amount else "119.4b")
    if amount and (amount > player.life.total or not can_lose(game, player)):
        raise game.illegal("cannot-pay", player=player, amount=amount)
    if game.giants and (amount - 1) * len(player.team) >= max(1, player.life.total):
        # More than one member's share, which the older texts neither allow nor forbid.
        shared_life.limit_joint_payment(game, {player: amount})
    adjust(game, player, -amount)
    return amount


@implements("2008-02-01", "215.5")
@implements("2026-08-07", "119.5")
def set_totals(game: Game, totals: dict[Player, int]) -> None:
    if game.giants:
        setting_team_life.set_totals(game, totals)
        return
    for player, total in totals.items():
        game.say("life-set", player=player, amount=total)
        change(game, player, total - player.life.total)


@implements("2026-08-07", "701.12a", "701.12c")
def exchange(game: Game, one: Player, other: Player) -> None:
    if game.giants and other.seat in one.team:
        shared_life.no_exchange_within_team(game, one, other)
        return
    gap = amounts.fact(game, other, "life") - amounts.fact(game, one, "life")
    if can_change(game, one, gap) and can_change(game, other, -gap):
        change(game, one, gap)
        change(game, other, -gap)
    else:
        game.say("no-exchange", player=one, other=other)


@implements("2026-08-07", "119.7", "119.8")
def redistribute(game: Game, players: list[Player]) -> None:
    """Each of these players gets the next one's total."""
    if game.giants:
        shared_life.one_member_of_each_team(game, players)
    totals = [amounts.fact(game, player, "life") for player in players]
    gaps = {player: totals[(i + 1) % len(players)] - totals[i] for i, player in enumerate(players)}
    for player, gap in gaps.items():
        if not can_change(game, player, gap):
            game.because("119.7" if gap > 0 else "119.8")
            raise game.illegal("cannot-redistribute", player=player)
    for player, gap in gaps.items():
        change(game, player, gap)


@implements("2026-08-07", "122.1")
def add_poison(game: Game, player: Player, counters: int) -> None:
    barred = continuous.forbids(game, player, "get-poison")
    if barred or (game.giants and shared_poison.team_cannot_be_poisoned(game, player)):
        game.say("poison-unchanged", player=player)
    else:
        player.poison.total += counters
        game.say("poisoned", player=player, amount=counters)


@implements("2026-08-07", "122.1")
def remove_poison(game: Game, player: Player, counters: int) -> None:
    if shared_poison.shares_poison(game, player):
        shared_poison.team_loses_poison(game, player, counters)
    else:
        player.poison.total = max(0, player.poison.total - counters)
        game.say("poison-now", players=[player], amount=player.poison.total)
