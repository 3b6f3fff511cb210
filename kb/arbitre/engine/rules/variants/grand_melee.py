"""How a Grand Melee game is set up."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of, playing
from arbitre.engine.rules.multiplayer import variants


@instead_of(variants.set_up_variant, when=playing("grand-melee"))
@question
def set_up(game: Game) -> None:
    raise Undetermined("no-such-variant")


@answers(set_up)
@implements("2008-02-01", "608.2")
@implements("2011-09-30", "807.2")
@implements("2026-08-07", "807.2")
def grand_melee_defaults(game: Game) -> None:
    game.say("variant", variant="grand-melee", count=len(game.players))
    game.options["markers"] = True
    range_of_one(game)
    attack_left(game)
    no_other_options(game)


@answers(set_up)
@implements("2004-draft", "607.1")
def eleven_or_more(game: Game) -> None:
    variants.require_players(game, len(game.players) >= 11)
    game.options["markers"] = True
    range_of_one(game)
    attack_left(game)


@answers(set_up)
@implements("melee-prose", "overview")
def fifteen_or_more(game: Game) -> None:
    variants.require_players(game, len(game.players) >= 15)
    if not isinstance(game.scenario.range, int) or game.scenario.ranges:
        raise Undetermined("which-spell-range")
    game.options["markers"] = True
    attack_next_survivor(game)


@implements("melee-prose", "eliminated-players")
def attack_next_survivor(game: Game) -> None:
    variants.default(game, "attack", "left")


@implements("2004-draft", "607.4")
@implements("2008-02-01", "608.2a")
@implements("2011-09-30", "807.2a")
@implements("2026-08-07", "807.2a")
def range_of_one(game: Game) -> None:
    variants.default_range(game, game.players, 1)


@implements("2004-draft", "607.6")
@implements("2008-02-01", "608.2b")
@implements("2011-09-30", "807.2b")
@implements("2026-08-07", "807.2b")
def attack_left(game: Game) -> None:
    variants.default(game, "attack", "left")


@implements("2008-02-01", "608.2c")
@implements("2011-09-30", "807.2c")
@implements("2026-08-07", "807.2c")
def no_other_options(game: Game) -> None:
    if game.options["attack"] == "multiple":
        raise game.illegal("option-not-allowed", option="attack")
    if game.options["deploy"]:
        raise game.illegal("option-not-allowed", option="deploy")
