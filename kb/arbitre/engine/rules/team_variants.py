"""The variants between teams, with the options that each brings."""

from arbitre.engine.citations import answers, implements, question, unless_silent, where_written
from arbitre.engine.events import Undetermined
from arbitre.engine.game import Game
from arbitre.engine.rules import order, seating, variants
from arbitre.engine.state import Player


@unless_silent("no-such-variant")
@implements("2011-09-30", "808.1")
@implements("2026-08-07", "808.1")
def team_vs_team(game: Game) -> Player:
    teams = seating.form_teams(game)
    game.say("variant", variant="team-vs-team", count=len(game.players))
    first = middle_player_starts(game, teams)
    teams_sit_together(game)
    attack_several(game)
    usually_no_other_options(game)
    return first


@implements("2011-09-30", "808.2")
@implements("2026-08-07", "808.2")
def teams_sit_together(game: Game) -> None:
    seating.require_together(game)


@implements("2011-09-30", "808.3a")
@implements("2026-08-07", "808.3a")
def attack_several(game: Game) -> None:
    variants.default(game, "attack", "multiple")


@implements("2011-09-30", "808.3b")
@implements("2026-08-07", "808.3b")
def usually_no_other_options(game: Game) -> None:
    variants.default(game, "deploy", False)
    variants.default_range(game, game.players, None)


@implements("2011-09-30", "808.4")
@implements("2026-08-07", "808.4")
def middle_player_starts(game: Game, teams: list[tuple[int, ...]]) -> Player:
    return seating.start_with(game, teams, len(teams[0]) // 2)


@question
def emperor(game: Game) -> Player:
    raise Undetermined("no-such-variant")


@answers(emperor)
@implements("2008-02-01", "607.1", "607.6")
@implements("2011-09-30", "809.1", "809.6")
@implements("2026-08-07", "809.1", "809.6")
def emperor_teams(game: Game) -> Player:
    teams = seating.form_teams(game)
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


@answers(emperor)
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


@question
def two_headed_giant(game: Game) -> Player | None:
    raise Undetermined("no-such-variant")


@answers(two_headed_giant)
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


@answers(two_headed_giant)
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


@question
def alternating_teams(game: Game) -> Player:
    raise Undetermined("no-such-variant")


@answers(alternating_teams)
@implements("2008-02-01", "609.1")
@implements("2011-09-30", "811.1")
@implements("2026-08-07", "811.1")
def equal_alternating_teams(game: Game) -> Player:
    first = _alternate(game)
    alternating_attack_option(game)
    normally_no_deploying(game)
    return first


@answers(alternating_teams)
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
