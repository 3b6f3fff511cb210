"""Who controls each permanent, and each player."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import GameEvent, GameObject, Player
from arbitre.engine.rules.events import triggers, zones
from arbitre.engine.rules.objects import characteristics


@implements("2026-08-07", "613.1b")
def apply_effects(game: Game) -> None:
    update(game)
    if any(effect.instruction.verb == "gain_control" for effect in game.continuous_effects):
        of_spells(game)
    once_applied(game)


@hook
def once_applied(game: Game) -> None:
    """What else follows at once from a change of characteristics."""


@implements("2026-08-07", "613.1b")
def of_spells(game: Game) -> None:
    for item in (item for turn in game.turns for item in turn.stack if item.kind == "spell"):
        spell = item.source
        if spell and (player := characteristics.controller(game, spell)) is not spell.controller:
            item.controller = spell.controller = player
            game.say("controls", player=player, subject=spell)


def update(game: Game, leaving: Sequence[Player] = ()) -> None:
    """Bring each permanent's controller up to date with the effects in force."""
    # What is held through a stolen Aura goes with it, so the Aura is settled first.
    for obj in sorted(game.battlefield(), key=lambda obj: -_depth(obj)):
        player = characteristics.controller(game, obj)
        if player is obj.controller or not game.exists(obj):
            continue
        if player.in_game or player in leaving:
            change = GameEvent("lose-control", obj, obj.controller, other=player)
            triggers.signal(game, [] if game.format_1 else [change], before=True)
            obj.controller, obj.summoning_sick, obj.controlled_since = player, True, game.tick()
            game.say("controls", player=player, subject=obj)
            zones.remove_from_combat(game, obj)

        elif not game.over:
            exile_orphan(game, obj)


def _depth(obj: GameObject) -> int:
    """How many attachments lead from it to something that is not attached."""
    chain = [obj]
    while isinstance(chain[-1].attached, GameObject) and chain[-1].attached not in chain:
        chain.append(chain[-1].attached)
    return len(chain) - 1


@implements("2026-08-07", "723.1")
def take_over_player(game: Game, player: Player) -> None:
    controller, player.next_controller = player.next_controller, None
    if controller and controller.in_game:
        player.controller = controller
        game.say("controls", player=controller, subject=player)
    elif controller:
        player_stays_free(game, controller, player)


@implements("2026-08-07", "723.5")
def deciding_for(game: Game, player: Player) -> Player | None:
    return player.controller


@unless_silent("control-to-departed")
@implements("2011-09-30", "800.4b")
@implements("2026-08-07", "800.4b")
def player_stays_free(game: Game, controller: Player, player: Player) -> None:
    game.say("no-control-for-departed", player=controller, subject=player)


@unless_silent("control-reverts-to-departed")
@implements("2026-08-07", "800.4c")
def exile_orphan(game: Game, obj: GameObject) -> None:
    zones.move(game, [obj], "exile")
