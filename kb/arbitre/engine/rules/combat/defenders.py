"""Which players defend against an attack."""

from __future__ import annotations

from arbitre.engine.citing.citations import beyond_format_1, implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook, instead_of
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.objects import characteristics, departed, order, selectors
from arbitre.engine.rules.turn import steps


def defender_of(game: Game, attacked: Entity) -> Player:
    """The player attacked, the planeswalker's controller or the battle's protector."""
    if (
        isinstance(attacked, GameObject)
        and attacked.protector
        and characteristics.is_a(game, attacked, "battle")
    ):
        return protector_of(game, attacked)
    return selectors.player_of(attacked)


@beyond_format_1
@implements("2026-08-07", "310.9d", "310.9e")
def protector_of(game: Game, battle: GameObject) -> Player:
    return game.player(battle.protector)


def with_permanents(game: Game, defender: Player) -> list[Entity]:
    """All that can be attacked on this player's side."""
    permanents = characteristics.permanents(game, "planeswalker", "battle")
    return [defender, *(obj for obj in permanents if defender_of(game, obj) is defender)]


@steps.ACTIONS.add("beginning-of-combat")
def name_defenders(game: Game, turn: Turn) -> None:
    """Settle the defending players, which matters only once an attack is planned."""
    combat, option = turn.combat, game.options.get("attack")
    opponents = order.opponents(game, turn.player)
    if not order.active_players(game, turn) and option in (None, "one"):
        departed.next_player_chooses(game, turn.player, "defender", opponents)
    elif combat.planned_attacks and not combat.defenders:
        combat.defenders = who_defends(game, turn, opponents)


@hook
def who_defends(game: Game, turn: Turn, opponents: list[Player]) -> list[Player]:
    if game.options.get("attack") == "multiple":
        return all_opponents_defend(game, opponents)
    if order.is_multiplayer(game):
        return one_opponent_defends(game, turn, opponents)
    return nonactive_player_defends(game, opponents)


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
    named = next(iter(turn.combat.planned_attacks.values()), None)
    first = defender_of(game, named or game.choose(turn.player, "defender", opponents))
    chosen = [first] if first in opponents else opponents[:1]
    game.say("defenders", players=chosen)
    return chosen


@instead_of(selectors.defending_player)
def defending_player(game: Game, item: StackItem) -> Player | None:
    if game.current.combat.defenders:
        return one_defending_player(game, item)
    is_combat = game.current.step in steps.COMBAT_STEPS and not game.format_1
    return defending_unattacked(game, item) if is_combat else None


@implements("2026-08-07", "506.2", "508.5a")
def defending_unattacked(game: Game, item: StackItem) -> Player | None:
    """A player defends for the whole phase, whether or not anything attacks."""
    opponents = order.opponents(game, game.current.player)
    game.because("508.5a" if opponents[1:] else "506.2")
    teammates = order.taking_turns_with(game, game.current.player)[1:]
    all_defend = game.options.get("attack") == "multiple" or teammates
    if all_defend and opponents and item in (game.trace.resolving, game.trace.announcing):
        return selectors.one_of(game, item, [], opponents)
    return opponents[0] if len(opponents) == 1 else None


@beyond_format_1
@implements("2026-08-07", "508.5a")
def attacked_by_source(game: Game, item: StackItem) -> Player:
    combat = game.current.combat
    facing = [combat.facing[each] for each in selectors.spoken_of(game, item, combat.facing)]
    return selectors.one_of(game, item, facing, combat.defenders)


@hook
@implements("2004-draft", "602.2a")
@implements("2008-02-01", "602.2a")
@implements("2011-09-30", "802.2a")
@implements("2026-08-07", "802.2a", "508.5")
def one_defending_player(game: Game, item: StackItem) -> Player:
    return attacked_by_source(game, item)


@hook
def facing(game: Game, defender: Player) -> list[Player]:
    """Those whose lands and bans count against an attacker."""
    return [defender]
