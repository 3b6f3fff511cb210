"""Following a spell's or an ability's instructions, each by the function for its verb."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry
from arbitre.engine.model.phrases import Count, Filter, Pick, Selector, parts_of
from arbitre.engine.model.state import Entity, GameEvent, StackItem
from arbitre.engine.rules.events import control, prevention, replacing
from arbitre.engine.rules.layers import blanks, continuous, operations
from arbitre.engine.rules.objects import selectors

VERBS: Registry[Callable[[Game, StackItem, Effect], object]] = Registry()
"""One that returns a list of events lets later instructions speak of them."""
RULE_CHANGES = {"life_floor", "unpreventable", "no_regeneration", "forbid"}
"""The verbs of continuous effects that neither have a layer nor replace an event."""


def apply(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    if item.wants:
        _meet_targets(game, item, effect)
    lasts = effect.verb not in VERBS and is_continuous(effect.verb)
    answer = (start_continuous_effect if lasts else VERBS[effect.verb])(game, item, effect)
    done = [e for e in answer if isinstance(e, GameEvent)] if isinstance(answer, list) else []
    if effect.slot:
        item.done[effect.slot] = done
    control.apply_effects(game)
    return done


def _meet_targets(game: Game, item: StackItem, effect: Effect) -> None:
    """A target that an earlier instruction moved under other words is not found where it went."""
    parts = parts_of(effect, ("then", "otherwise", "cost"))
    named = {part.slot for part in parts if isinstance(part, Pick) and part.targeted}
    for slot in named.intersection(item.picks) - item.spoken_of:
        # The copy still says what it was, but is none of those that the item follows.
        item.picks[slot] = [
            copy(each) if each in item.follows else each for each in item.picks[slot]
        ]
    item.spoken_of |= named


def is_continuous(verb: str) -> bool:
    return verb in RULE_CHANGES or verb in operations.OPERATIONS or verb in replacing.REPLACERS


@implements("2026-08-07", "611.2c", "611.2a", "611.2d")
def start_continuous_effect(game: Game, item: StackItem, effect: Effect) -> object:
    game.because("611.2c")
    if not (game.format_1 or operations.layer_of(effect)):
        effect = blanks.with_groups_counted(game, item, effect)
    whom = effect.when.subject if effect.when else effect.subject
    choose_source(game, item, effect.when.source if effect.when else None)
    is_group = not whom or any(isinstance(each, Filter) for each in getattr(whom, "parts", [whom]))
    if effect.when and whom and continuous.is_counted_shield(effect):
        prevention.shield_each(game, item, effect)
    elif is_group and not operations.layer_of(effect):
        # An effect that changes the rules rather than an object also catches those that come later.
        continuous.create(game, item, effect, None)
    else:
        continuous.create(game, item, effect, selectors.affected(game, item, whom or "self"))
    sizes = parts_of(tuple(each.size for each in (effect, *effect.then)))
    if not game.format_1 and operations.layer_of(effect):
        varies = any(isinstance(part, Count) for part in sizes)
        game.because("611.2c", *["611.2a"] * (not effect.until), *["611.2d"] * varies)
    game.say("effect-begins", player=item.controller, what=effect.verb)
    return None


@implements("2026-08-07", "609.7a", "609.7b", "615.9")
def choose_source(game: Game, item: StackItem, source: Selector | None) -> list[Entity]:
    """It is chosen now, and the shield will look at its qualities again."""
    is_chosen = isinstance(source, Filter) and isinstance(source.among, Pick)
    return selectors.referred_to(game, item, source) if source and is_chosen else []


@implements("2026-08-07", "608.2c", "113.7a")
def follow(game: Game, item: StackItem, instructions: Sequence[Effect]) -> bool:
    is_orphan = item.kind != "spell" and item.source is not None and not game.exists(item.source)
    game.because("608.2c", *["113.7a"] * is_orphan)
    for effect in instructions:
        if not game.over and not asks_about_illegal_target(game, item, effect):
            apply(game, item, effect)
    return bool(instructions)


@implements("2026-08-07", "608.2b")
def asks_about_illegal_target(game: Game, item: StackItem, effect: Effect) -> bool:
    if effect.verb == "if" and "instead" not in effect.words:
        # Neither branch is followed. But what is only to be replaced needs no answer.
        picks = (p for p in parts_of(effect.condition) if isinstance(p, Pick) and p.targeted)
        return any(set(item.picks.get(pick.slot, ())) == {None} for pick in picks)
    counts = [part for part in parts_of((effect.amount, effect.size)) if isinstance(part, Count)]
    about = [count.of for count in counts if count.of is not None and _has_target(count)]
    return any(not selectors.referred_to(game, item, selector) for selector in about)


def _has_target(count: Count) -> bool:
    picks = (part for part in parts_of(count.of, ("qualities",)) if isinstance(part, Pick))
    return any(pick.targeted for pick in picks) and not isinstance(count.of, Filter)
