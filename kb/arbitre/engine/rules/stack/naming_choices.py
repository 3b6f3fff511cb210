"""Choosing a colour, a type, a name or a player, which the object then remembers."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Related
from arbitre.engine.model.state import Player, StackItem
from arbitre.engine.model.type_words import BASIC_LAND_TYPES, COLORS, SUBTYPES
from arbitre.engine.rules.objects import amounts, links, order, selectors
from arbitre.engine.rules.stack.effects import VERBS

ANY_OTHER_NAME = "other-name"


@VERBS.add("choose_word")
def choose_word(game: Game, item: StackItem, effect: Effect) -> None:
    """`what` is the topic. Any `words` are the only options."""
    topic = "player" if effect.what == "opponent" else effect.what
    for player in selectors.players(game, item, effect.player):
        options = effect.words or _options(game, player, effect.what)
        chosen: str | Player = game.choose(player, topic, options)
        links.remember(game, item, topic, chosen)


def _options(game: Game, player: Player, topic: str) -> Sequence[str | Player]:
    match topic:
        case "color":
            return list(COLORS.values())
        case "creature-type":
            return sorted(SUBTYPES["creature"])
        case "land-type":
            return list(BASIC_LAND_TYPES)
        case "name":
            names = (face.name for entry in game.scenario.cards for face in entry.card.faces)
            return [*dict.fromkeys(names), ANY_OTHER_NAME]
    return order.opponents(game, player) if topic == "opponent" else game.remaining()


@selectors.RELATIONS.add("chosen-player")
def chosen_player(game: Game, item: StackItem, related: Related) -> list[Player]:
    chosen = links.chosen(game, item, "player")
    return [chosen] if isinstance(chosen, Player) else []


@amounts.COUNTS.add("anchor")
@implements("2026-08-07", "614.12c", "607.2f", "607.2m")
def was_chosen(game: Game, item: StackItem, count: Count) -> bool:
    return links.chosen(game, item, "anchor") == count.word
