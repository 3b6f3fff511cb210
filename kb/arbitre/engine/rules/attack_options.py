"""Whom a player may attack."""

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, Player, Turn
from arbitre.engine.rules import defenders, draft_formats, influence


@implements("2004-draft", "602.3")
@implements("2008-02-01", "602.3")
@implements("2011-09-30", "802.3")
@implements("2026-08-07", "802.3", "508.1b", "506.3")
def require_attackable(game: Game, turn: Turn, player: Player, attacked: Entity) -> Player:
    defender = defenders.defender_of(game, attacked)
    is_target = isinstance(attacked, Player) or attacked in game.battlefield(
        "planeswalker", "battle"
    )
    game.because(*(("802.3", "508.1b") if is_target else ("506.3",)))
    if not is_target or defender not in turn.combat.defenders:
        raise game.illegal("not-defending", subject=attacked)
    require_reachable(game, player, defender)
    return defender


def require_reachable(game: Game, player: Player, defender: Player) -> None:
    require_in_range(game, player, defender)
    option, neighbours = game.options.get("attack"), game.options.get("neighbours-only")
    if option == "left":
        attack_left(game, player, defender)
    elif option == "right":
        attack_right(game, player, defender)
    elif option == "across":
        draft_formats.require_across(game, player, defender)
    if neighbours:
        (next_to_emperor_player if neighbours == "emperor" else next_to_team_player)(
            game, player, defender
        )


@implements("melee-prose", "eliminated-players")
@implements("2004-draft", "601.2")
@implements("2008-02-01", "601.3")
@implements("2011-09-30", "801.3")
@implements("2026-08-07", "801.3")
def require_in_range(game: Game, player: Player, defender: Player) -> None:
    if not influence.reaches(game, player, defender):
        raise game.illegal("attack-out-of-range", player=player, other=defender)


@implements("melee-prose", "eliminated-players")
@implements("2004-draft", "604.1a")
@implements("2008-02-01", "604.1a")
@implements("2011-09-30", "803.1a")
@implements("2026-08-07", "803.1a")
def attack_left(game: Game, player: Player, defender: Player) -> None:
    if defender is not game.left_of(player):
        raise game.illegal("attack-left-only", player=player, other=defender)


@unless_silent("no-such-option")
@implements("2004-draft", "604.1b")
@implements("2008-02-01", "604.1b")
@implements("2011-09-30", "803.1b")
@implements("2026-08-07", "803.1b")
def attack_right(game: Game, player: Player, defender: Player) -> None:
    if defender is not game.right_of(player):
        raise game.illegal("attack-right-only", player=player, other=defender)


def _require_neighbour(game: Game, player: Player, defender: Player) -> None:
    if defender not in (game.left_of(player), game.right_of(player)):
        raise game.illegal("attack-neighbour-only", player=player, other=defender)


@implements("2008-02-01", "607.3c")
@implements("2011-09-30", "809.3c")
@implements("2026-08-07", "809.3c")
def next_to_emperor_player(game: Game, player: Player, defender: Player) -> None:
    _require_neighbour(game, player, defender)


@implements("2004-draft", "608.6")
@implements("2008-02-01", "609.4")
@implements("2011-09-30", "811.4")
@implements("2026-08-07", "811.4")
def next_to_team_player(game: Game, player: Player, defender: Player) -> None:
    _require_neighbour(game, player, defender)
