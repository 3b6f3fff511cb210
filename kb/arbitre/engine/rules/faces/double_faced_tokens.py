"""Tokens with two faces."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Card, Effect, Face
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import tokens
from arbitre.engine.rules.faces import double_faced
from arbitre.engine.rules.layers import copying
from arbitre.engine.rules.objects import amounts, selectors
from arbitre.engine.rules.stack import copy_effects, effects, object_effects


@instead_of(copy_effects.give_other_face)
@implements("2026-08-07", "707.8a")
def give_other_face(
    game: Game, item: StackItem, effect: Effect, original: GameObject, arrivals: list[GameEvent]
) -> None:
    """Each face is copied as it would be if it were up, with the same exceptions."""
    if not double_faced.is_double_faced(original):
        return
    up, printed = original.face, original.printed
    turned = double_faced.show(game.onlooker(), original, 1 - up)
    other = copying.as_face(copying.values(game, item, effect, turned, None)[0])
    original.face, original.printed = up, printed
    for token in filter(None, (arrival.becomes for arrival in arrivals)):
        if original.face_down or token.printed.has("daybound") or not game.exists(token):
            raise game.undetermined("token-copy", subject=original)
        faces = (token.card.faces[0], other)
        token.card, token.face = Card(faces[::-1] if up else faces, original.card.layout), up
        game.say("has-two-faces", subject=token)


@implements("2026-08-07", "701.53b", "111.10i")
def incubator(game: Game) -> Card:
    two, text = Effect("pay_mana", what="{2}"), "{2}: Transform this token."
    hatch = Ability("activated", (Effect("transform"),), (two,), text=text)
    front = Face("Incubator", types=("artifact",), subtypes=("incubator",), abilities=(hatch,))
    back = Face("Phyrexian Token", types=("artifact", "creature"), subtypes=("phyrexian",))
    return Card((front, back), "transform")


@effects.VERBS.add("incubate")
@implements("2026-08-07", "701.53a")
def incubate(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    card, count = incubator(game), amounts.value(game, item, effect.amount)
    proposed = [
        GameEvent("create", player, player, amount=1, tags=("effect",), token=card.faces[0])
        for player in selectors.players(game, item, effect.player)
    ]
    arrivals = tokens.arrivals(game, item, proposed)
    for new in filter(None, (arrival.becomes for arrival in arrivals)):
        if "incubator" in new.printed.subtypes:
            new.card, new.counters = card, {"+1/+1": count}
    return object_effects.put_by_effect(game, effect, arrivals)
