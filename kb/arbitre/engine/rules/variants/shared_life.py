"""The life total that a Two-Headed Giant team shares."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, holds, implements, question, unless_silent
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of, playing
from arbitre.engine.model.state import Player, Pool
from arbitre.engine.rules.events import life
from arbitre.engine.rules.objects import amounts, order
from arbitre.engine.rules.turn import starting
from arbitre.engine.rules.variants import shared_poison


@instead_of(starting.starting_life, when=playing("two-headed-giant"))
def set_up(game: Game) -> None:
    for members in {player.team: order.team(game, player) for player in game.players}.values():
        pool = Pool(team_life(game, members))
        for player in members:
            player.life = pool
        shared_poison.share_poison(game, members)


def announce(game: Game, members: list[Player], total: int) -> int:
    game.say("team-life", players=members, amount=total)
    return total


@question
def team_life(game: Game, members: list[Player]) -> int:
    raise Undetermined("no-such-variant")


@answers(team_life)
@implements("2008-02-01", "606.4a", "101.3a")
@implements("2011-09-30", "810.4", "103.3a")
@implements("2026-08-07", "810.4", "103.4a", "119.1a")
def thirty_life(game: Game, members: list[Player]) -> int:
    return larger_team_life(game, members) if len(members) > 2 else announce(game, members, 30)


@implements("2008-02-01", "606.10")
@implements("2011-09-30", "810.11")
@implements("2026-08-07", "810.11")
def larger_team_life(game: Game, members: list[Player]) -> int:
    return announce(game, members, 15 * len(members))


@answers(team_life)
@holds("2005-08-01", "2007-02-01")
@implements("2004-draft", "609.5a")
@implements("2005-08-01", "606.4a", "606.10")
def twenty_life_each(game: Game, members: list[Player]) -> int:
    return announce(game, members, 20 * len(members))


@instead_of(life.add_to_total, when=playing("two-headed-giant"))
@implements("2004-draft", "609.5c")
@implements("2008-02-01", "606.9")
@implements("2011-09-30", "810.9")
@implements("2026-08-07", "810.9")
def apply_to_team(game: Game, player: Player, by: int) -> None:
    player.life.total += by
    game.say("team-life", players=order.team(game, player), amount=player.life.total)


@question
def individual_life(game: Game, player: Player) -> int:
    raise Undetermined("individual-life")


@answers(individual_life)
@implements("2011-09-30", "810.9a")
@implements("2026-08-07", "810.9a")
def the_whole_total(game: Game, player: Player) -> int:
    return player.life.total


@answers(individual_life)
@implements("2008-02-01", "606.9a")
def half_the_total(game: Game, player: Player) -> int:
    if len(player.team) > 2:
        raise Undetermined("individual-life")
    return (player.life.total + 1) // 2


@instead_of(life.limit_payments, when=playing("two-headed-giant"))
@unless_silent("individual-life")
@implements("2011-09-30", "810.9b", "119.4a")
@implements("2026-08-07", "810.9b", "119.4a")
def limit_joint_payment(game: Game, payments: dict[Player, int]) -> int:
    for player in payments:
        together = sum(amount for payer, amount in payments.items() if payer.team == player.team)
        if together > max(0, player.life.total):
            raise game.illegal("team-cannot-pay", players=order.team(game, player), amount=together)
    return sum(payments.values())


@unless_silent("individual-life")
@implements("2011-09-30", "810.9e")
@implements("2026-08-07", "810.9e")
def no_exchange_within_team(game: Game, one: Player, other: Player) -> None:
    game.say("no-exchange", player=one, other=other)


@instead_of(life.limit_redistribution, when=playing("two-headed-giant"))
@unless_silent("individual-life")
@implements("2011-09-30", "810.9f")
@implements("2026-08-07", "810.9f")
def one_member_of_each_team(game: Game, players: list[Player]) -> None:
    if len({player.team for player in players}) < len(players):
        raise game.illegal("one-member-per-team")


@instead_of(amounts.present_fact, when=playing("two-headed-giant"))
def fact_about_a_member(game: Game, player: Player, name: str) -> int:
    if name == "life":
        return individual_life(game, player)
    if name == "poison" and shared_poison.is_shared(game):
        return shared_poison.team_poison(game, [player])
    if name == "poisoned" and shared_poison.is_shared(game):
        return 1 if shared_poison.team_is_poisoned(game, player) else 0
    return amounts.facts_about(game, player)[name]


@instead_of(life.limit_payment, when=playing("two-headed-giant"))
def pay_beyond_a_share(game: Game, player: Player, amount: int) -> None:
    """The older texts neither allow nor forbid paying more than one member's share."""
    if (amount - 1) * len(player.team) >= max(1, player.life.total):
        limit_joint_payment(game, {player: amount})


@ahead_of(life.exchange, when=playing("two-headed-giant"))
def exchange_between_teammates(game: Game, one: Player, other: Player) -> bool:
    if other.seat in one.team:
        no_exchange_within_team(game, one, other)
    return other.seat in one.team
