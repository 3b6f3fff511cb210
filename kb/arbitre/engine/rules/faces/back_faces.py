"""Casting or playing a double-faced card with its back face up."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject, Player
from arbitre.engine.rules.faces import double_faced
from arbitre.engine.rules.objects import object_abilities
from arbitre.engine.rules.stack.ways import WAYS, Way


@WAYS.add("modal")
@implements("2026-08-07", "712.11b", "712.11c")
def either_face(game: Game, player: Player, card: GameObject) -> list[Way]:
    """The spell is given its face before anything asks whether it can be cast."""
    if card.card.layout != "modal_dfc":
        return []
    return [Way(card.card.faces[1].name, lambda game, spell: double_faced.show(game, spell, 1))]


@implements("2026-08-07", "712.12")
def choose_land_face(game: Game, player: Player, card: GameObject, named: str) -> None:
    if card.card.layout != "modal_dfc" or card.zone == "battlefield":
        return
    lands = {face.name: n for n, face in enumerate(card.card.faces) if "land" in face.types}
    if lands:
        name = named if named in lands else game.choose(player, "face", list(lands))
        game.say("plays-face", subject=double_faced.show(game, card, lands[name]), name=name)


@implements("2026-08-07", "712.11a")
def transformed(game: Game, spell: GameObject) -> GameObject:
    return double_faced.show(game, spell, 1)


@WAYS.add("disturb")
@implements("2026-08-07", "702.146a", "712.11d")
def disturb(game: Game, player: Player, card: GameObject) -> list[Way]:
    """The front face's ability permits a spell that will not have it."""
    if (
        card.zone != "graveyard"
        or card.owner is not player
        or not double_faced.is_double_faced(card)
    ):
        return []
    found = object_abilities.keywords(game, card, "disturb")
    return [Way("disturb", transformed, "graveyard", keyword.cost) for keyword in found]


@WAYS.add("more than meets the eye")
@implements("2026-08-07", "702.162a")
def more_than_meets_the_eye(game: Game, player: Player, card: GameObject) -> list[Way]:
    found = object_abilities.keywords(game, card, "more-than-meets-the-eye")
    ways = [Way("more than meets the eye", transformed, cost=keyword.cost) for keyword in found]
    return ways * double_faced.is_double_faced(card)
