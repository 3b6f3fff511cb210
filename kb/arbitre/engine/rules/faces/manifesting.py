"""Putting cards onto the battlefield face down."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import happening, zones
from arbitre.engine.rules.objects import hands, selectors
from arbitre.engine.rules.stack.effects import VERBS


@implements("2026-08-07", "708.3", "701.40f", "701.58f")
def enter_face_down(
    game: Game, item: StackItem, player: Player, cards: list[GameObject], way: str
) -> list[GameEvent]:
    """They are turned first, and one that cannot enter is turned back."""
    game.because("708.3")
    for card in cards:
        card.face_down = way
    arrivals = [zones.entering(game, card, player, item=item) for card in cards]
    entered = [event for event in happening.perform(game, arrivals) if event.kind == "move"]
    for card in filter(game.exists, cards):
        card.face_down = ""
        game.because("701.58f" if way == "cloak" else "701.40f")
        game.say("stays-as-it-was", subject=card)
    return entered


@VERBS.add("manifest", "cloak")
@implements("2026-08-07", "701.40a", "701.40e", "701.58a", "701.58e")
def manifest(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    cards, entered = selectors.objects(game, item, effect.subject), []
    one_at_a_time = bool(cards[1:]) and cards[0].zone == "library"
    rule = "701.58" if effect.verb == "cloak" else "701.40"
    game.because(f"{rule}a", *[f"{rule}e"] * one_at_a_time)
    for player in selectors.players(game, item, effect.player):
        for batch in [[card] for card in cards] if one_at_a_time else [cards] * bool(cards):
            game.say(f"{effect.verb}s", player=player, subjects=batch)
            entered += enter_face_down(game, item, player, batch, effect.verb)
    return entered


@VERBS.add("manifest_dread")
@implements("2026-08-07", "701.62a", "701.62b")
def manifest_dread(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    entered = []
    for player in selectors.players(game, item, effect.player):
        if cards := hands.top(game, player, 2):
            chosen = game.choose(player, "which", cards)
            game.say("manifests", player=player, subjects=[chosen])
            entered += enter_face_down(game, item, player, [chosen], "manifest")
            zones.move(game, list(filter(game.exists, cards)), "graveyard")
        happening.perform(game, [GameEvent("manifest-dread", player, player)])
    return entered
