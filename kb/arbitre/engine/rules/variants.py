"""The variants in which everyone plays alone, with the options that each brings."""

from arbitre.engine.citations import answers, implements, question
from arbitre.engine.events import Undetermined
from arbitre.engine.game import Game
from arbitre.engine.rules import draft_formats, influence, seating, team_variants
from arbitre.engine.state import Player


def set_up(game: Game) -> Player:
    """Seat the players, settle the options, and return the starting player."""
    scenario = game.scenario
    if scenario.variant != "two-player" and not is_multiplayer(game):
        raise _too_few(game)
    game.options = {"attack": scenario.attack, "deploy": scenario.deploy}
    first = {
        "two-player": lambda game: None,
        "free-for-all": free_for_all,
        "grand-melee": grand_melee,
        "melee": draft_formats.melee,
        "pentagon": draft_formats.pentagon,
        "team-vs-team": team_variants.team_vs_team,
        "emperor": team_variants.emperor,
        "two-headed-giant": team_variants.two_headed_giant,
        "alternating-teams": team_variants.alternating_teams,
    }[scenario.variant](game)
    if scenario.range or scenario.ranges:
        agreed_ranges(game)
    if scenario.shared_turns:
        seating.share_turns(game)
    influence.measure(game)
    return first or game.player(1)


@implements("2008-02-01", "600.1")
@implements("2011-09-30", "800.1")
@implements("2026-08-07", "800.1")
def is_multiplayer(game: Game) -> bool:
    return len(game.players) > 2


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


@question
def free_for_all(game: Game) -> None:
    raise Undetermined("no-such-variant")


@answers(free_for_all)
@implements("2008-02-01", "605.1")
@implements("2011-09-30", "806.1")
@implements("2026-08-07", "806.1")
def everyone_alone(game: Game) -> None:
    game.say("variant", variant="free-for-all", count=len(game.players))
    one_range_for_all(game)
    one_attack_option(game)
    no_deploying(game)


@answers(free_for_all)
@implements("2004-draft", "605.1", "605.4")
def three_to_six_alone(game: Game) -> None:
    require_players(game, len(game.players) <= 6)
    refuse_range(game)


def refuse_range(game: Game) -> None:
    if isinstance(game.scenario.range, int) or game.scenario.ranges:
        raise game.illegal("option-not-allowed", option="range")


@implements("2008-02-01", "605.2a")
@implements("2011-09-30", "806.2a")
@implements("2026-08-07", "806.2a")
def one_range_for_all(game: Game) -> None:
    if len({game.scenario.ranges.get(p.seat, game.scenario.range) for p in game.players}) > 1:
        raise game.illegal("ranges-must-match")
    if not game.scenario.ranges:
        default_range(game, game.players, None)


@implements("2008-02-01", "605.2b")
@implements("2011-09-30", "806.2b")
@implements("2026-08-07", "806.2b")
def one_attack_option(game: Game) -> None:
    require_attack_option(game)


def require_attack_option(game: Game) -> None:
    if game.options["attack"] == "one":
        raise game.illegal("attack-option-needed")
    default(game, "attack", "multiple")


@implements("2008-02-01", "605.2c")
@implements("2011-09-30", "806.2c")
@implements("2026-08-07", "806.2c")
def no_deploying(game: Game) -> None:
    if game.options["deploy"]:
        raise game.illegal("option-not-allowed", option="deploy")


@question
def grand_melee(game: Game) -> None:
    raise Undetermined("no-such-variant")


@answers(grand_melee)
@implements("2008-02-01", "608.2")
@implements("2011-09-30", "807.2")
@implements("2026-08-07", "807.2")
def grand_melee_defaults(game: Game) -> None:
    game.say("variant", variant="grand-melee", count=len(game.players))
    game.options["markers"] = True
    range_of_one(game)
    attack_left(game)
    no_other_options(game)


@answers(grand_melee)
@implements("2004-draft", "607.1")
def eleven_or_more(game: Game) -> None:
    require_players(game, len(game.players) >= 11)
    game.options["markers"] = True
    range_of_one(game)
    attack_left(game)


@answers(grand_melee)
@implements("melee-prose", "overview")
def fifteen_or_more(game: Game) -> None:
    require_players(game, len(game.players) >= 15)
    if not isinstance(game.scenario.range, int) or game.scenario.ranges:
        raise Undetermined("which-spell-range")
    game.options["markers"] = True
    attack_next_survivor(game)


@implements("melee-prose", "eliminated-players")
def attack_next_survivor(game: Game) -> None:
    default(game, "attack", "left")


@implements("2004-draft", "607.4")
@implements("2008-02-01", "608.2a")
@implements("2011-09-30", "807.2a")
@implements("2026-08-07", "807.2a")
def range_of_one(game: Game) -> None:
    default_range(game, game.players, 1)


@implements("2004-draft", "607.6")
@implements("2008-02-01", "608.2b")
@implements("2011-09-30", "807.2b")
@implements("2026-08-07", "807.2b")
def attack_left(game: Game) -> None:
    default(game, "attack", "left")


@implements("2008-02-01", "608.2c")
@implements("2011-09-30", "807.2c")
@implements("2026-08-07", "807.2c")
def no_other_options(game: Game) -> None:
    if game.options["attack"] == "multiple":
        raise game.illegal("option-not-allowed", option="attack")
    if game.options["deploy"]:
        raise game.illegal("option-not-allowed", option="deploy")
