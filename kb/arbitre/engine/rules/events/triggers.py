"""Triggered abilities, from their event to the stack."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, characteristics, influence, order, selectors

EVENTS = (
    "enters",
    "leaves",
    "dies",
    "attacks",
    "blocks",
    "blocked",
    "blocked-by-creature",
    "cast",
    "gains-life",
    "upkeep",
    "end",
)


ABOUT_PLAYERS = ("cast", "gains-life", "upkeep", "end")


@implements("2026-08-07", "603.3a", "109.4b")
def _watching(game: Game, event: str) -> list[StackItem]:
    return [
        StackItem(
            obj,
            obj.controller,
            now.ability.does,
            wants=now.ability.targets,
            if_life=now.ability.if_life,
        )
        for obj, now in characteristics.after(game, Layer.ABILITIES).items()
        if now.ability.when == event and continuous.is_working(game, obj)
    ]


def _concerns(game: Game, item: StackItem, subject: Entity) -> bool:
    return item.source is not None and selectors.matches(
        game, item, characteristics.ability(game, item.source).of, subject
    )


def watches(game: Game, event: str, subject: Entity) -> bool:
    return any(_concerns(game, item, subject) for item in _watching(game, event))


@implements("2026-08-07", "603.2", "603.2c")
def signal(
    game: Game, event: str, subject: Entity, also: Entity | None = None, cause: Turn | None = None
) -> None:
    for item in _watching(game, event):
        if _concerns(game, item, subject) and happens_in_range(
            game, item, [subject, also or subject]
        ):
            left = (
                (subject,)
                if isinstance(subject, GameObject) and event in ("dies", "leaves")
                else ()
            )
            fire(game, replace(item, that=subject, turn=cause, follows=left))


@implements("2008-02-01", "601.7")
@implements("2011-09-30", "801.7")
@implements("2026-08-07", "801.7")
def happens_in_range(game: Game, item: StackItem, parts: list[Entity]) -> bool:
    seen = all(influence.item_reaches(game, item, part) for part in parts)
    if not seen:
        game.say("does-not-trigger", subject=item)
    return seen


def fire(game: Game, item: StackItem) -> None:
    if not item.if_life or condition_holds(game, item):
        item.turn = item.turn or game.trace.resolving_on
        game.triggered.append(item)
        game.say("triggers", subject=item, player=item.controller)


@implements("2026-08-07", "603.4")
def condition_holds(game: Game, item: StackItem) -> bool:
    return amounts.fact(game, item.controller, "life") >= item.if_life


@implements("2026-08-07", "603.4")
def has_lapsed(game: Game, item: StackItem) -> bool:
    if lapsed := bool(item.if_life) and not condition_holds(game, item):
        game.say("does-nothing", subject=item)
    return lapsed


@implements("2026-08-07", "603.6a")
def on_entering(game: Game, permanents: list[GameObject]) -> bool:
    return _fires(game, "enters", permanents)


@implements("2026-08-07", "119.9")
def on_life_gain(game: Game, player: Player) -> bool:
    return _fires(game, "gains-life", [player])


@implements("2008-02-01", "601.7a")
@implements("2011-09-30", "801.7a", "603.6c")
@implements("2026-08-07", "801.7a", "603.6c", "603.10a")
def look_back(game: Game, leaving_now: list[GameObject], zone: str) -> bool:
    """Called before they move, while they and their watchers are as they were."""
    if zone == "gone" and not (_watching(game, "leaves") and leaving_game_counts(game)):
        return False
    died = zone == "graveyard" and _fires(game, "dies", leaving_now)
    return _fires(game, "leaves", leaving_now) or died


@unless_silent("leaving-triggers")
@implements("2011-09-30", "603.6c")
@implements("2026-08-07", "603.6c")
def leaving_game_counts(game: Game) -> bool:
    return True


def _fires(game: Game, event: str, subjects: Sequence[Entity]) -> bool:
    before = len(game.triggered)
    for subject in subjects:
        signal(game, event, subject)
    return len(game.triggered) > before


@implements("2026-08-07", "603.2b", "500.6")
def at_beginning(game: Game, turn: Turn) -> None:
    # The steps of a turn still begin after its player has left.
    whose = order.active_players(game, turn) or [turn.player]
    for item in _watching(game, turn.step):
        active = [p for p in whose if _concerns(game, item, p)]
        about_them = any("that-player" in (e.subject, e.of, e.under) for e in item.effects)
        for player in (
            once_for_each_player(game, active) if about_them and active[1:] else active[:1]
        ):
            if happens_in_range(game, item, [player]):
                fire(game, replace(item, that=player, targets=[]))
    fire_delayed(game, turn)


@unless_silent("team-step-triggers")
@implements("2026-08-07", "805.4d")
def once_for_each_player(game: Game, active: list[Player]) -> list[Player]:
    return active


@implements("2026-08-07", "603.7", "603.7a", "603.7d", "603.7e")
def delay(game: Game, item: StackItem, effect: Effect) -> None:
    """It does not target what its maker did, but its words still mean the same objects."""
    later = replace(item, effects=effect.then, kind="ability", wants=(), if_life=0, turn=None)
    game.delayed.append(later)
    game.because("603.7", "603.7a", "603.7d" if item.kind == "spell" else "603.7e")
    game.say("delayed", player=item.controller)


@implements("2026-08-07", "603.7b")
def fire_delayed(game: Game, turn: Turn) -> None:
    if turn.step == "end":
        for item in list(game.delayed):
            if not item.controller.in_game or influence.reaches(game, item.controller, turn.player):
                game.delayed.remove(item)
                fire(game, item)
