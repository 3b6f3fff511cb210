"""Who controls each permanent, and each player."""

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Lasting, Player, Thing
from arbitre.engine.rules import continuous, departed


@implements("2026-08-07", "110.2", "613.1b", "613.7")
def controller_of(game: Game, thing: Thing, effects: list[Lasting]) -> Player:
    for lasting in sorted(effects, key=lambda lasting: -lasting.timestamp):
        if lasting.play.controller.in_game and continuous.applies_to(game, lasting, thing):
            return lasting.play.controller
    return thing.default_controller


@implements("2026-08-07", "613.1b")
def apply_effects(game: Game) -> None:
    update(game)


def update(game: Game, leaving: Sequence[Player] = ()) -> None:
    """Bring each permanent's controller up to date with the effects in force."""
    effects = continuous.in_force(game, "gain_control")
    # What is held through a stolen Aura goes with it, so the Aura is settled first.
    for thing in sorted(game.battlefield(), key=lambda thing: -_depth(thing)):
        player = controller_of(game, thing, effects)
        if player is thing.controller or not game.exists(thing):
            continue
        if player.in_game or player in leaving:
            thing.controller, thing.summoning_sick = player, True
            game.say("controls", player=player, subject=thing)
            remove_from_combat(game, thing)
            effects = continuous.in_force(game, "gain_control")
        elif not game.over:
            departed.exile_orphan(game, thing)


def _depth(thing: Thing) -> int:
    """How many attachments lead from it to something that is not attached."""
    chain = [thing]
    while isinstance(chain[-1].attached, Thing) and chain[-1].attached not in chain:
        chain.append(chain[-1].attached)
    return len(chain) - 1


@implements("2026-08-07", "506.4")
def remove_from_combat(game: Game, thing: Thing) -> None:
    for turn in game.turns:
        combat = turn.combat
        attacked = thing in combat.attacks.values()
        fights = thing in combat.attacks or thing in combat.blocks
        if (fights or attacked) and thing not in combat.removed:
            combat.removed.append(thing)
            game.say("removed-from-combat", subject=thing)


@implements("2026-08-07", "723.1")
def take_over_player(game: Game, player: Player) -> None:
    controller, player.next_controller = player.next_controller, None
    if controller and controller.in_game:
        player.controller = controller
        game.say("controls", player=controller, subject=player)
    elif controller:
        player_stays_free(game, controller, player)


@unless_silent("control-to-departed")
@implements("2011-09-30", "800.4b")
@implements("2026-08-07", "800.4b")
def player_stays_free(game: Game, controller: Player, player: Player) -> None:
    game.say("no-control-for-departed", player=controller, subject=player)
