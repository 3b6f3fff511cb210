"""Choosing a colour, a type, a name or a player, which the object then remembers."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Card, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Related
from arbitre.engine.model.state import Player, StackItem
from arbitre.engine.rules.layers import blanks
from arbitre.engine.rules.objects import amounts, links, order, selectors
from arbitre.engine.rules.stack.effects import VERBS

ANY_OTHER_NAME = "other-name"


@VERBS.add("choose_word")
def choose_word(game: Game, item: StackItem, effect: Effect) -> None:
    """`what` is the topic. Any `words` are the only options."""
    topic = {"opponent": "player", "nonland-name": "name"}.get(effect.what, effect.what)
    for player in selectors.players(game, item, effect.player):
        chosen: str | Player
        if topic in blanks.OPTIONS and not effect.words:
            chosen = blanks.choose(game, player, topic)
        else:
            chosen = game.choose(player, topic, effect.words or _options(game, player, effect.what))
        links.remember(game, item, topic, chosen)


def _options(game: Game, player: Player, topic: str) -> Sequence[str | Player]:
    if topic == "name":
        return [*names_of_faces(game), ANY_OTHER_NAME]
    if topic == "nonland-name":
        faces = (face for entry in game.scenario.cards for face in entry.card.faces)
        lands = {face.name for face in faces if "land" in face.types}
        return [name for name in _options(game, player, "name") if name not in lands]
    return order.opponents(game, player) if topic == "opponent" else game.remaining()


@implements("2026-08-07", "709.4a", "710.5", "712.19", "715.5", "720.5")
def names_of_faces(game: Game) -> list[str]:
    """Each face, half or inset of the scenario's cards is a name of its own."""
    cards = [entry.card for entry in game.scenario.cards]
    game.because(*dict.fromkeys(filter(None, map(_rule_on_its_names, cards))))
    return list(dict.fromkeys(face.name for card in cards for face in card.faces))


def _rule_on_its_names(card: Card) -> str | None:
    rules = {"split": "709.4a", "flip": "710.5", "transform": "712.19", "modal_dfc": "712.19"}
    inset = "720.5" if "omen" in card.faces[-1].subtypes else "715.5"
    return inset if card.layout == "adventure" else rules.get(card.layout)


@selectors.RELATIONS.add("chosen-player")
def chosen_player(game: Game, item: StackItem, related: Related) -> list[Player]:
    chosen = links.chosen(game, item, "player")
    return [chosen] if isinstance(chosen, Player) else []


@amounts.COUNTS.add("anchor")
@implements("2026-08-07", "614.12c", "607.2f", "607.2m")
def was_chosen(game: Game, item: StackItem, count: Count) -> bool:
    return links.chosen(game, item, "anchor") == count.word
