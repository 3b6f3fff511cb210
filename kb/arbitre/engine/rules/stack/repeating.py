"""Instructions that are followed for each of several players or objects."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import parts_of
from arbitre.engine.model.state import Entity, GameEvent, StackItem
from arbitre.engine.rules.events import patterns, triggers
from arbitre.engine.rules.objects import characteristics, selectors
from arbitre.engine.rules.stack import choices, effects

_Lot = tuple[GameEvent, ...]
"""What happened in one round."""


class _Round(NamedTuple):
    """One of them, with what has been chosen and done for it."""

    entity: Entity
    picks: dict[int, list[Any]]
    done: dict[int, list[GameEvent]]

    def begin(self, item: StackItem) -> None:
        item.each, item.picks, item.done = self


@effects.VERBS.add("for_each")
def for_each(game: Game, item: StackItem, effect: Effect) -> None:
    """What is chosen for one of them is chosen anew for the next. Afterwards, it all counts."""
    outer, named = item.each, selectors.referred_to(game, item, effect.subject)
    picks, done = item.picks, item.done
    rounds = [_Round(entity, dict(picks), dict(done)) for entity in dict.fromkeys(named)]
    # The source keeps only the latest word that was chosen for it.
    is_in_step = "in-step" in effect.words and "choose_word" not in parts_of(effect.then)
    (_in_step if is_in_step else _in_turn)(game, item, rounds, effect.then)
    item.each, item.picks, item.done = outer, picks, done
    _gather(picks, [each.picks for each in rounds])
    _gather(done, [each.done for each in rounds])


def _in_step(game: Game, item: StackItem, rounds: list[_Round], steps: Sequence[Effect]) -> None:
    """Every player decides, then all do the first thing, and then all do the next."""
    for step in steps:
        if step.verb != "may" or step.words or choices.is_a_payment(step):
            _in_turn(game, item, rounds, [step])
            continue
        willing, others = list[_Round](), list[_Round]()
        for each in rounds:
            each.begin(item)
            for player in selectors.players(game, item, step.player):
                (willing if choices.agrees(game, item, step, player) else others).append(each)
        _in_step(game, item, willing, step.cost + step.then)
        _in_step(game, item, others, step.otherwise)


def _in_turn(game: Game, item: StackItem, rounds: list[_Round], steps: Sequence[Effect]) -> None:
    is_watched, lots = _are_moves_watched(game), list[_Lot]()
    for each in rounds:
        each.begin(item)
        before = len(game.history)
        effects.follow(game, item, steps)
        happened = game.history[before:]
        if _of_permanents(lots):
            is_watched |= any(_may_depend_on_others(game, event) for event in happened)
        lots.append(happened)
    is_watched |= _are_moves_watched(game)
    if (is_watched and _of_permanents(lots) > 1) or _would_trigger_twice(game, lots):
        raise game.undetermined("one-after-another", subject=item)


def _of_permanents(lots: list[_Lot]) -> int:
    return sum(any("battlefield" in (each.origin, each.zone) for each in lot) for lot in lots)


def _may_depend_on_others(game: Game, event: GameEvent) -> bool:
    """Those that moved earlier may have replaced it, or be what it copies or enchants."""
    if (new := event.becomes) and (new.attached or characteristics.of(game, new).copiable):
        return True
    return bool(event.replaced_by)


def _are_moves_watched(game: Game) -> bool:
    """If so, it matters that permanents which should move together do so one after another."""
    return any(pattern.subject != "self" for _, pattern in triggers.watchers(game, "move"))


def _would_trigger_twice(game: Game, lots: list[_Lot]) -> bool:
    """An ability that waits for `one or more` should see it all happen at once."""
    return any(
        sum(any(patterns.is_of_kind(pattern, each) for each in lot) for lot in lots) > 1
        for kind in {each.kind for lot in lots[1:] for each in lot}
        for _, pattern in triggers.watchers(game, kind)
        if pattern.once and not pattern.per
    )


def _gather(whole: dict[int, list[Any]], rounds: list[dict[int, list[Any]]]) -> None:
    for slot in {slot for each in rounds for slot in each} - set(whole):
        whole[slot] = [part for each in rounds for part in each.get(slot, ())]
