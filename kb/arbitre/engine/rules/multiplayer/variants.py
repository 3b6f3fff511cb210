"""The options of a game, as its variant or its players settle them."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Player
from arbitre.engine.rules.multiplayer import seating
from arbitre.engine.rules.objects import influence, order


def set_up(game: Game) -> Player:
    """Seat the players, settle the options, and return the starting player."""
    scenario = game.scenario
    if not scenario.is_duel and not order.is_multiplayer(game):
        raise _too_few(game)
    game.options = {"attack": scenario.attack, "deploy": scenario.deploy}
    first = set_up_variant(game)
    if scenario.range or scenario.ranges:
        agreed_ranges(game)
    if scenario.shared_turns:
        share_turns(game)
    influence.measure(game)
    return first or game.player(1)


@hook
def set_up_variant(game: Game) -> Player | None:
    """Its own seating and options, with the starting player if it names one."""
    return None


@implements("2008-02-01", "600.1")
@implements("2011-09-30", "800.1")
@implements("2026-08-07", "800.1")
def _too_few(game: Game) -> Exception:
    return game.illegal("not-multiplayer")


def default(game: Game, option: str, value: str | bool) -> None:
    """Use this option unless the players agreed otherwise."""
    if game.options.get(option) is None:
        game.options[option] = value
        word = value if isinstance(value, str) else "yes" if value else "no"
        game.say("option", option=option, value=word)


def default_range(game: Game, players: list[Player], seats: int | None) -> None:
    if game.scenario.range is None:
        for player in players:
            player.range = seats
        _tell_range(game, players, seats)


@implements("melee-prose", "simultaneous-turns")
@implements("2004-draft", "601.1")
@implements("2008-02-01", "601.1", "601.2a")
@implements("2011-09-30", "801.1", "801.2a")
@implements("2026-08-07", "801.1", "801.2a")
def agreed_ranges(game: Game) -> None:
    for player in game.players:
        seats = game.scenario.ranges.get(player.seat, game.scenario.range or player.range)
        player.range = seats if isinstance(seats, int) else None
    for seats in dict.fromkeys(player.range for player in game.players):
        alike = [player for player in game.players if player.range == seats]
        _tell_range(game, alike, seats)


def _tell_range(game: Game, players: list[Player], seats: int | None) -> None:
    whom = "everyone" if players == game.players else players
    game.say("range", players=whom, range=seats or "unlimited")


def require_players(game: Game, allowed: bool) -> None:
    if not allowed:
        raise game.illegal("wrong-player-count", count=len(game.players))
    game.say("variant", variant=game.scenario.variant, count=len(game.players))


def refuse_range(game: Game) -> None:
    if isinstance(game.scenario.range, int) or game.scenario.ranges:
        raise game.illegal("option-not-allowed", option="range")


def require_attack_option(game: Game) -> None:
    if game.options["attack"] == "one":
        raise game.illegal("attack-option-needed")
    default(game, "attack", "multiple")


@unless_silent("no-such-option")
@implements("2011-09-30", "805.1")
@implements("2026-08-07", "805.1")
def share_turns(game: Game) -> None:
    if not all(player.team and seating.are_adjacent(game, player.team) for player in game.players):
        raise game.illegal("option-not-allowed", option="shared-turns")
    default(game, "shared-turns", True)
