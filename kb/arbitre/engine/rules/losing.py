"""The state-based actions by which a player loses."""

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player
from arbitre.engine.rules import continuous, ending, shared_life, state_based


def loses(game: Game, player: Player) -> bool:
    in_danger = player.life.total <= 0 or player.poison.total or player.drew_from_nothing
    if not in_danger or not ending.can(game, player, "lose"):
        return False
    mortal = not (shared_life.forbids_team if game.giants else continuous.forbids)(
        game, player, "lose-for-life"
    )
    return (
        (mortal and (team_out_of_life if game.giants else out_of_life)(game, player))
        or (team_too_poisoned if game.giants else too_poisoned)(game, player)
        or out_of_cards(game, player)
    )


@implements("2004-draft", "102.3a")
@implements("2008-02-01", "420.5a", "102.3b")
@implements("2011-09-30", "704.5a", "104.3b")
@implements("2026-08-07", "704.5a", "104.3b", "119.6")
def out_of_life(game: Game, player: Player) -> bool:
    return state_based.found(game, player.life.total <= 0, player, "no-life")


@implements("2004-draft", "609.5b")
@implements("2008-02-01", "606.8a")
@implements("2011-09-30", "810.8c")
@implements("2026-08-07", "810.8c", "704.6a")
def team_out_of_life(game: Game, player: Player) -> bool:
    return state_based.found(game, player.life.total <= 0, player, "no-team-life")


@implements("2004-draft", "102.3b")
@implements("2008-02-01", "420.5g", "102.3c")
@implements("2011-09-30", "704.5b", "104.3c")
@implements("2026-08-07", "704.5b", "104.3c", "121.4")
def out_of_cards(game: Game, player: Player) -> bool:
    return state_based.found(game, player.drew_from_nothing, player, "no-cards")


@implements("2004-draft", "102.3c")
@implements("2008-02-01", "420.5h", "102.3d")
@implements("2011-09-30", "704.5c", "104.3d")
@implements("2026-08-07", "704.5c", "104.3d")
def too_poisoned(game: Game, player: Player) -> bool:
    return state_based.found(game, player.poison.total >= 10, player, "too-poisoned")


@question
def team_too_poisoned(game: Game, player: Player) -> bool:
    """Before poison was shared, each player had their own count."""
    return too_poisoned(game, player)


@answers(team_too_poisoned)
@implements("2011-09-30", "810.8d")
@implements("2026-08-07", "810.8d", "704.6b")
def fifteen_shared_counters(game: Game, player: Player) -> bool:
    limit = 15 + extra_poison_allowed(game, player)
    return state_based.found(game, player.poison.total >= limit, player, "too-poisoned")


@implements("2011-09-30", "810.11")
@implements("2026-08-07", "810.11")
def extra_poison_allowed(game: Game, player: Player) -> int:
    return 5 * (len(player.team) - 2)
