"""Which of several replacement and prevention effects applies next."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.phrases import Count, parts_of
from arbitre.engine.model.state import ContinuousEffect, GameEvent
from arbitre.engine.rules.events import replacing

FIRST = {"enter_under": "616.1b", "enter_as_copy": "616.1c", "enter_transformed": "616.1d"}
"""In order, the verbs of which one must be chosen before any other."""
_ONLY_ADD = ("enter_tapped", "enter_with", "as_enters")


@instead_of(replacing.next_to_apply, when=lambda game: not game.format_1)
def next_to_apply(
    game: Game, event: GameEvent, effects: list[ContinuousEffect]
) -> ContinuousEffect:
    effects = first_in_rank(game, effects) or effects
    if all(_sort(effect) == _sort(effects[0]) for effect in effects):
        return min(effects, key=_may_remove_a_source)
    return any_may_be_chosen(game, event, effects)


def _may_remove_a_source(effect: ContinuousEffect) -> bool:
    """What it moves leaves only as the permanent enters, too late to stop another effect."""
    return any(
        each in ("sacrifice", "move", "exile") for each in parts_of(effect.instruction.abilities)
    )


@implements("2026-08-07", "616.1b", "616.1c", "616.1d")
def first_in_rank(game: Game, effects: list[ContinuousEffect]) -> list[ContinuousEffect]:
    for verb, rule in FIRST.items():
        if first := [effect for effect in effects if effect.instruction.verb == verb]:
            game.because(rule)
            game.explain("replaces-first", subjects=[effect.origin for effect in first])
            return first
    return []


@implements("2026-08-07", "616.1e")
def any_may_be_chosen(
    game: Game, event: GameEvent, effects: list[ContinuousEffect]
) -> ContinuousEffect:
    game.explain("several-replacements", subject=event.subject, others=[e.origin for e in effects])
    return replacing.choose_one(game, event, effects)


def _sort(effect: ContinuousEffect) -> object:
    """Effects of one sort give the same result in any order, so nobody is asked."""
    instruction, amount = effect.instruction, effect.instruction.amount
    if instruction.verb in _ONLY_ADD:
        return _ONLY_ADD
    if instruction.verb == "change_amount" and isinstance(amount, Count):
        lowers = any(isinstance(part, int) and part < 0 for part in amount.parts)
        is_simple = all(isinstance(part, int) or part.kind == "that-much" for part in amount.parts)
        return (amount.kind, lowers) if is_simple and amount.kind in ("sum", "times") else effect
    if instruction.verb == "regenerate":
        return instruction.verb
    is_plain = not (instruction.abilities or "once" in instruction.words or effect.amount)
    if is_plain and instruction.verb in ("prevent", "change_zone") and not _is_linked(effect):
        return instruction.verb, instruction.zone, instruction.zone and instruction.words
    return effect


def _is_linked(effect: ContinuousEffect) -> bool:
    """Whether its source speaks of the cards that it exiles."""
    source = effect.origin.source
    return source is not None and "put-there" in parts_of(source.card.faces)
