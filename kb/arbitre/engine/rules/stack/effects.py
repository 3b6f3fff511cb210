"""Following a spell's or an ability's instructions, each by the function for its verb."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from arbitre.engine.citing.citations import Decorated, implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.events import control, draws, prevention, triggers
from arbitre.engine.rules.layers import continuous, operations
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack import attachments, object_effects, player_effects

VERBS: dict[str, Callable[[Game, StackItem, Effect], object]] = {
    "damage": player_effects.deal_damage,
    "gain_life": player_effects.change_life,
    "lose_life": player_effects.change_life,
    "set_life": player_effects.set_life,
    "exchange_life": player_effects.exchange_life,
    "redistribute_life": player_effects.redistribute_life,
    "poison": player_effects.change_poison,
    "cure": player_effects.change_poison,
    "draw": player_effects.draw,
    "control_player": player_effects.control_player,
    "win": player_effects.win,
    "lose": player_effects.lose,
    "draw_game": lambda game, item, effect: draws.draw_by_effect(game, item.controller),
    "destroy": object_effects.destroy,
    "exile": object_effects.exile,
    "counter": object_effects.counter,
    "tap": object_effects.tap,
    "untap": object_effects.tap,
    "attach": attachments.attach,
    "token": object_effects.create_tokens,
    "put_onto_battlefield": object_effects.put_onto_battlefield,
    "gain_control": object_effects.gain_control,
    "later": triggers.delay,
}


def carries_out(*verbs: str) -> Callable[[Decorated], Decorated]:
    """Add verbs from a module that stands above this one."""

    def register(function: Decorated) -> Decorated:
        VERBS.update(dict.fromkeys(verbs, function))
        return function

    return register


def apply(game: Game, item: StackItem, effect: Effect) -> None:
    VERBS.get(effect.verb, _start_continuous_effect)(game, item, effect)
    control.apply_effects(game)


@implements("2026-08-07", "611.2c")
def _start_continuous_effect(game: Game, item: StackItem, effect: Effect) -> None:
    counted = effect.verb in ("prevent", "redirect") and effect.amount is not None
    # An effect that changes the rules rather than an object also catches those that come later.
    open_ended = not operations.layer_of(effect) and effect.subject in selectors.GROUPS
    if counted and effect.subject != "anything":
        prevention.shield_each(game, item, effect)
    else:
        subjects = None if open_ended else selectors.affected(game, item, effect.subject)
        continuous.create(game, item, effect, subjects)
    game.say("effect-begins", player=item.controller, what=effect.verb)


@implements("2026-08-07", "608.2c", "113.7a")
def follow(game: Game, item: StackItem, instructions: Sequence[Effect]) -> bool:
    is_orphan = item.kind != "spell" and item.source is not None and not game.exists(item.source)
    game.because("608.2c", *["113.7a"] * is_orphan)
    for effect in instructions:
        if not game.over and not asks_about_illegal_target(game, item, effect):
            apply(game, item, effect)
    return bool(instructions)


@implements("2026-08-07", "608.2b")
def asks_about_illegal_target(game: Game, item: StackItem, effect: Effect) -> bool:
    about = effect.of if effect.of in ("target", "second-target", "targets") else None
    return about is not None and not selectors.referred_to(game, item, about)
