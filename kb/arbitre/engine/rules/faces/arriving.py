"""Effects that put a card onto the battlefield transformed or face down."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.phrases import Related
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.faces import double_faced
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import object_effects


@instead_of(object_effects.would_be_a_permanent)
def with_that_face_up(game: Game, effect: Effect, card: GameObject) -> bool:
    if "transformed" in effect.words:
        return has_a_back_to_show(game, card)
    if "face-down" in effect.words:
        return True
    if card.card.layout == "modal_dfc":
        return has_a_front_to_show(game, card)
    return not object_effects.cannot_enter(game, card)


@implements("2026-08-07", "712.14b")
def has_a_front_to_show(game: Game, card: GameObject) -> bool:
    if not (has_one := card.card.faces[0].is_permanent):
        game.say("stays-as-it-was", subject=card)
    return has_one


@implements("2026-08-07", "712.14a")
def has_a_back_to_show(game: Game, card: GameObject) -> bool:
    if not (has_one := double_faced.is_double_faced(card) and card.card.faces[1].is_permanent):
        game.say("cannot-enter-transformed", subject=card)
    return has_one


@instead_of(object_effects.turn_as_told)
@implements("2026-08-07", "712.14a", "708.3")
def turn_as_told(game: Game, effect: Effect, new: GameObject) -> None:
    if "transformed" in effect.words:
        game.because("712.14a")
        game.say(
            "enters-transformed", subject=double_faced.show(game, new, 1), name=new.printed.name
        )
    elif "face-down" in effect.words:
        game.because("708.3")
        new.face_down = "effect"


@KEYWORDS.add("craft")
@implements("2026-08-07", "702.167a")
def craft(game: Game, keyword: Ability) -> list[Ability]:
    """Its cost is the mana, then the exile of the materials."""
    mana, materials = keyword.cost
    back = Effect(
        "put_onto_battlefield", words=("transformed",), player=Related("owner", "affected")
    )
    return [Ability("activated", (back,), (mana, Effect("exile"), materials), limits=("sorcery",))]
