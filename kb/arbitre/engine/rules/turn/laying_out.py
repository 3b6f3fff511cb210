"""Putting a scenario's cards where it says, as if they had been there for a turn."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.scenario import Entry
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.events import control, counters, happening, zones
from arbitre.engine.rules.objects import characteristics


@hook
def usual_zone(game: Game, entry: Entry) -> str:
    return "battlefield" if entry.card.faces[entry.face].is_permanent else "hand"


@implements("2026-08-07", "108.3")
def lay_out(game: Game) -> None:
    entries, game.time = game.scenario.cards, game.scenario.time
    for entry in entries:
        require_read(game, entry)
        zone = entry.zone or usual_zone(game, entry)
        obj = game.add_object(entry.label, entry.card, game.player(entry.seat), zone)
        obj.protector, obj.token = entry.protector, entry.details.get("token", False)
        if zone == "battlefield":
            obj.controller = obj.default_controller = game.player(entry.controller or entry.seat)
            obj.zone = zone if game.format_1 else "unmade"
    for entry, obj in zip(entries, list(game.objects.values()), strict=True):
        if game.format_1:
            obj.counters = dict(counters.of_its_type(game, characteristics.of(game, obj)))
        elif obj.zone == "unmade":
            _enter(game, entry, obj)
    for entry, obj in zip(entries, game.objects.values(), strict=False):
        obj.tapped = entry.tapped
        obj.attached = game.find(entry.attached) if entry.attached else None
        obj.counters = {kind: n for kind, n in (obj.counters | dict(entry.counters)).items() if n}
        obj.damage = {1: entry.damage} if entry.damage else {}
    for obj in reversed(game.objects.values()) if game.scenario.listed_on_top else ():
        if obj.zone == "library":
            obj.place = -game.tick()
    if game.objects:
        game.say("objects-laid-out", subjects=game.objects.values())
    control.apply_effects(game)
    for player in game.players:
        player.upkeeps = game.clock, game.clock
    for entry, obj in zip(entries, game.objects.values(), strict=False):
        obj.summoning_sick = entry.summoning_sick
        obj.controlled_since = game.tick() if entry.summoning_sick else 0


def require_read(game: Game, entry: Entry) -> None:
    for sentence in entry.card.unread:
        if not entry.ignore_unread:
            raise game.undetermined("unread", name=entry.label, sentence=sentence)


def _enter(game: Game, entry: Entry, card: GameObject) -> None:
    """It gets the counters and the choices that come with entering, and triggers nothing."""
    arrival, told = zones.entering(game, card, card.controller), len(game.trace.events)
    arrival.tags = ("listed",)
    if arrival.becomes:
        as_listed(game, arrival.becomes, entry)
    happening.perform(game, [arrival])
    game.triggered, game.history = [], ()
    choices = [e for e in game.trace.events[told:] if e.kind in ("chooses", "by-default")]
    game.trace.events[told:] = choices


@hook
def as_listed(game: Game, permanent: GameObject, entry: Entry) -> None:
    """The face, status and designations that its entry gives it."""
