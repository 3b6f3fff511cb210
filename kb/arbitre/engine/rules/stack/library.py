"""Putting cards in a library."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import shuffling
from arbitre.engine.rules.objects import amounts, hands, selectors
from arbitre.engine.rules.stack import object_effects
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("shuffle")
def shuffle_own(game: Game, item: StackItem, effect: Effect) -> None:
    for player in selectors.players(game, item, effect.subject):
        shuffling.shuffle(game, player)


@VERBS.add("shuffle_in")
@implements("2026-08-07", "701.24c", "701.24d")
def shuffle_in(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """The library is shuffled whether or not anything goes into it."""
    named = selectors.any_of(game, item, effect.subject)
    cards = selectors.objects(game, item, effect.subject)
    game.because("701.24c" if named else "701.24d")
    game.say("shuffles-in" if cards else "nothing-to-shuffle-in", subjects=cards)
    moved = object_effects.move(game, item, [c for c in cards if c.zone != "library"], "library")
    own = [] if effect.player == "affected" else selectors.players(game, item, effect.player)
    for player in dict.fromkeys([*own, *(card.owner for card in named)]):
        shuffling.shuffle(game, player)
    return moved


@VERBS.add("to_library")
def put_in_library(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """A card that is already there only changes its place."""
    cards = selectors.objects(game, item, effect.subject)
    there = [card for card in cards if card.zone == "library"]
    others = [card for card in cards if card not in there]
    moved = object_effects.move(game, item, others, "library", *effect.words)
    there += [each.becomes for each in moved if each.becomes and each.zone == "library"]
    for owner in dict.fromkeys(card.owner for card in there):
        own = [card for card in there if card.owner is owner]
        if "bottom" in effect.words:
            put_on_bottom(game, own)
        elif effect.amount:
            put_under(game, owner, own, amounts.value(game, item, effect.amount) - 1)
        else:
            # Cards that come from elsewhere are arranged by their owner.
            player = [owner] if moved else selectors.players(game, item, effect.player) or [owner]
            put_on_top(game, player[0], own, "random" in effect.words)
    return moved


def put_on_bottom(game: Game, cards: Sequence[GameObject]) -> None:
    """Their order is only asked if the library ever comes down to them."""
    place = game.tick()
    for card in cards:
        card.place = place
    if cards:
        game.say("put-on-bottom", subjects=cards)


@implements("2026-08-07", "401.4")
def put_on_top(
    game: Game, player: Player, cards: list[GameObject], is_random: bool = False
) -> None:
    """The player says which is first from the top, then second."""
    left, ordered = list(cards), list[GameObject]()
    while not (is_random or hands.are_alike(left)):
        ordered.append(game.choose(player, "next-from-top", left))
        left.remove(ordered[-1])
    place = -game.tick()
    for card in left:
        card.place = place
    for card in reversed(ordered):
        card.place = -game.tick()
    if cards:
        game.say("put-on-top", subjects=[*ordered, *left])


@implements("2026-08-07", "401.7")
def put_under(game: Game, owner: Player, cards: list[GameObject], depth: int) -> None:
    put_on_top(game, owner, cards)
    above = [card for card in hands.top(game, owner, len(cards) + depth) if card not in cards]
    for card in reversed(above):
        card.place = -game.tick()
    game.say("put-under", subjects=cards, amount=len(above))
