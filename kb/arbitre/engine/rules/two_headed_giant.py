"""How a Two-Headed Giant game is set up."""

from arbitre.engine.citing.citations import answers, implements, question, where_written
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player
from arbitre.engine.rules import seating, variants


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
