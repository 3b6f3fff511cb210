"""How a Two-Headed Giant game is set up."""

from __future__ import annotations

from arbitre.engine.citing.citations import (
    answers,
    holds,
    implements,
    question,
    silent_in,
    where_written,
)
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of, playing
from arbitre.engine.model.state import Player
from arbitre.engine.rules.multiplayer import seating, variants
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.turn import first_draw, mulligans


@instead_of(variants.set_up_variant, when=playing("two-headed-giant"))
@question
def set_up(game: Game) -> Player | None:
    raise Undetermined("no-such-variant")


@answers(set_up)
@implements("2008-02-01", "606.1")
@implements("2011-09-30", "810.1")
@implements("2026-08-07", "810.1")
def two_equal_teams(game: Game) -> Player:
    teams = seating.form_teams(game)
    variants.require_players(game, len(teams) == 2 and seating.are_equal(teams))
    giants_sit_together(game)
    giants_share_turns(game)
    giants_use_no_options(game)
    return game.player(teams[0][0])


@answers(set_up)
@implements("2004-draft", "609.1", "609.3", "609.4")
def giants_with_separate_turns(game: Game) -> Player:
    teams = seating.form_teams(game)
    variants.require_players(game, len(teams) == 2 and seating.are_equal(teams))
    variants.refuse_range(game)
    first = seating.start_with(game, teams, 1)
    giants_sit_together(game)
    game.options["attack"] = "across"
    return first


@implements("2004-draft", "609.2", "609.2a", "609.2b")
@implements("2008-02-01", "606.3")
@implements("2011-09-30", "810.3")
@implements("2026-08-07", "810.3")
def giants_sit_together(game: Game) -> None:
    seating.require_together(game)


@implements("2008-02-01", "606.4b")
@implements("2011-09-30", "810.2")
@implements("2026-08-07", "810.2")
def giants_share_turns(game: Game) -> None:
    variants.default(game, "shared-turns", True)


@where_written
@implements("2008-02-01", "606.2")
def giants_use_no_options(game: Game) -> None:
    variants.refuse_range(game)
    for option in ("attack", "deploy"):
        if game.options[option]:
            raise game.illegal("option-not-allowed", option=option)


@ahead_of(first_draw.skips_in_multiplayer, when=playing("two-headed-giant"))
@silent_in("2006-10-01", "2007-02-01")
@where_written
@implements("2008-02-01", "606.6b")
@implements("2011-09-30", "810.6", "800.6", "103.7b")
@implements("2026-08-07", "810.6", "800.7", "103.8b")
def first_team_skips_draw(game: Game) -> bool:
    game.say("skips-first-draw", players=order.side(game, game.current.player))
    return True


@ahead_of(first_draw.members_who_draw)
@where_written
@holds("2006-10-01", "2007-02-01")
@implements("2006-10-01", "606.6b")
def only_secondary_draws(game: Game, team: list[Player]) -> list[Player] | None:
    if game.turns_begun != 1:
        return None
    if len(order.team(game, team[0])) > 2:
        raise Undetermined("larger-team-draw")
    return [player for player in team if player.seat == player.team[1]]


@answers(mulligans.is_free)
@holds("2006-10-01", "2007-05-01")
@implements("2006-10-01", "101.4a")
def free_for_giants_only(game: Game, player: Player, count: int) -> bool:
    free = count == 1 and game.scenario.variant == "two-headed-giant"
    if free:
        game.say("free-mulligan", player=player)
    return free
