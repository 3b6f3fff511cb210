"""Discarding, milling, revealing and looking at cards."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pick
from arbitre.engine.model.state import GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.objects import amounts, hands, picking, selectors
from arbitre.engine.rules.stack import choosers, costs, library, object_effects
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("discard")
@implements("2026-08-07", "701.9a", "701.9b")
def discard(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """The words of the subject say who chooses the card, or that chance does."""
    cards = [obj for obj in selectors.objects(game, item, effect.subject) if obj.zone == "hand"]
    game.because("701.9a", *["701.9b"] * isinstance(effect.subject, Pick))
    return object_effects.move(game, item, cards, "graveyard", "discard")


@VERBS.add("mill")
@implements("2026-08-07", "701.17a", "701.17c")
def mill(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    cards = [
        card
        for player in selectors.players(game, item, effect.subject)
        for card in hands.top(game, player, amounts.value(game, item, effect.amount, player))
    ]
    game.because("701.17a", *["701.17c"] * bool(effect.slot))
    return object_effects.move(game, item, cards, "graveyard", "mill")


@costs.PAYABLE.add("mill")
@implements("2026-08-07", "701.17b")
def can_mill(game: Game, item: StackItem, effect: Effect) -> bool:
    return all(
        player.library is None
        or amounts.value(game, item, effect.amount, player)
        <= player.library + len(game.cards_in("library", player))
        for player in selectors.players(game, item, effect.subject)
    )


@VERBS.add("reveal", "look")
@implements("2026-08-07", "701.20a", "701.20b", "701.20c", "701.20e")
def show(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """The cards stay where they are, and nothing keeps them from being shown again."""
    cards, is_look = selectors.objects(game, item, effect.subject), effect.verb == "look"
    shown = (each.subject for each in game.history if each.kind == "reveal")
    again = ["701.20c"] * (not set(cards).isdisjoint(shown))
    game.because(*["701.20e"] if is_look else ["701.20a", *again], "701.20b")
    if cards:
        game.say("looks-at" if is_look else "reveals", subjects=cards)
    return happening.perform(game, [GameEvent(effect.verb, card, card.owner) for card in cards])


def _parted(
    game: Game, player: Player, topic: str, cards: list[GameObject]
) -> tuple[list[GameObject], list[GameObject]]:
    """Those that leave the top, and the others."""
    owner = cards[0].owner if cards else player
    is_all_one = hands.are_alike(game.cards_in("library", owner))
    if topic == "to-bottom" and is_all_one and not hands.unnamed(owner, "library"):
        return [], cards
    going = picking.some_of(game, player, topic, cards, 0, len(cards))
    return [card for card in cards if card in going], [card for card in cards if card not in going]


@VERBS.add("scry")
@implements("2026-08-07", "701.22a", "701.22c", "701.22d")
def scry(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    players = _who_looks(game, item, effect)
    game.because("701.22a", "701.22d", *["701.22c"] * (len(players) > 1))
    decided = {}
    for player, count in players.items():
        game.say("scries", player=player, amount=count)
        # Among cards of which none is listed, no order can be told from another.
        seen = hands.top(game, player, count) if game.cards_in("library", player) else []
        decided[player] = _parted(game, player, "to-bottom", seen)
    for player, (bottom, top) in decided.items():
        library.put_on_bottom(game, bottom)
        library.put_on_top(game, player, top)
    return happening.perform(game, [GameEvent("scry", player, player) for player in players])


@VERBS.add("surveil")
@implements("2026-08-07", "701.25a", "701.25d")
def surveil(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    players = _who_looks(game, item, effect)
    for player, count in players.items():
        game.say("surveils", player=player, amount=count)
        going, top = _parted(game, player, "to-graveyard", hands.top(game, player, count))
        object_effects.move(game, item, going, "graveyard", "surveil")
        library.put_on_top(game, player, top)
    return happening.perform(game, [GameEvent("surveil", player, player) for player in players])


@implements("2026-08-07", "701.22b", "701.25c")
def _who_looks(game: Game, item: StackItem, effect: Effect) -> dict[Player, int]:
    """With how many cards. For zero, nothing happens."""
    game.because("701.22b" if effect.verb == "scry" else "701.25c")
    players = selectors.players(game, item, effect.subject)
    counts = {player: amounts.value(game, item, effect.amount, player) for player in players}
    for player in (player for player in players if counts[player] <= 0):
        game.say("no-event-for-zero", player=player)
    return {player: count for player, count in counts.items() if count > 0}


@VERBS.add("fateseal")
@implements("2026-08-07", "701.29a")
def fateseal(game: Game, item: StackItem, effect: Effect) -> None:
    opponent = choosers.an_opponent(game, item)
    cards = hands.top(game, opponent, amounts.value(game, item, effect.amount))
    bottom, top = _parted(game, item.controller, "to-bottom", cards)
    library.put_on_bottom(game, bottom)
    library.put_on_top(game, item.controller, top)
