"""The monarch."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Filter, Pattern, Quality, Related
from arbitre.engine.model.state import GameEvent, Player, StackItem
from arbitre.engine.rules.events import ending, happening, triggers
from arbitre.engine.rules.objects import order, selectors
from arbitre.engine.rules.stack.effects import VERBS

MONARCH = Filter((Quality("designation", "monarch"),), ("player",))
_CREATURE = Filter((Quality("type", "creature"),))
_ABILITIES = (
    Ability(
        "triggered",
        (Effect("draw", "that-player"),),
        when=(Pattern("step", "you", what="end"),),
        keyword="monarch",
    ),
    Ability(
        "triggered",
        (Effect("become_monarch", Related("controller", "that-source")),),
        when=(Pattern("damage", "you", source=_CREATURE, tags=("combat",)),),
        keyword="monarch",
    ),
)


@implements("2026-08-07", "725.2")
def inherent_abilities(game: Game) -> list[tuple[Player, Ability]]:
    monarchs = [player for player in game.players if "monarch" in player.designations]
    return [(player, ability) for player in monarchs for ability in _ABILITIES]


@VERBS.add("become_monarch")
def become_monarch(game: Game, item: StackItem, effect: Effect) -> None:
    for player in selectors.players(game, item, effect.subject):
        crown(game, player)


def crown(game: Game, player: Player) -> list[GameEvent]:
    if "monarch" in player.designations:
        return []
    return happening.perform(game, [GameEvent("become-monarch", player, player)])


@happening.COMMITS.add("become-monarch")
@implements("2026-08-07", "725.1", "725.3")
def commit(game: Game, events: list[GameEvent]) -> None:
    for player in game.players:
        player.designations -= {"monarch"}
    events[0].player.designations |= {"monarch"}
    game.say("becomes-monarch", player=events[0].player)


@ahead_of(ending.before_leaving)
@implements("2026-08-07", "725.4")
def hand_on_the_crown(game: Game, gone: list[Player]) -> None:
    for monarch in [player for player in gone if "monarch" in player.designations]:
        heirs = [player for player in order.apnap(game, game.current.player) if player not in gone]
        if heirs[1:]:
            game.say("monarch-leaves", player=monarch)
            any(crown(game, heir) for heir in heirs)
        monarch.designations -= {"monarch"}


triggers.INHERENT.append(inherent_abilities)
