"""State-based actions."""

from __future__ import annotations

from collections.abc import Callable

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import PHASED_OUT, Entity, GameEvent, GameObject
from arbitre.engine.rules.events import control, ending, happening, state_triggers, triggers, zones
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.rules.turn import findings, loose_attachments, losing, uniqueness

FURTHER: list[Callable[[Game], list[GameEvent]]] = []
"""Each finds the events for some more state-based actions."""


@implements("2026-08-07", "704.3")
def check(game: Game) -> bool:
    """Find all that apply, then perform them as one event."""
    state_triggers.check(game)
    losers = [player for player in game.remaining() if losing.loses(game, player)]
    auras = characteristics.permanents(game, "aura")
    loose = [aura for aura in auras if loose_attachments.outlives_its_host(game, aura)]
    fates = {obj: _fate(game, obj) for obj in game.battlefield() if obj not in loose}
    dead = {obj: fate for obj, fate in fates.items() if fate}
    dead |= dict.fromkeys(uniqueness.surplus(game), "put")
    loose += [obj for obj in game.battlefield() if loose_attachments.comes_off(game, obj)]
    strays = [obj for obj in game.objects.values() if obj.token and token_vanishes(game, obj)]
    strays += [obj for obj in game.objects.values() if obj.is_copy and copy_vanishes(game, obj)]
    further = [event for find in FURTHER for event in find(game)]
    for player in game.players:
        player.drew_from_nothing = False
    for obj in game.battlefield():
        obj.deathtouched = False
    done = []
    if performs := bool(losers or dead or loose or strays or further):
        zones.move(game, strays, "gone")
        triggers.on_unattaching(game, [obj for obj in loose if obj not in dead])
        deaths = [zones.moving(obj, "graveyard", how) for obj, how in dead.items()]
        events = one_for_each_result(game, [*further, *deaths, *ending.losses(game, losers)])
        done = happening.perform(game, as_last_known(game, events))
        for obj in loose:
            obj.attached = None
    if dead or strays or loose or further:
        control.apply_effects(game)
    ending.lose(game, ending.still_losing(game, losers, done))
    return performs


@beyond_format_1
@implements("2026-08-07", "704.7")
def one_for_each_result(game: Game, events: list[GameEvent]) -> list[GameEvent]:
    """However many actions call for it, so that one effect replaces them all."""
    results: dict[object, GameEvent] = {}
    for event in events:
        results.setdefault((event.kind, event.subject, event.what, event.zone), event)
    return list(results.values())


def as_last_known(game: Game, events: list[GameEvent]) -> list[GameEvent]:
    leaving = [event.subject for event in events if event.kind == "move"]
    return [e for e in events if e.kind == "move" or not leaves_as_it_was(game, e, leaving)]


@implements("2026-08-07", "704.8")
def leaves_as_it_was(game: Game, event: GameEvent, leaving: list[Entity]) -> bool:
    """No other action changes a permanent that is on its way out."""
    if leaves := event.subject in leaving:
        game.explain_once("leaves-as-it-was", subject=event.subject)
    return leaves


@implements("2004-06-01", "420.5f")
@implements("2008-02-01", "420.5f")
@implements("2011-09-30", "704.5d")
@implements("2026-08-07", "704.5d", "111.7")
def token_vanishes(game: Game, token: GameObject) -> bool:
    is_stray = token.zone not in ("battlefield", "gone", PHASED_OUT)
    return findings.found(game, is_stray, token, "stray-token")


@implements("2026-08-07", "704.5e", "707.10a")
def copy_vanishes(game: Game, copy: GameObject) -> bool:
    return findings.found(game, copy.zone not in ("stack", "gone"), copy, "stray-copy")


def _fate(game: Game, obj: GameObject) -> str:
    """Whether it is `put` into the graveyard, or that is to `destroy` it."""
    types = characteristics.types(game, obj)
    if characteristics.is_a(game, obj, "aura") and (
        loose_attachments.aura_is_misplaced(game, obj)
        or loose_attachments.aura_out_of_range(game, obj)
    ):
        return "put"
    if (
        ("planeswalker" in types and no_loyalty(game, obj))
        or ("battle" in types and no_defense(game, obj))
        or ("creature" in types and no_toughness(game, obj))
    ):
        return "put"
    is_hurt = "creature" in types and (obj.damage or obj.deathtouched)
    if not is_hurt or shrugs_off_damage(game, obj):
        return ""
    return "destroy" if lethal_damage(game, obj) or touched_by_death(game, obj) else ""


@hook
def shrugs_off_damage(game: Game, creature: GameObject) -> bool:
    return False


@implements("2004-06-01", "420.5b")
@implements("2008-02-01", "420.5b")
@implements("2011-09-30", "704.5f")
@implements("2026-08-07", "704.5f")
def no_toughness(game: Game, creature: GameObject) -> bool:
    return findings.found(
        game, characteristics.size(game, creature)[1] <= 0, creature, "no-toughness"
    )


@implements("2004-06-01", "420.5c")
@implements("2008-02-01", "420.5c")
@implements("2011-09-30", "704.5g")
@implements("2026-08-07", "704.5g", "120.6", "302.7")
def lethal_damage(game: Game, creature: GameObject) -> bool:
    lethal = sum(creature.damage.values()) >= characteristics.size(game, creature)[1]
    return findings.found(game, lethal, creature, "lethal-damage")


@implements("2011-09-30", "704.5h")
@implements("2026-08-07", "704.5h")
def touched_by_death(game: Game, creature: GameObject) -> bool:
    return findings.found(game, creature.deathtouched, creature, "deathtouch")


@implements("2011-09-30", "704.5i")
@implements("2026-08-07", "704.5i", "306.5c", "306.9")
def no_loyalty(game: Game, planeswalker: GameObject) -> bool:
    if game.format_1 and "loyalty" not in planeswalker.counters:
        game.because("704.5i")
    return findings.found(game, "loyalty" not in planeswalker.counters, planeswalker, "no-counters")


@implements("2026-08-07", "704.5v", "704.5w", "310.7", "310.8")
def no_defense(game: Game, battle: GameObject) -> bool:
    """Format 1 takes every battle for a Siege."""
    if "defense" in battle.counters:
        return False
    is_siege = game.format_1 or characteristics.is_a(game, battle, "siege")
    rules = ("704.5v", "310.7") if is_siege else ("704.5w", "310.8")
    game.because(*rules[: 1 if game.format_1 else 2])
    waiting = state_triggers.pending(game) if is_siege else []
    has_triggered = any(
        item.source is battle and item.ability and item.ability.when for item in waiting
    )
    return findings.found(game, not has_triggered, battle, "no-counters")
