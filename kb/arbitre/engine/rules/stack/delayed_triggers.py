"""Delayed and reflexive triggered abilities."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.rules.events import occurrences, patterns, triggers
from arbitre.engine.rules.objects import influence
from arbitre.engine.rules.stack import effects
from arbitre.engine.rules.stack.effects import VERBS

DURATIONS = {"end-of-turn", "your-next-turn"}
"""Among a delayed ability's limits. `next` has it trigger only once all the same."""


@VERBS.add("later")
def create(game: Game, item: StackItem, effect: Effect) -> None:
    """It does not target what its maker did, but its words still mean the same objects."""
    maker = item.ability or Ability("spell")
    ability = replace(effect.abilities[0], granted=maker.granted, model=maker.model)
    made = item.anew(effects=ability.effects, kind="ability", ability=ability, wants=())
    made.turn, made.created_on, made.source_turned = None, game.turns_begun, False
    made.in_turn = -len(game.extra_turns)
    if "that-turn" in ability.limits and game.turns[1:]:
        raise game.undetermined("which-extra-turn", subject=item)
    if "this-way" in ability.limits:
        reflex_for_each(game, made, ability)
    elif ability.when:
        delay(game, item, made)
    else:
        reflex(game, made)


@implements("2026-08-07", "603.7", "603.7a", "603.7d", "603.7e", "603.7f", "513.2")
def delay(game: Game, maker: StackItem, made: StackItem) -> None:
    """It keeps its maker's source and controller, and sees only what happens from now on."""
    game.delayed.append(made)
    is_static = maker.ability is not None and maker.ability.kind == "static"
    whose = "603.7d" if maker.kind == "spell" else "603.7f" if is_static else "603.7e"
    game.because("603.7", "603.7a", whose)
    game.say("delayed" if game.format_1 else "delayed-ability", player=maker.controller)
    steps = [pattern.what for pattern in made.ability.when] if made.ability else []
    if game.current.step == "end" and "end" in steps and not game.format_1:
        game.because("513.2")
        game.say("not-this-end-step", subject=made)


@implements("2026-08-07", "603.12")
def reflex(game: Game, made: StackItem) -> None:
    """Its instruction is reached only if the action was taken during this resolution."""
    triggers.fire(game, made)


@implements("2026-08-07", "603.12", "603.12a")
def reflex_for_each(game: Game, made: StackItem, ability: Ability) -> None:
    """It is checked at once, against what has happened during this resolution."""
    start = max((n for n, event in enumerate(game.history) if event.kind == "resolves"), default=0)
    for pattern in ability.when:
        before, events = occurrences.looks_back(pattern), game.history[start:]
        seen = events if before else [patterns.as_it_enters(event) for event in events]
        for causes in occurrences.of(game, made, pattern, seen, before):
            triggers.fire(game, triggers.caused_by(game, made, causes, before))


@instead_of(triggers.fire_delayed)
@implements("2026-08-07", "603.7b")
def fire_delayed(game: Game, events: Sequence[GameEvent], before: bool) -> None:
    for item in list(game.delayed):
        ability = item.ability or Ability("triggered")
        if "that-turn" in ability.limits and item.in_turn != game.turns_begun:
            continue
        if "next-turn" in ability.limits and item.created_on == game.turns_begun:
            continue
        seen = [event for event in events if _sees(game, item, event)]
        found = [c for p in ability.when for c in occurrences.of(game, item, p, seen, before)]
        # Teammates who share a step make only one.
        found = found[:1] if found and found[0][0].kind == "step" else found
        if found and ("next" in ability.limits or DURATIONS.isdisjoint(ability.limits)):
            game.delayed.remove(item)
            found = [_chosen(game, item, found)]
        for causes in found:
            # Waiting for a step, it still speaks of the event that triggered its maker.
            is_step = causes[0].kind == "step"
            fired = item.anew() if is_step else triggers.caused_by(game, item, causes, before)
            triggers.fire(game, fired)


def _chosen(
    game: Game, item: StackItem, found: list[tuple[GameEvent, ...]]
) -> tuple[GameEvent, ...]:
    by_subject = {causes[0].subject: causes for causes in found}
    if len(by_subject) == 1 or game.format_1:
        return found[0]
    return by_subject[game.choose(item.controller, "which", list(by_subject))]


def _sees(game: Game, item: StackItem, event: GameEvent) -> bool:
    return not item.controller.in_game or influence.reaches(game, item.controller, event.subject)


@VERBS.add("once_a_turn")
def once_a_turn(game: Game, item: StackItem, effect: Effect) -> None:
    """It may have triggered twice before the action was first taken."""
    if not occurrences.is_done_for_the_turn(game, item):
        effects.follow(game, item, effect.then)


@VERBS.add("note_done")
def note_done(game: Game, item: StackItem, effect: Effect) -> None:
    occurrences.note(game, item, "done")
