"""Triggered abilities, from their event to the stack."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from arbitre.engine.citing.citations import beyond_format_1, implements, unless_silent
from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import occurrences, patterns
from arbitre.engine.rules.objects import amounts, influence, object_abilities


class Watcher(NamedTuple):
    """An ability as it would go on the stack, with one of the events that it waits for."""

    item: StackItem
    pattern: Pattern


INHERENT: list[Callable[[Game], Iterable[tuple[Entity, Ability]]]] = []
"""Each gives the abilities that a rule gives to a permanent, or to a player with no source."""
_ON_A_STACK = ("cast", "activate", "target")
"""The events that a spell or an ability causes as it goes on a stack."""


@implements("2026-08-07", "603.3a", "109.4b")
def watchers(game: Game, kind: str) -> list[Watcher]:
    own = ((o, o.controller, ability) for o, ability in object_abilities.working(game, "triggered"))
    inherent = (
        (None, holder, ability)
        if isinstance(holder, Player)
        else (holder, holder.controller, ability)
        for rule in INHERENT
        for holder, ability in rule(game)
    )
    return [
        Watcher(StackItem(source, controller, ability.effects, ability=ability), pattern)
        for source, controller, ability in (*own, *inherent)
        for pattern in ability.when
        if pattern.kind == kind
    ]


def watches(game: Game, event: GameEvent) -> bool:
    return any(patterns.fits(game, *watcher, event) for watcher in watchers(game, event.kind))


@implements("2008-02-01", "601.7a")
@implements("2011-09-30", "801.7a", "603.6c")
@implements("2026-08-07", "801.7a", "603.6c", "603.10a")
def look_back(game: Game, events: Sequence[GameEvent]) -> bool:
    """Called before they happen, while their subjects and their watchers are as they were."""
    moves = [event for event in events if event.kind in occurrences.SEEN_BEFORE]
    if any(event.zone == "gone" for event in moves):
        leaves = [w for w in watchers(game, "move") if w.pattern.origin and not w.pattern.zone]
        if not (leaves and leaving_game_counts(game)):
            return False
    on_unattaching(game, [event.subject for event in moves if event.origin == "battlefield"])
    return signal(game, moves, before=True)


def on_unattaching(game: Game, going: Iterable[Entity]) -> None:
    """Called before these come off what they are attached to, or leave the battlefield."""
    attached = [obj for obj in going if isinstance(obj, GameObject) and obj.attached]
    if attached and not game.format_1:
        events = [GameEvent("unattach", o, o.controller, other=o.attached) for o in attached]
        signal(game, events, before=True)


@unless_silent("leaving-triggers")
@implements("2011-09-30", "603.6c")
@implements("2026-08-07", "603.6c")
def leaving_game_counts(game: Game) -> bool:
    return True


def look_around(game: Game, events: Sequence[GameEvent]) -> None:
    """Called once they have happened."""
    at_any_time(game)
    _require_still_false(game)
    entering = [patterns.as_it_enters(event) for event in events]
    entering += [
        GameEvent("attach", new, new.controller, other=new.attached)
        for new in (event.becomes for event in events if event.zone == "battlefield")
        if new and new.attached and not game.format_1
    ]
    if any(event.zone == "battlefield" for event in events):
        on_entering(game, entering)
    elif events[0].kind == "gain-life":
        on_life_gain(game, entering)
    else:
        signal(game, entering)
    straight_after(game, events)


@hook
def at_any_time(game: Game) -> None:
    """What happens as soon as its condition holds, before the game looks for what triggers."""


@hook
def straight_after(game: Game, events: Sequence[GameEvent]) -> None:
    """What follows any change at once, even in the middle of a resolution."""


@implements("2026-08-07", "603.6a")
def on_entering(game: Game, events: Sequence[GameEvent]) -> bool:
    return as_things_now_are(game, events)


@beyond_format_1
@implements("2026-08-07", "603.6b", "603.10")
def as_things_now_are(game: Game, events: Sequence[GameEvent]) -> bool:
    """The newcomers are watchers too, and every continuous effect already applies to them."""
    return signal(game, events)


@implements("2026-08-07", "119.9")
def on_life_gain(game: Game, events: Sequence[GameEvent]) -> bool:
    return signal(game, events)


@implements("2026-08-07", "603.2", "603.2c")
def signal(game: Game, events: Sequence[GameEvent], before: bool = False) -> bool:
    waiting = len(game.triggered)
    found = list(_matches(game, events, before))
    for item, pattern in sorted(found, key=lambda watcher: before and not watcher.pattern.zone):
        first = item.events[0]
        named = (pattern.other and first.other, pattern.source and first.source)
        parts = [first.subject, *(each for each in named if isinstance(each, Entity))]
        if happens_in_range(game, item, parts):
            (trigger_looking_back if before else trigger_afterwards)(game, item)
    fire_delayed(game, events, before)
    return len(game.triggered) > waiting


def _matches(game: Game, events: Sequence[GameEvent], before: bool) -> Iterator[Watcher]:
    found = [
        Watcher(caused_by(game, item, causes, before), pattern)
        for kind in dict.fromkeys(event.kind for event in events)
        for item, pattern in watchers(game, kind)
        for causes in occurrences.of(game, item, pattern, events, before)
    ]
    return iter(sorted(found, key=lambda watcher: events.index(watcher.item.events[0])))


@beyond_format_1
@implements("2026-08-07", "603.6")
def on_their_way(game: Game, events: Sequence[GameEvent]) -> tuple[GameObject, ...]:
    """The ability will look for these in the zone that they move to, and nowhere else."""
    return tuple(
        e.subject for e in events if e.kind == "move" and isinstance(e.subject, GameObject)
    )


def caused_by(
    game: Game, item: StackItem, events: tuple[GameEvent, ...], before: bool
) -> StackItem:
    left = on_their_way(game, events) if before else ()
    cause = events[0].item.turn if events[0].kind in _ON_A_STACK and events[0].item else None
    return item.anew(events=events, follows=item.follows + left, turn=cause)


@implements("2008-02-01", "601.7")
@implements("2011-09-30", "801.7")
@implements("2026-08-07", "801.7")
def happens_in_range(game: Game, item: StackItem, parts: list[Entity]) -> bool:
    seen = all(influence.item_reaches(game, item, part) for part in parts)
    if not seen:
        game.say("does-not-trigger", subject=item)
    return seen


@beyond_format_1
@implements("2026-08-07", "603.2", "603.2c", "603.6a", "119.9")
def trigger_afterwards(game: Game, item: StackItem) -> None:
    event = item.events[0]
    if not game.format_1:
        entering, gain = event.zone == "battlefield", event.kind == "gain-life"
        game.because("603.2", "603.2c", *["603.6a"] * entering, *["119.9"] * gain)
    trigger(game, item)


@beyond_format_1
@implements("2026-08-07", "603.10", *occurrences.SEEN_BEFORE.values(), "603.10e")
@implements("2026-08-07", "603.2c", "603.3a")
def trigger_looking_back(game: Game, item: StackItem) -> None:
    event = item.events[0]
    if not game.format_1:
        is_countered = event.origin == "stack" and "counter" in event.tags
        is_borrowed = item.source is not None and item.source.owner is not item.controller
        rule = "603.10e" if is_countered else occurrences.SEEN_BEFORE[event.kind]
        game.because("603.10", rule, *["603.2c"] * bool(item.events[1:]), *["603.3a"] * is_borrowed)
        condition = item.ability.condition if item.ability and event.kind == "move" else None
        if not amounts.holds(game, item, condition):
            game.trace.not_yet_true.append(item)
    trigger(game, item)


def _require_still_false(game: Game) -> None:
    """The rules do not say whether looking back in time also covers an intervening `if`."""
    while game.trace.not_yet_true:
        if condition_holds(game, item := game.trace.not_yet_true.pop()):
            raise game.undetermined("if-before-or-after", subject=item)


@implements("2026-08-07", "603.2g")
def note_what_did_not_happen(game: Game, missed: Iterable[GameEvent]) -> None:
    """Nothing triggers for an event that was prevented or replaced, which may be a surprise."""
    for event in missed:
        for item, pattern in watchers(game, event.kind):
            if event.kind not in ("tap", "untap") and patterns.fits(game, item, pattern, event):
                game.say("no-event-no-trigger", subject=item)


def trigger(game: Game, item: StackItem) -> None:
    """An ability that an object has, unlike a delayed one, may trigger more often or not at all."""
    if not (item.ability and item.ability.condition) or condition_holds(game, item):
        for _ in range(occurrences.times(game, item)):
            fire(game, item.anew())
    else:
        game.explain_under(condition_holds, "condition-is-false", subject=item)


def fire(game: Game, item: StackItem) -> None:
    if not (item.ability and item.ability.condition) or condition_holds(game, item):
        item.turn, item.since = item.turn or game.trace.resolving_on, len(game.history)
        game.triggered.append(item)
        game.say("triggers", subject=item, player=item.controller)
        object_abilities.cite_keyword(game, item)
        for rule in [] if item.source else INHERENT:
            if any(ability is item.ability for _, ability in rule(game)):
                game.explain_under(rule, "inherent-ability")
        if item.source and not game.format_1:
            signal(game, [GameEvent("trigger", item.source, item.controller, item=item)])


@implements("2026-08-07", "603.4")
def condition_holds(game: Game, item: StackItem) -> bool:
    return amounts.holds(game, item, item.ability.condition if item.ability else None)


@implements("2026-08-07", "603.4")
def has_lapsed(game: Game, item: StackItem) -> bool:
    ability = item.ability
    has_clause = bool(ability and ability.kind == "triggered" and ability.condition)
    if lapsed := has_clause and not condition_holds(game, item):
        game.say("does-nothing", subject=item)
    return lapsed


@hook
def fire_delayed(game: Game, events: Sequence[GameEvent], before: bool) -> None:
    """Those that effects have created."""
