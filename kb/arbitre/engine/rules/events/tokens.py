"""Creating tokens."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import ScenarioError, Undetermined
from arbitre.engine.model.abilities import Card, Effect, Face
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import happening, zones
from arbitre.engine.rules.events.predefined_tokens import PREDEFINED
from arbitre.engine.rules.layers import ability_changes

MOST_OBJECTS = 300


def defined_by(game: Game, effect: Effect) -> Face:
    return as_described(game, effect.token) if effect.token else predefined(game, effect.what)


@implements("2026-08-07", "111.3")
def as_described(game: Game, face: Face) -> Face:
    """It has what the effect gives it, and nothing more."""
    return face


@implements("2026-08-07", "111.10", *(rule for rule, _ in PREDEFINED.values()))
def predefined(game: Game, name: str) -> Face:
    rule, face = PREDEFINED[name]
    game.because("111.10", rule)
    game.say("predefined-token", what=face.name)
    return face


def arrivals(game: Game, item: StackItem, proposed: list[GameEvent]) -> list[GameEvent]:
    """For events of the kind `create`, each token's way onto the battlefield."""
    return [
        zones.entering(game, create(game, item, event.player, event.token), event.player, item=item)
        for event in happening.perform(game, proposed)
        for _ in range(event.amount)
        if event.token
    ]


@implements("2026-08-07", "111.5")
def drop_those_kept_out(game: Game, tried: list[GameEvent]) -> None:
    """A token that could not enter the battlefield is not created."""
    for token in (event.subject for event in tried):
        if isinstance(token, GameObject) and token.zone == "unmade" and game.exists(token):
            token.zone = "gone"
            game.say("token-kept-out", subject=token)


@question
def token_owner(game: Game, item: StackItem, controller: Player) -> Player:
    raise Undetermined("token-owner")


@answers(token_owner)
@implements("2011-09-30", "110.5a")
@implements("2026-08-07", "111.2")
def whoever_gets_the_token(game: Game, item: StackItem, controller: Player) -> Player:
    if controller is not item.controller:
        game.explain_once("owns-the-token", player=controller)
    return controller


@answers(token_owner)
@implements("2004-06-01", "200.4a", "216.1")
@implements("2008-02-01", "200.4a", "216.1")
def whoever_made_the_token(game: Game, item: StackItem, controller: Player) -> Player:
    return item.controller


@implements("2026-08-07", "111.1")
def create(game: Game, item: StackItem, controller: Player, face: Face) -> GameObject:
    if len(game.objects) >= MOST_OBJECTS:
        raise ScenarioError(f"it brings the game to over {MOST_OBJECTS} objects; make fewer tokens")
    owner = token_owner(game, item, controller)
    face = (item.source and ability_changes.naming_granter(game, face, item.source)) or face
    token = game.add_object(game.new_label(face.name), Card((face,)), owner, "unmade")
    token.token = True
    return token
