"""Which players defend against an attack."""

from arbitre.engine.citing.citations import implements, silent_in, unless_silent, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem, Turn
from arbitre.engine.rules import departed, order, selectors, variants


def defender_of(game: Game, attacked: Entity) -> Player:
    """The player attacked, the planeswalker's controller or the battle's protector."""
    if isinstance(attacked, GameObject) and attacked.card.protector:
        return game.player(attacked.card.protector)
    return selectors.player_of(attacked)


def name_defenders(game: Game, turn: Turn) -> None:
    """Settle the defending players, which matters only once an attack is planned."""
    combat, option = turn.combat, game.options.get("attack")
    opponents = order.opponents(game, turn.player)
    if not order.active_players(game, turn) and option in (None, "one"):
        departed.next_player_chooses(game, turn.player, "defender", opponents)
    elif combat.defenders or not combat.planned_attacks:
        return
    elif game.options.get("shared-turns"):
        giants = game.giants and other_giant_defends(game, opponents)
        combat.defenders = giants or nonactive_team_defends(game, opponents)
    elif option == "multiple":
        combat.defenders = all_opponents_defend(game, opponents)
    elif variants.is_multiplayer(game):
        combat.defenders = one_opponent_defends(game, turn, opponents)
    else:
        combat.defenders = nonactive_player_defends(game, opponents)


@implements("2004-draft", "306.3")
@implements("2026-08-07", "506.2")
def nonactive_player_defends(game: Game, opponents: list[Player]) -> list[Player]:
    game.say("defenders", players=opponents)
    return opponents


@unless_silent("no-such-option")
@implements("2004-draft", "602.1", "602.2")
@implements("2008-02-01", "602.1", "602.2")
@implements("2011-09-30", "802.1", "802.2")
@implements("2026-08-07", "802.1", "802.2")
def all_opponents_defend(game: Game, opponents: list[Player]) -> list[Player]:
    game.say("defenders", players=opponents)
    return opponents


@implements("2004-draft", "306.3", "307.1")
@implements("2026-08-07", "506.2a", "507.1")
def one_opponent_defends(game: Game, turn: Turn, opponents: list[Player]) -> list[Player]:
    first = defender_of(game, next(iter(turn.combat.planned_attacks.values())))
    chosen = [first] if first in opponents else opponents[:1]
    game.say("defenders", players=chosen)
    return chosen


@silent_in("2005-08-01", "2017-04-28")
@unless_silent("team-combat")
@implements("2026-08-07", "805.10", "805.10a", "506.2b")
def nonactive_team_defends(game: Game, opponents: list[Player]) -> list[Player]:
    game.say("defenders", players=opponents)
    return opponents


@silent_in("2018-04-27", "2026-08-07")
@where_written
@implements("2008-02-01", "606.7a")
@implements("2011-09-30", "810.7a")
def other_giant_defends(game: Game, opponents: list[Player]) -> list[Player]:
    game.say("defenders", players=opponents)
    return opponents


def defending_player(game: Game, item: StackItem) -> Player | None:
    if not game.current.combat.defenders:
        return None
    if not game.options.get("shared-turns"):
        return one_defending_player(game, item)
    return (game.giants and either_defender(game, item)) or the_one_attacked(game, item)


def _attacked_by_source(game: Game, item: StackItem) -> Player:
    combat = game.current.combat
    if item.source in combat.attacks:
        return combat.facing[item.source]
    if item.that in combat.facing and isinstance(item.that, GameObject):
        return combat.facing[item.that]
    return game.choose(item.controller, "player", combat.defenders)


@implements("2004-draft", "602.2a")
@implements("2008-02-01", "602.2a")
@implements("2011-09-30", "802.2a")
@implements("2026-08-07", "802.2a", "508.5")
def one_defending_player(game: Game, item: StackItem) -> Player:
    return _attacked_by_source(game, item)


@silent_in("2010-06-18", "2017-04-28")
@unless_silent("team-combat")
@implements("2026-08-07", "805.10e")
def the_one_attacked(game: Game, item: StackItem) -> Player:
    return _attacked_by_source(game, item)


@silent_in("2005-08-01", "2006-10-01")
@silent_in("2018-04-27", "2026-08-07")
@where_written
@implements("2008-02-01", "606.7a")
@implements("2011-09-30", "810.7b")
def either_defender(game: Game, item: StackItem) -> Player:
    return game.choose(item.controller, "player", game.current.combat.defenders)


def facing(game: Game, defender: Player) -> list[Player]:
    """Those whose lands and bans count against an attacker."""
    return (game.giants and the_whole_giant(game, defender)) or [defender]


@silent_in("2018-04-27", "2026-08-07")
@where_written
@implements("2008-02-01", "606.7a", "606.7b")
@implements("2011-09-30", "810.7b", "810.7c")
def the_whole_giant(game: Game, defender: Player) -> list[Player]:
    return order.side(game, defender)
