"""Choosing the modes of a spell or an ability."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Pick, Result, parts_of, rewritten
from arbitre.engine.model.state import ContinuousEffect, StackItem
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, object_abilities, picking
from arbitre.engine.rules.stack import effects, targets

_SLOTS_APART = 100_000


@implements("2026-08-07", "700.2", "700.2a", "700.2b", "700.2c", "700.2h")
def announce(game: Game, item: StackItem) -> list[Effect] | None:
    """Only the chosen modes stay in its text. It gives their costs, or None if too few can be."""
    instructions, owed = list[Effect](), list[Effect]()
    for effect in item.effects:
        if effect.verb != "modes":
            instructions.append(effect)
            continue
        is_triggered = item.ability and item.ability.kind == "triggered"
        game.because("700.2", "700.2b" if is_triggered else "700.2a")
        chosen = _chosen(game, item, effect)
        if chosen is None or (is_triggered and not chosen):
            return None
        for place, mode in enumerate(effect.then[number - 1] for number in chosen):
            instructions += (
                again(game, mode, place) if chosen[place] in chosen[:place] else mode.then
            )
            owed += mode.cost
            for each in _rules_for(game, item, "cost_per_mode") if place else ():
                object_abilities.cite_keyword(game, each.origin)
                owed += apart(each.instruction.cost, place)
        item.paid += ("modes",)
        game.because("700.2c", *["700.2h"] * bool(owed))
    item.effects = tuple(instructions)
    return owed


def _rules_for(game: Game, item: StackItem, verb: str) -> list[ContinuousEffect]:
    is_spell = item.kind == "spell" and item.source
    return continuous.applying_to(game, item.source, verb) if item.source and is_spell else []


def _chosen(game: Game, item: StackItem, modal: Effect) -> list[int] | None:
    """Its size is the fewest and the most. They are followed in the order written."""
    least, most = (amounts.value(game, item, count) for count in modal.size)
    if _rules_for(game, item, "all_modes"):
        least = most = len(modal.then)
    left = [n for n, mode in enumerate(modal.then, 1) if _has_targets(game, item, mode)]
    chosen = list(left) if len(left) == least and "repeat" not in modal.words else []
    left = [number for number in left if number not in chosen]
    while left and len(chosen) < most:
        offered: list[int | str] = [*left, *[picking.NO_MORE] * (len(chosen) >= least)]
        usual = picking.NO_MORE if chosen and len(chosen) >= least else None
        if isinstance(number := game.choose(item.controller, "mode", offered, usual), str):
            break
        chosen.append(number)
        left = [each for each in left if each != number or "repeat" in modal.words]
    return sorted(chosen) if len(chosen) >= least else None


def _has_targets(game: Game, item: StackItem, mode: Effect) -> bool:
    """One whose targets depend on X, or on each other, is checked once those are known."""
    for pick in targets.wanted_by(replace(item, effects=mode.then)):
        depends = any(isinstance(p, Pick) or p == Count("X") for p in parts_of(pick.options))
        least = pick.least if isinstance(pick.least, int) and not depends else 0
        if least and len(targets.candidates(game, item, pick)) < least:
            return False
    return True


@implements("2026-08-07", "700.2d")
def again(game: Game, mode: Effect, place: int) -> tuple[Effect, ...]:
    """A mode that is chosen again has targets and choices of its own."""
    return apart(mode.then, place)


def apart(instructions: tuple[Effect, ...], place: int) -> tuple[Effect, ...]:
    """With slots that no other place shares."""
    return tuple(rewritten(instructions, partial(_shifted, place * _SLOTS_APART), ("token",)))


def _shifted(by: int, part: Any) -> Any:
    has_slot = isinstance(part, Pick | Result | Effect) and part.slot
    return replace(part, slot=part.slot + by) if has_slot else part


@effects.VERBS.add("modes")
def never_chosen(game: Game, item: StackItem, effect: Effect) -> None:
    raise game.undetermined("modes-on-resolution", subject=item)
