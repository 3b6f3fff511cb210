"""How a Team vs. Team game is set up."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of, playing
from arbitre.engine.model.state import Player
from arbitre.engine.rules.multiplayer import seating, variants


@instead_of(variants.set_up_variant, when=playing("team-vs-team"))
@unless_silent("no-such-variant")
@implements("2011-09-30", "808.1")
@implements("2026-08-07", "808.1")
def set_up(game: Game) -> Player:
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
