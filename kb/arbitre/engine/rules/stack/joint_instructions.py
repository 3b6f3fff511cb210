"""One instruction that makes several kinds of token, or puts several lots of counters."""

from __future__ import annotations

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameEvent, StackItem
from arbitre.engine.rules.events import happening, tokens
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack import counter_instructions, object_effects
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("at_once")
def at_once(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    propose = _tokens if effect.then[0].verb == "token" else _counters
    happened = happening.perform(game, proposed := propose(game, item, effect.then))
    tokens.drop_those_kept_out(game, proposed)
    return happened


def _tokens(game: Game, item: StackItem, parts: tuple[Effect, ...]) -> list[GameEvent]:
    arrivals = []
    for part in parts:
        made = object_effects.token_arrivals(game, item, part)
        arrivals += object_effects.as_instructed(game, part, made)
    return arrivals


def _counters(game: Game, item: StackItem, parts: tuple[Effect, ...]) -> list[GameEvent]:
    """Counters of one kind that two parts give to one permanent are one lot."""
    lots: dict[tuple[Entity, str], GameEvent] = {}
    for part in parts:
        takers = selectors.affected(game, item, part.subject)
        for event in counter_instructions.to_put(game, item, part, takers):
            lot = lots.setdefault((event.subject, event.what), event)
            if lot is not event:
                lot.amount += event.amount
    return list(lots.values())
