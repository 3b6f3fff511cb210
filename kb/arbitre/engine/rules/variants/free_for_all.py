"""How a Free-for-All game is set up."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of, playing
from arbitre.engine.rules.multiplayer import variants


@instead_of(variants.set_up_variant, when=playing("free-for-all"))
@question
def set_up(game: Game) -> None:
    raise Undetermined("no-such-variant")


@answers(set_up)
@implements("2008-02-01", "605.1")
@implements("2011-09-30", "806.1")
@implements("2026-08-07", "806.1")
def everyone_alone(game: Game) -> None:
    game.say("variant", variant="free-for-all", count=len(game.players))
    one_range_for_all(game)
    one_attack_option(game)
    no_deploying(game)


@answers(set_up)
@implements("2004-draft", "605.1", "605.4")
def three_to_six_alone(game: Game) -> None:
    variants.require_players(game, len(game.players) <= 6)
    variants.refuse_range(game)


@implements("2008-02-01", "605.2a")
@implements("2011-09-30", "806.2a")
@implements("2026-08-07", "806.2a")
def one_range_for_all(game: Game) -> None:
    if len({game.scenario.ranges.get(p.seat, game.scenario.range) for p in game.players}) > 1:
        raise game.illegal("ranges-must-match")
    if not game.scenario.ranges:
        variants.default_range(game, game.players, None)


@implements("2008-02-01", "605.2b")
@implements("2011-09-30", "806.2b")
@implements("2026-08-07", "806.2b")
def one_attack_option(game: Game) -> None:
    variants.require_attack_option(game)


@implements("2008-02-01", "605.2c")
@implements("2011-09-30", "806.2c")
@implements("2026-08-07", "806.2c")
def no_deploying(game: Game) -> None:
    if game.options["deploy"]:
        raise game.illegal("option-not-allowed", option="deploy")
