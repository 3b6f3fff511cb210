"""How an Alternating Teams game is set up."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of, playing
from arbitre.engine.model.state import Player
from arbitre.engine.rules.multiplayer import attack_options, seating, variants


@instead_of(variants.set_up_variant, when=playing("alternating-teams"))
@question
def set_up(game: Game) -> Player:
    raise Undetermined("no-such-variant")


@answers(set_up)
@implements("2008-02-01", "609.1")
@implements("2011-09-30", "811.1")
@implements("2026-08-07", "811.1")
def equal_alternating_teams(game: Game) -> Player:
    first = _alternate(game)
    alternating_attack_option(game)
    normally_no_deploying(game)
    return first


@answers(set_up)
@implements("2004-draft", "608.1")
def teams_format(game: Game) -> Player:
    return _alternate(game)


def _alternate(game: Game) -> Player:
    teams = seating.form_teams(game, alternating=True)
    variants.require_players(game, seating.are_equal(teams))
    seating.require_alternating(game, teams)
    range_of_two(game)
    game.options["neighbours-only"] = "alternating-teams"
    return game.player(teams[0][0])


@implements("2004-draft", "608.4")
@implements("2008-02-01", "609.2a")
@implements("2011-09-30", "811.2a")
@implements("2026-08-07", "811.2a")
def range_of_two(game: Game) -> None:
    variants.default_range(game, game.players, 2)


@implements("2008-02-01", "609.2b")
@implements("2011-09-30", "811.2b")
@implements("2026-08-07", "811.2b")
def alternating_attack_option(game: Game) -> None:
    variants.require_attack_option(game)


@implements("2008-02-01", "609.2c")
@implements("2011-09-30", "811.2c")
@implements("2026-08-07", "811.2c")
def normally_no_deploying(game: Game) -> None:
    variants.default(game, "deploy", False)


@ahead_of(
    attack_options.require_facing,
    when=lambda game: game.options.get("neighbours-only") == "alternating-teams",
)
@implements("2004-draft", "608.6")
@implements("2008-02-01", "609.4")
@implements("2011-09-30", "811.4")
@implements("2026-08-07", "811.4")
def next_to_team_player(game: Game, player: Player, defender: Player) -> None:
    attack_options.require_neighbour(game, player, defender)
