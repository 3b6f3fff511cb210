"""Effects that set a life total in Two-Headed Giant."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of, playing
from arbitre.engine.model.state import GameEvent, Player
from arbitre.engine.rules.events import life, triggers
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.variants import shared_life


@instead_of(life.set_totals, when=playing("two-headed-giant"))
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
    life.change(game, {player: total - shared_life.individual_life(game, player)})


@answers(set_one_member)
@implements("2004-draft", "609.5e")
def set_the_team_total(game: Game, player: Player, total: int) -> None:
    _overwrite(game, [player], total)


def _gain(player: Player, amount: int = 1) -> GameEvent:
    return GameEvent("gain-life", player, player, amount=amount)


def _overwrite(game: Game, members: list[Player], total: int) -> None:
    """The text gives the team's new total, but not what each member gains or loses."""
    if any(_is_frozen(game, p) or triggers.watches(game, _gain(p)) for p in members):
        raise Undetermined("individual-life")
    members[0].life.total = shared_life.announce(game, order.team(game, members[0]), total)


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
    gaps = {
        player: total - shared_life.individual_life(game, player)
        for player, total in totals.items()
    }
    for player, gap in gaps.items():
        if not life.can_change(game, player, gap):
            raise Undetermined("individual-life")
        if gap:
            game.say("gains-life" if gap > 0 else "loses-life", player=player, amount=abs(gap))
    members[0].life.total = shared_life.announce(game, members, sum(totals.values()))
    for player in members:
        if gaps[player] > 0:
            triggers.on_life_gain(game, [_gain(player, gaps[player])])
