"""Instructions that are followed for each of several players or objects."""

from __future__ import annotations

from typing import Any

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.rules.events import triggers
from arbitre.engine.rules.objects import characteristics, selectors
from arbitre.engine.rules.stack import effects


@effects.VERBS.add("for_each")
def for_each(game: Game, item: StackItem, effect: Effect) -> None:
    """What is chosen for one of them is chosen anew for the next. Afterwards, it all counts."""
    outer, named = item.each, selectors.referred_to(game, item, effect.subject)
    picks, done, rounds = item.picks, item.done, []
    is_watched, moving = _are_moves_watched(game), 0
    for entity in dict.fromkeys(named):
        item.each, item.picks, item.done = entity, dict(picks), dict(done)
        before = len(game.history)
        effects.follow(game, item, effect.then)
        rounds.append((item.picks, item.done))
        happened = game.history[before:]
        is_watched |= moving > 0 and any(_may_depend_on_others(game, each) for each in happened)
        moving += any("battlefield" in (each.origin, each.zone) for each in happened)
    if moving > 1 and (is_watched or _are_moves_watched(game)):
        raise game.undetermined("one-after-another", subject=item)
    item.each, item.picks, item.done = outer, picks, done
    _gather(picks, [each for each, _ in rounds])
    _gather(done, [each for _, each in rounds])


def _may_depend_on_others(game: Game, event: GameEvent) -> bool:
    """Those that moved earlier may have replaced it, or be what it copies or enchants."""
    if (new := event.becomes) and (new.attached or characteristics.of(game, new).copiable):
        return True
    return bool(event.replaced_by)


def _are_moves_watched(game: Game) -> bool:
    """If so, it matters that permanents which should move together do so one after another."""
    return any(pattern.subject != "self" for _, pattern in triggers.watchers(game, "move"))


def _gather(whole: dict[int, list[Any]], rounds: list[dict[int, list[Any]]]) -> None:
    for slot in {slot for each in rounds for slot in each} - set(whole):
        whole[slot] = [part for each in rounds for part in each.get(slot, ())]
