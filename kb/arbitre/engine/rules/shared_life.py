"""What a Two-Headed Giant team shares: its life total, and later its poison counters."""

from arbitre.engine.citations import (
    answers,
    holds,
    implements,
    question,
    unless_silent,
    where_written,
)
from arbitre.engine.events import Undetermined
from arbitre.engine.game import Game
from arbitre.engine.rules import continuous, life, order, triggers
from arbitre.engine.state import Player, Pool


def set_up(game: Game) -> None:
    for members in {player.team: order.team(game, player) for player in game.players}.values():
        pool = Pool(team_life(game, members))
        for player in members:
            player.life = pool
        share_poison(game, members)


def _starts_at(game: Game, members: list[Player], total: int) -> int:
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
    return larger_team_life(game, members) if len(members) > 2 else _starts_at(game, members, 30)


@implements("2008-02-01", "606.10")
@implements("2011-09-30", "810.11")
@implements("2026-08-07", "810.11")
def larger_team_life(game: Game, members: list[Player]) -> int:
    return _starts_at(game, members, 15 * len(members))


@answers(team_life)
@holds("2005-08-01", "2007-02-01")
@implements("2004-draft", "609.5a")
@implements("2005-08-01", "606.4a", "606.10")
def twenty_life_each(game: Game, members: list[Player]) -> int:
    return _starts_at(game, members, 20 * len(members))


@where_written
@implements("2011-09-30", "810.10")
@implements("2026-08-07", "810.10")
def share_poison(game: Game, members: list[Player]) -> Pool:
    for player in members:
        player.poison = members[0].poison
    return members[0].poison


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


def set_totals(game: Game, totals: dict[Player, int]) -> None:
    for team in dict.fromkeys(player.team for player in totals):
        members = {player: total for player, total in totals.items() if player.team == team}
        if len(members) > 1:
            set_whole_team(game, members)
        else:
            set_one_member(game, *members.popitem())


@question
def set_one_member(game: Game, player: Player, total: int) -> None:
    raise Undetermined("individual-life")


@answers(set_one_member)
@implements("2008-02-01", "606.9c")
@implements("2011-09-30", "810.9c")
@implements("2026-08-07", "810.9c")
def adjust_by_the_difference(game: Game, player: Player, total: int) -> None:
    game.say("life-set", player=player, amount=total)
    life.change(game, player, total - individual_life(game, player))


@answers(set_one_member)
@implements("2004-draft", "609.5e")
def set_the_team_total(game: Game, player: Player, total: int) -> None:
    _overwrite(game, [player], total)


def _overwrite(game: Game, members: list[Player], total: int) -> None:
    """The text gives the team's new total, but not what each member gains or loses."""
    if any(_is_frozen(game, p) or triggers.watches(game, "gains-life", p) for p in members):
        raise Undetermined("individual-life")
    members[0].life.total = _starts_at(game, order.team(game, members[0]), total)


def _is_frozen(game: Game, player: Player) -> bool:
    return not (life.can_gain(game, player) and life.can_lose(game, player))


@question
def set_whole_team(game: Game, totals: dict[Player, int]) -> None:
    raise Undetermined("individual-life")


@answers(set_whole_team)
@implements("2011-09-30", "810.9d")
@implements("2026-08-07", "810.9d")
def team_picks_one_member(game: Game, totals: dict[Player, int]) -> None:
    members = list(totals)
    chosen = game.choose(order.primary_player(game, members[0]), "player", members)
    set_one_member(game, chosen, totals[chosen])


@answers(set_whole_team)
@implements("2004-draft", "609.5d")
def sum_of_the_numbers(game: Game, totals: dict[Player, int]) -> None:
    _overwrite(game, list(totals), sum(totals.values()))


@answers(set_whole_team)
@implements("2008-02-01", "606.9b")
def sum_with_gains_and_losses(game: Game, totals: dict[Player, int]) -> None:
    """Each member's change counts from half the total, so the changes need not add up."""
    members = list(totals)
    if len(members[0].team) > 2:
        _overwrite(game, members, sum(totals.values()))
        return
    gaps = {player: total - individual_life(game, player) for player, total in totals.items()}
    for player, gap in gaps.items():
        if not life.can_change(game, player, gap):
            raise Undetermined("individual-life")
        if gap:
            game.say("gains-life" if gap > 0 else "loses-life", player=player, amount=abs(gap))
    members[0].life.total = _starts_at(game, members, sum(totals.values()))
    for player in members:
        if gaps[player] > 0:
            triggers.on_life_gain(game, player)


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


@unless_silent("individual-life")
@implements("2011-09-30", "810.9f")
@implements("2026-08-07", "810.9f")
def one_member_of_each_team(game: Game, players: list[Player]) -> None:
    if len({player.team for player in players}) < len(players):
        raise game.illegal("one-member-per-team")


def shares_poison(game: Game, player: Player) -> bool:
    return sum(member.poison is player.poison for member in order.team(game, player)) > 1


def forbids_team(game: Game, player: Player, what: str) -> bool:
    return any(continuous.forbids(game, member, what) for member in order.team(game, player))


@where_written
@implements("2011-09-30", "810.9g")
@implements("2026-08-07", "810.9g")
def team_cannot_gain(game: Game, player: Player) -> bool:
    return forbids_team(game, player, "gain-life")


@where_written
@implements("2011-09-30", "810.9h")
@implements("2026-08-07", "810.9h")
def team_cannot_lose(game: Game, player: Player) -> bool:
    return forbids_team(game, player, "lose-life")


@implements("2011-09-30", "810.10a")
@implements("2026-08-07", "810.10a")
def team_poison(game: Game, players: list[Player]) -> int:
    return sum(pool.total for pool in {player.poison for player in players})


@implements("2011-09-30", "810.10b")
@implements("2026-08-07", "810.10b")
def team_loses_poison(game: Game, player: Player, counters: int) -> None:
    player.poison.total = max(0, player.poison.total - counters)
    game.say("poison-now", players=order.team(game, player), amount=player.poison.total)


@where_written
@implements("2011-09-30", "810.10c")
@implements("2026-08-07", "810.10c")
def team_cannot_be_poisoned(game: Game, player: Player) -> bool:
    return forbids_team(game, player, "get-poison")


@implements("2011-09-30", "810.10d")
@implements("2026-08-07", "810.10d")
def team_is_poisoned(game: Game, player: Player) -> bool:
    return player.poison.total >= 1
