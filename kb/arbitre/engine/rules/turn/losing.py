"""The state-based actions by which a player loses."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Player
from arbitre.engine.rules.events import ending
from arbitre.engine.rules.turn import findings


@hook
def loses(game: Game, player: Player) -> bool:
    in_danger = player.life.total <= 0 or player.poison.total or player.drew_from_nothing
    if not in_danger or not ending.can(game, player, "lose"):
        return False
    mortal = not ending.is_barred(game, player, "lose-for-life")
    return (
        (mortal and lacks_life(game, player))
        or has_too_much_poison(game, player)
        or out_of_cards(game, player)
    )


@hook
def lacks_life(game: Game, player: Player) -> bool:
    return out_of_life(game, player)


@hook
def has_too_much_poison(game: Game, player: Player) -> bool:
    return too_poisoned(game, player)


@implements("2004-draft", "102.3a")
@implements("2008-02-01", "420.5a", "102.3b")
@implements("2011-09-30", "704.5a", "104.3b")
@implements("2026-08-07", "704.5a", "104.3b", "119.6")
def out_of_life(game: Game, player: Player) -> bool:
    return findings.found(game, player.life.total <= 0, player, "no-life")


@implements("2004-draft", "102.3b")
@implements("2008-02-01", "420.5g", "102.3c")
@implements("2011-09-30", "704.5b", "104.3c")
@implements("2026-08-07", "704.5b", "104.3c", "121.4")
def out_of_cards(game: Game, player: Player) -> bool:
    return findings.found(game, player.drew_from_nothing, player, "no-cards")


@implements("2004-draft", "102.3c")
@implements("2008-02-01", "420.5h", "102.3d")
@implements("2011-09-30", "704.5c", "104.3d")
@implements("2026-08-07", "704.5c", "104.3d")
def too_poisoned(game: Game, player: Player) -> bool:
    return findings.found(game, player.poison.total >= 10, player, "too-poisoned")
