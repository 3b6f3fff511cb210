"""Phasing. A permanent that is phased out stays the same object, filed apart from the others."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of
from arbitre.engine.model.state import PHASED_OUT, GameEvent, GameObject, StackItem, Turn
from arbitre.engine.rules.events import control, happening, tapping, zones
from arbitre.engine.rules.layers import instances
from arbitre.engine.rules.objects import characteristics, order, selectors
from arbitre.engine.rules.stack import returning
from arbitre.engine.rules.stack.effects import VERBS
from arbitre.engine.rules.turn import steps

INDIRECTLY = "phased-out-indirectly"


@ahead_of(steps.before_untapping)
@implements("2026-08-07", "702.26a", "502.1")
def phase(game: Game, turn: Turn) -> None:
    active = order.active_players(game, turn)
    away = [obj for obj in game.objects.values() if obj.zone == PHASED_OUT]
    if any(not obj.controller.in_game for obj in away):
        raise game.undetermined("phased-out-for-departed")
    own = [obj for obj in game.battlefield() if obj.controller in active]
    leaving = [obj for obj in own if instances.has(game, obj, "phasing")]
    back = [obj for obj in away if obj.controller in active and INDIRECTLY not in obj.designations]
    back = [obj for obj in back if not is_held_out(game, obj)]
    if leaving or back:
        game.explain("phasing-time", players=active)
        following = [obj for obj in away if INDIRECTLY in obj.designations]
        returning = tapping.events("phase-in", with_attachments(game, back, following))
        happening.perform(game, _going(game, leaving) + returning)
        control.apply_effects(game)


@VERBS.add("phase_out")
def by_effect(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    return happening.perform(game, _going(game, selectors.permanents(game, item, effect.subject)))


@VERBS.add("phase_out_until")
@implements("2026-08-07", "610.4")
def until_an_event(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    going = _going(game, selectors.permanents(game, item, effect.subject))
    return returning.do_until(game, item, effect, going)


@implements("2026-08-07", "610.4a")
def is_held_out(game: Game, obj: GameObject) -> bool:
    return any(event.subject is obj for item in game.awaiting_return for event in item.hits)


@instead_of(returning.phase_back)
@implements("2026-08-07", "610.4", "610.4d")
def phase_back(game: Game, over: list[StackItem]) -> None:
    out = [event.subject for item in over for event in item.hits]
    back = [obj for obj in game.objects.values() if obj in out and obj.zone == PHASED_OUT]
    if back:
        game.because("610.4", *["610.4d"] * bool(over[1:]))
        game.say("until-ends", subjects=back)
        happening.perform(game, tapping.events("phase-in", back))
        named = (e.subject for item in over if "tapped" in item.effects[0].words for e in item.hits)
        hosts = [obj for obj in named if isinstance(obj, GameObject) and obj.attached not in back]
        happening.perform(game, tapping.events("tap", hosts))
        control.apply_effects(game)


def _going(game: Game, permanents: list[GameObject]) -> list[GameEvent]:
    return tapping.events("phase-out", with_attachments(game, permanents, game.battlefield()))


def with_attachments(
    game: Game, permanents: list[GameObject], among: list[GameObject]
) -> list[GameObject]:
    found = list(permanents)
    for host in found:
        found += [obj for obj in among if obj.attached is host and obj not in found]
    return found


@happening.COMMITS.add("phase-out")
@implements("2026-08-07", "702.26b", "702.26d", "702.26g", "702.26h")
def phase_out(game: Game, events: list[GameEvent]) -> None:
    """It keeps its counters, its controller and its attachments, and changes no zone."""
    going = [event.subject for event in events if isinstance(event.subject, GameObject)]
    for obj, last in [(obj, characteristics.of(game, obj)) for obj in going]:
        is_indirect = obj.attached in going
        game.because(*("702.26g", "702.26h") if is_indirect else ("702.26b", "702.26d"))
        obj.zone, obj.last_known = PHASED_OUT, last
        obj.designations |= {INDIRECTLY} if is_indirect else set()
        game.explain("phases-out", subject=obj)
        zones.remove_from_combat(game, obj)


@happening.COMMITS.add("phase-in")
@implements("2026-08-07", "702.26c", "702.26i")
def phase_in(game: Game, events: list[GameEvent]) -> None:
    back = [event.subject for event in events if isinstance(event.subject, GameObject)]
    for obj in back:
        is_direct = obj.attached is not None and INDIRECTLY not in obj.designations
        game.because("702.26c", *["702.26i"] * is_direct)
        obj.zone, obj.last_known = "battlefield", None
        obj.designations -= {INDIRECTLY}
        if is_direct and obj.attached not in back and not game.exists(obj.attached):
            obj.attached = None
        game.explain("phases-in", subject=obj)
