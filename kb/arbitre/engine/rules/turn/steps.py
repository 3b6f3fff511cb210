"""The steps of a turn, with the actions that each brings."""

from __future__ import annotations

from collections.abc import Callable

from arbitre.engine.citing.citations import holds, implements, where_written
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry, hook
from arbitre.engine.model.state import Combat, Player, StackItem, Turn
from arbitre.engine.rules.events import drawing, durations, happening, tapping, triggers, zones
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, hands, order, picking
from arbitre.engine.rules.stack import effects
from arbitre.engine.rules.turn import expiry, state_based, untapping

STEPS = (
    "untap",
    "upkeep",
    "draw",
    "main",
    "beginning-of-combat",
    "declare-attackers",
    "declare-blockers",
    "combat-damage",
    "end-of-combat",
    "second-main",
    "end",
    "cleanup",
)


COMBAT_STEPS = STEPS[STEPS.index("main") + 1 : STEPS.index("second-main")]


HAND_SIZE = 7
ACTIONS: Registry[Callable[[Game, Turn], object]] = Registry()
"""By step, its turn-based action."""
effects.RULE_CHANGES.add("hand_size")


@ACTIONS.add("untap")
@implements("2026-08-07", "502.3", "502.4", "500.3")
def untap(game: Game, turn: Turn) -> None:
    before_untapping(game, turn)
    check_day_and_night(game)
    active = order.active_players(game, turn)
    if not game.format_1:
        game.because("502.3")
    if tapped := untapping.determine(game, active):
        game.because("502.3")
        happening.perform(game, tapping.events("untap", tapped, "untap-step"))
    game.because("502.4", "500.3")
    turn.step_over = True


@hook
def before_untapping(game: Game, turn: Turn) -> None:
    """Phasing."""


@hook
def check_day_and_night(game: Game) -> None:
    """It comes after phasing."""


@ACTIONS.add("draw")
@implements("2026-08-07", "504.1")
@hook
def draw_for_turn(game: Game, turn: Turn) -> None:
    if turn.player.in_game and not draw_uses_the_stack(game, turn):
        game.say("draws-for-turn", player=turn.player)
        drawing.draw(game, turn.player)


@where_written
@holds("1999-04-23", "2003-05-26")
@implements("2001-07-23", "304.1")
def draw_uses_the_stack(game: Game, turn: Turn) -> bool:
    turn.stack.append(StackItem(None, turn.player, (Effect("draw", "you"),)))
    game.say("draw-stacked", player=turn.player)
    return True


@implements("2026-08-07", "511.3")
def end_combat(game: Game, turn: Turn) -> None:
    if turn.combat.attacks:
        game.say("combat-ends")
    turn.combat = Combat()
    expiry.as_combat_ends(game)


@ACTIONS.add("cleanup")
@implements("2026-08-07", "514.3", "514.3a")
def cleanup(game: Game, turn: Turn) -> None:
    has_discarded = discard_to_hand_size(game, turn)
    wear_off(game, turn)
    if state_based.check(game) or game.triggered:
        game.say("cleanup-repeats")
        turn.upcoming.append("cleanup")
    else:
        if has_discarded:
            game.explain("no-priority-in-cleanup")
        turn.step_over = True


@implements("2026-08-07", "514.1")
def discard_to_hand_size(game: Game, turn: Turn) -> bool:
    has_discarded = False
    for player in order.active_players(game, turn):
        most = maximum_hand_size(game, player)
        if most is not None and (excess := hands.size(game, player) - most) > 0:
            if most == HAND_SIZE:
                game.say("discards-to-hand-size", player=player, amount=excess)
            else:
                game.say("discards-to-maximum", player=player, amount=excess, most=most)
            (drawing.discard if game.format_1 else _discard_together)(game, player, excess)
            has_discarded = True
    return has_discarded


def _discard_together(game: Game, player: Player, count: int) -> None:
    """Cards that the scenario does not list go first, unless an ability would notice."""
    unnamed = min(count, player.hand)
    watching = (each.pattern for each in triggers.watchers(game, "move"))
    if unnamed and any(
        "discard" in p.tags or (p.zone == "graveyard" and not p.origin) for p in watching
    ):
        raise game.undetermined("unlisted-cards", player=player)
    player.hand -= unnamed
    held, count = game.cards_in("hand", player), count - unnamed
    chosen = picking.some_of(game, player, "discard", held, count, count) if count else []
    zones.move(game, [card for card in held if card in chosen], "graveyard", "discard")


def maximum_hand_size(game: Game, player: Player) -> int | None:
    """Each effect says `none`, `set` or `add`, and they apply in timestamp order."""
    most: int | None = HAND_SIZE
    for effect in continuous.applying_to(game, player, "hand_size"):
        amount = amounts.value(game, effect.origin, effect.instruction.amount)
        if effect.instruction.what == "add":
            most = None if most is None else most + amount
        else:
            most = amount if effect.instruction.what == "set" else None
    return most and max(0, most)


@implements("2026-08-07", "514.2", "500.5b")
def wear_off(game: Game, turn: Turn) -> None:
    durations.end_delayed(game, "end-of-turn", game.players)
    healed = [obj for obj in game.objects.values() if obj.damage.pop(turn.number, 0)]
    if healed:
        game.because("514.2")
        game.say("damage-wears-off", subjects=healed)
    if over := [
        e
        for e in game.continuous_effects
        if e.instruction.until == "end-of-turn" and e.turn == turn.number
    ]:
        game.because("514.2", "500.5b")
        durations.end(game, over)
