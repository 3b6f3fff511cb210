"""Tapping and untapping permanents."""

from __future__ import annotations

from collections.abc import Iterable

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject
from arbitre.engine.rules.events import bans, happening


def events(kind: str, permanents: Iterable[GameObject], *tags: str) -> list[GameEvent]:
    """Of the kind `tap` or `untap`, or any other that their controllers do to them."""
    return [GameEvent(kind, obj, obj.controller, tags=tags) for obj in permanents]


@bans.POSSIBLE.add("tap", "untap")
@beyond_format_1
@implements("2026-08-07", "603.2e")
def changes_it(game: Game, event: GameEvent) -> bool:
    return isinstance(event.subject, GameObject) and event.subject.tapped != (event.kind == "tap")


@happening.COMMITS.add("tap", "untap")
def commit(game: Game, events: list[GameEvent]) -> None:
    permanents = [event.subject for event in events if isinstance(event.subject, GameObject)]
    for obj in permanents:
        obj.tapped = events[0].kind == "tap"
    if "attack" not in events[0].tags:
        game.say("taps" if events[0].kind == "tap" else "untaps", subjects=permanents)
