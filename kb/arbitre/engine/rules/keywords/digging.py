"""The keyword actions that go through the top of a library or a hand."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect, Face
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Filter, Pick, Quality, Selector
from arbitre.engine.model.state import GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.keywords.counter_actions import has_done, put_on
from arbitre.engine.rules.objects import (
    amounts,
    characteristics,
    hands,
    mana_values,
    order,
    selectors,
)
from arbitre.engine.rules.stack import choosers, effects, library, object_effects
from arbitre.engine.rules.stack.effects import VERBS

_IN_HAND = Filter((Quality("owner", of="you"),), ("hand",))
_SOLDIER = Face(
    "Human Soldier", "", (), ("creature",), ("human", "soldier"), ("white",), (), (1, 1)
)


def _in_turn(game: Game, item: StackItem, selector: Selector) -> Iterator[tuple[GameObject, bool]]:
    """In APNAP order, each player choosing among their own, with whether there were several."""
    left = selectors.any_of(game, item, selector)
    are_several = len(left) > 1
    for player in order.one_by_one(game, [obj.controller for obj in left]):
        while own := [obj for obj in left if obj.controller is player]:
            left.remove(obj := game.choose(player, "which", own))
            yield obj, are_several


@VERBS.add("explore")
@implements("2026-08-07", "701.44a", "701.44b", "701.44c", "701.44d")
def explore(game: Game, item: StackItem, effect: Effect) -> None:
    for obj, is_one_of_several in _in_turn(game, item, effect.subject):
        is_gone, player = not game.exists(obj), obj.controller
        game.because("701.44a", "701.44b", *["701.44c"] * is_gone, *["701.44d"] * is_one_of_several)
        game.say("explores", subject=obj)
        if cards := hands.top(game, player, 1):
            game.say("reveals", subjects=cards)
        if any(characteristics.is_a(game, card, "land") for card in cards):
            object_effects.move(game, item, cards, "hand")
        else:
            put_on(game, replace(item, controller=player), [obj], 1)
            if cards and game.choose(player, "bin", ["yes", "no"]) == "yes":
                object_effects.move(game, item, cards, "graveyard")
        has_done(game, "explore", obj)


def _loots(game: Game, item: StackItem, player: Player, count: int) -> int:
    """The player draws and then discards. It gives how many nonland cards were discarded."""
    own = replace(item, controller=player, picks={})
    effects.apply(game, own, Effect("draw", "you", count))
    done = effects.apply(game, own, Effect("discard", Pick(_IN_HAND, -1, least=count, most=count)))
    cards = (each.subject for each in done if isinstance(each.subject, GameObject))
    return sum(not characteristics.is_a(game, card, "land") for card in cards)


@VERBS.add("connive")
@implements("2026-08-07", "701.50a", "701.50b", "701.50c", "701.50d", "701.50e", "701.50f")
def connive(game: Game, item: StackItem, effect: Effect) -> None:
    count = amounts.value(game, item, effect.amount)
    for obj, is_one_of_several in _in_turn(game, item, effect.subject):
        if count <= 0:
            game.because("701.50e")
            game.say("no-event-for-zero", player=obj.controller)
            continue
        cases = *["701.50b"] * (not game.exists(obj)), *["701.50c"] * is_one_of_several
        game.because("701.50a" if effect.amount is None else "701.50d", "701.50f", *cases)
        game.say("connives", subject=obj)
        nonlands = _loots(game, item, obj.controller, count)
        put_on(game, replace(item, controller=obj.controller), [obj], nonlands)
        has_done(game, "connive", obj)


@VERBS.add("recruit")
@implements("2026-08-07", "701.70a")
def recruit(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    is_earned = _loots(game, item, item.controller, 1)
    return effects.apply(game, item, Effect("token", token=_SOLDIER)) if is_earned else []


@VERBS.add("learn")
@implements("2026-08-07", "701.48a")
def learn(game: Game, item: StackItem, effect: Effect) -> None:
    """A scenario has no cards outside the game, so taking a Lesson is left open."""
    player, own = item.controller, replace(item, picks={})
    ways = [*["to-discard"] * bool(hands.size(game, player)), "lesson", "no"]
    way = game.choose(player, "option", ways)
    if way == "lesson":
        raise game.undetermined("outside-the-game", player=player)
    if way == "to-discard":
        effects.apply(game, own, Effect("discard", Pick(_IN_HAND, -1)))
        effects.apply(game, own, Effect("draw", "you"))


@VERBS.add("clash")
@implements("2026-08-07", "701.30a", "701.30b", "701.30c", "701.30d")
def clash(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """It gives an event whose amount is 1 if its controller has won."""
    both = item.controller, choosers.an_opponent(game, item)
    players = [each for each in order.apnap(game, game.current.player) if each in both]
    tops = {player: card for player in players for card in hands.top(game, player, 1)}
    game.say("reveals", subjects=tops.values())
    values = {player: mana_values.mana_value(game, card) for player, card in tops.items()}
    sinking = [c for p, c in tops.items() if game.choose(p, "sink", ["yes", "no"]) == "yes"]
    library.put_on_bottom(game, sinking)
    best = [player for player, value in values.items() if value == max(values.values())]
    if len(best) == 1:
        game.say("wins-clash", player=best[0])
    events = (GameEvent("clash", each, each, amount=best == [each]) for each in players)
    return [each for each in happening.perform(game, events) if each.subject is item.controller]
