"""How an Emperor game is set up."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question, unless_silent
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of, playing
from arbitre.engine.model.state import Player
from arbitre.engine.rules.multiplayer import attack_options, seating, variants
from arbitre.engine.rules.objects import order


@instead_of(variants.set_up_variant, when=playing("emperor"))
@question
def set_up(game: Game) -> Player:
    raise Undetermined("no-such-variant")


@answers(set_up)
@implements("2008-02-01", "607.1", "607.6")
@implements("2011-09-30", "809.1", "809.6")
@implements("2026-08-07", "809.1", "809.6")
def emperor_teams(game: Game) -> Player:
    teams = seating.form_teams(game)
    game.because(*(("809.6", "607.6") if len(teams[0]) > 3 else ("809.1", "607.1")))
    variants.require_players(game, seating.are_equal(teams) and len(teams[0]) >= 3)
    first = emperor_starts(game, teams)
    emperors_in_the_middle(game)
    if len(teams[0]) == 3:
        emperor_ranges(game)
    elif game.scenario.range is None and len(game.scenario.ranges) < len(game.players):
        larger_team_ranges(game)
    emperor_deploys(game)
    game.options["neighbours-only"] = "emperor"
    return first


@answers(set_up)
@implements("2004-draft", "610.1", "610.4")
def three_or_five_a_side(game: Game) -> Player:
    teams = seating.form_teams(game)
    variants.require_players(game, [len(team) for team in teams] in ([3, 3], [5, 5]))
    first = emperor_starts(game, teams)
    emperors_in_the_middle(game)
    variants.default_range(game, game.players, 2)
    emperor_deploys(game)
    return first


@implements("2004-draft", "610.3")
@implements("2008-02-01", "607.4")
@implements("2011-09-30", "809.4")
@implements("2026-08-07", "809.4")
def emperor_starts(game: Game, teams: list[tuple[int, ...]]) -> Player:
    return seating.start_with(game, teams, (len(teams[0]) - 1) // 2)


@implements("2004-draft", "610.2", "610.2a", "610.2b")
@implements("2008-02-01", "607.2")
@implements("2011-09-30", "809.2")
@implements("2026-08-07", "809.2")
def emperors_in_the_middle(game: Game) -> None:
    seating.require_together(game)
    for player in game.players:
        player.emperor = player.seat == player.team[(len(player.team) - 1) // 2]
    game.say("emperors", players=[player for player in game.players if player.emperor])


@implements("2008-02-01", "607.3a")
@implements("2011-09-30", "809.3a")
@implements("2026-08-07", "809.3a")
def emperor_ranges(game: Game) -> None:
    variants.default_range(game, [player for player in game.players if player.emperor], 2)
    variants.default_range(game, [player for player in game.players if not player.emperor], 1)


@unless_silent("larger-emperor-ranges")
@implements("2011-09-30", "809.6a")
@implements("2026-08-07", "809.6a")
def larger_team_ranges(game: Game) -> None:
    size = len(game.players)
    for player in game.players:
        generals = [other for other in order.opponents(game, player) if not other.emperor]
        gaps = [abs(general.seat - player.seat) for general in generals]
        distances = sorted(min(gap, size - gap) for gap in gaps)
        variants.default_range(game, [player], distances[1 if player.emperor else 0])


@implements("2004-draft", "610.6")
@implements("2008-02-01", "607.3b", "603.1")
@implements("2011-09-30", "809.3b", "804.1")
@implements("2026-08-07", "809.3b", "804.1")
def emperor_deploys(game: Game) -> None:
    if game.options["deploy"] is False:
        raise game.illegal("option-needed", option="deploy")
    variants.default(game, "deploy", True)


@ahead_of(
    attack_options.require_facing,
    when=lambda game: game.options.get("neighbours-only") == "emperor",
)
@implements("2008-02-01", "607.3c")
@implements("2011-09-30", "809.3c")
@implements("2026-08-07", "809.3c")
def next_to_emperor_player(game: Game, player: Player, defender: Player) -> None:
    attack_options.require_neighbour(game, player, defender)
