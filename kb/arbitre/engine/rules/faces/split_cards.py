"""Split cards, with fuse and aftermath."""

from __future__ import annotations

from functools import partial

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Card, Effect, static
from arbitre.engine.model.characteristics import Characteristics, printed_on
from arbitre.engine.model.game import AT_REST, Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import GameObject, Player
from arbitre.engine.rules.objects import object_abilities
from arbitre.engine.rules.stack import ways
from arbitre.engine.rules.stack.ways import WAYS, Way


@implements("2026-08-07", "709.4", "709.4b", "709.4c", "202.3d")
def combined(game: Game, card: Card) -> Characteristics:
    """Its mana cost keeps the symbols of both, and its abilities their order."""
    left, right = map(printed_on, card.faces)
    return left._replace(
        name=f"{left.name} // {right.name}",
        cost=left.cost + right.cost,
        types=left.types | right.types,
        subtypes=left.subtypes | right.subtypes,
        colors=left.colors | right.colors,
        abilities=left.abilities + right.abilities,
    )


AT_REST["split"] = combined


@implements("2026-08-07", "709.3a", "709.3b")
def only_half(game: Game, spell: GameObject, half: int) -> GameObject:
    spell.face, spell.printed = half, printed_on(spell.card.faces[half])
    return spell


@WAYS.add("halves")
@implements("2026-08-07", "709.3")
def halves(game: Game, player: Player, card: GameObject) -> list[Way]:
    faces = card.card.faces if card.card.layout == "split" else ()
    return [Way(face.name, partial(only_half, half=half)) for half, face in enumerate(faces)]


@ahead_of(ways.is_ruled_out)
def lacks_a_half(game: Game, card: GameObject, proposal: ways.Proposal) -> bool:
    return card.card.layout == "split" and (
        not any(way.become for way in proposal) or is_too_soon(game, card, proposal)
    )


@WAYS.add("fuse")
@implements("2026-08-07", "702.102a", "702.102b", "702.102c", "702.102d", "709.4d")
def fuse(game: Game, player: Player, card: GameObject) -> list[Way]:
    """The spell stays `combined`: both mana costs are paid, and the left half comes first."""
    is_in_hand = card.zone == "hand" and card.owner is player
    return [Way("fuse", lambda game, spell: spell)] * bool(
        is_in_hand and object_abilities.keywords(game, card, "fuse")
    )


def _with_aftermath(card: GameObject) -> list[str]:
    return [face.name for face in card.card.faces if printed_on(face).has("aftermath")]


@WAYS.add("aftermath")
@implements("2026-08-07", "702.127a")
def from_the_graveyard(game: Game, player: Player, card: GameObject) -> list[Way]:
    if card.owner is not player or not object_abilities.keywords(game, card, "aftermath"):
        return []
    found = (way for way in halves(game, player, card) if way.name in _with_aftermath(card))
    return [way._replace(zone="graveyard") for way in found]


@implements("2026-08-07", "702.127a")
def is_too_soon(game: Game, card: GameObject, proposal: ways.Proposal) -> bool:
    return card.zone != "graveyard" and any(way.name in _with_aftermath(card) for way in proposal)


@object_abilities.KEYWORDS.add("aftermath")
@implements("2026-08-07", "702.127a")
def aftermath(game: Game, keyword: Ability) -> list[Ability]:
    """The half is never cast from anywhere but a graveyard."""
    leaves = Pattern("move", "self", origin="stack")
    return [static(Effect("change_zone", when=leaves, zone="exile"), zones=("stack",))]
