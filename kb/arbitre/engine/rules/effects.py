"""Which function carries out each verb."""

from collections.abc import Callable

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules import (
    attachments,
    choices,
    continuous,
    control,
    draws,
    object_effects,
    player_effects,
    prevention,
    selectors,
    starting,
    triggers,
)


def apply(game: Game, item: StackItem, effect: Effect) -> None:
    verbs: dict[str, Callable[[Game, StackItem, Effect], object]] = {
        "damage": player_effects.deal_damage,
        "gain_life": player_effects.change_life,
        "lose_life": player_effects.change_life,
        "set_life": player_effects.set_life,
        "exchange_life": player_effects.exchange_life,
        "redistribute_life": player_effects.redistribute_life,
        "poison": player_effects.change_poison,
        "cure": player_effects.change_poison,
        "draw": player_effects.draw,
        "extra_turn": player_effects.change_turns,
        "skip": player_effects.change_turns,
        "control_player": player_effects.control_player,
        "win": player_effects.win,
        "lose": player_effects.lose,
        "draw_game": lambda game, item, effect: draws.draw_by_effect(game, item.controller),
        "restart": lambda game, item, effect: starting.restart(game, item.controller),
        "destroy": object_effects.destroy,
        "exile": object_effects.exile,
        "counter": object_effects.counter,
        "tap": object_effects.tap,
        "untap": object_effects.tap,
        "attach": attachments.attach,
        "token": object_effects.create_tokens,
        "put_onto_battlefield": object_effects.put_onto_battlefield,
        "gain_control": object_effects.gain_control,
        "sacrifice": choices.each_sacrifices,
        "may_pay_life": choices.each_may_pay,
        "unless_pays": choices.unless_pays,
        "choose_mode": choices.choose_mode,
        "later": triggers.delay,
    }
    verbs.get(effect.verb, _start_continuous_effect)(game, item, effect)
    control.apply_effects(game)


@implements("2026-08-07", "611.2c")
def _start_continuous_effect(game: Game, item: StackItem, effect: Effect) -> None:
    counted = effect.verb in ("prevent", "redirect") and effect.amount is not None
    # An effect that changes the rules rather than an object also catches those that come later.
    open_ended = effect.verb not in ("boost", "grant") and effect.subject in selectors.GROUPS
    if counted and effect.subject != "anything":
        prevention.shield_each(game, item, effect)
    else:
        subjects = None if open_ended else selectors.affected(game, item, effect.subject)
        continuous.create(game, item, effect, subjects)
    game.say("effect-begins", player=item.controller, what=effect.verb)
