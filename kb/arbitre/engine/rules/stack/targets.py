"""What a spell or ability may target."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import (
    beyond_format_1,
    holds,
    implements,
    silent_in,
    where_written,
)
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.game import Game, label
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.phrases import Pick, parts_of
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import damage
from arbitre.engine.rules.objects import (
    amounts,
    characteristics,
    influence,
    order,
    picking,
    selectors,
)
from arbitre.engine.rules.stack import choosers, stack_objects

Aims = list[list[Entity]]
"""The targets that a step names, each as all that bear its name."""


def wanted_by(item: StackItem) -> tuple[Pick, ...]:
    """The targets in its words, less any that it has from the effect that created it."""
    parts = parts_of(item.effects, skipping=("abilities", "token"))
    picks = {p.slot: p for p in parts if isinstance(p, Pick) and p.targeted}
    return tuple(sorted((p for p in picks.values() if p.slot not in item.picks), key=_turn_of))


def _turn_of(pick: Pick) -> tuple[int, int]:
    """In reading order, but `target card from target player's graveyard` needs the player first."""
    slots = (part.slot for part in parts_of(pick) if isinstance(part, Pick) and part.targeted)
    return max(slots), -pick.slot


@implements("2026-08-07", "115.2", "115.4", "115.5")
def fits(game: Game, item: StackItem, pick: Pick, entity: Entity) -> bool:
    is_itself = stack_objects.item_of(entity) is item
    if isinstance(entity, GameObject) and entity.zone == "ability":
        is_itself |= not stack_objects.is_waiting(game, entity)
    return not is_itself and selectors.matches(game, item, pick.options, entity)


@implements("2004-draft", "601.3")
@implements("2008-02-01", "601.4")
@implements("2011-09-30", "801.4")
@implements("2026-08-07", "801.4")
def require_in_range(game: Game, item: StackItem, entity: Entity) -> None:
    if not influence.item_reaches(game, item, entity):
        raise game.illegal("target-out-of-range", player=item.controller, subject=entity)


@implements("2026-08-07", "115.1", "601.2c")
def require_legal(game: Game, item: StackItem, pick: Pick, entity: Entity) -> None:
    if not game.exists(entity) or not fits(game, item, pick, entity):
        raise game.illegal("wrong-target", subject=entity)
    require_in_range(game, item, entity)
    if isinstance(entity, Player) or entity.zone == "battlefield":
        require_targetable(game, item, entity)


@hook
def require_targetable(game: Game, item: StackItem, entity: Entity) -> None:
    """Any ability of a player or a permanent that keeps this from targeting it."""


def is_legal(game: Game, item: StackItem, pick: Pick, entity: Entity) -> bool:
    try:
        require_legal(game, item, pick, entity)
    except Illegal:
        return False
    return True


def explain_why_not(game: Game, item: StackItem, entity: Entity) -> None:
    """The reasons for a target's illegality that the table does not show."""
    if game.format_1:
        return
    if not game.exists(entity):
        selectors.note_new_object(game, entity)
    elif isinstance(entity, Player) or entity.zone == "battlefield":
        try:
            require_targetable(game, item, entity)
        except Illegal as refusal:
            game.trace.events.append(replace(refusal.event, category="event"))


def candidates(game: Game, item: StackItem, pick: Pick) -> list[Entity]:
    everything: list[Entity] = [*order.apnap(game, item.controller), *game.objects.values()]
    everything += stack_objects.abilities(game) if "ability" in parts_of(pick.options) else []
    return [entity for entity in everything if is_legal(game, item, pick, entity)]


@implements("2026-08-07", "115.1a", "115.1c", "115.3", "601.2c")
def announce(game: Game, item: StackItem, aims: Aims) -> None:
    item.wants = wanted_by(item)
    is_aura = (
        item.kind == "spell"
        and item.source is not None
        and characteristics.has_permanent_type(game, item.source)
    )
    if item.wants or aims:
        game.because("601.2c", *["115.1a" if item.kind == "spell" else "115.1c"] * (not is_aura))
    if game.format_1 and len(aims) != (count := sum(pick.by == "you" for pick in item.wants)):
        raise game.illegal("wrong-target-count", count=count)
    left = [_with_abilities(game, item, namesakes) for namesakes in aims]
    for pick in item.wants:
        for entity in _named(game, item, pick, left) or choose(game, item, pick):
            require_legal(game, item, pick, entity)
            item.picks.setdefault(pick.slot, []).append(entity)
            game.say("targets", subject=entity)
        if len(item.picks.setdefault(pick.slot, [])) < amounts.value(game, item, pick.least):
            raise game.illegal("wrong-target-count", count=amounts.value(game, item, pick.least))
    if left:
        raise game.illegal("wrong-target-count", count=len(item.targets))
    if len(set(item.targets)) < len(item.targets):
        refuse_same_target(game, item)


def _with_abilities(game: Game, item: StackItem, namesakes: list[Entity]) -> list[Entity]:
    """An ability on the stack goes by the name of its source."""
    if "ability" not in parts_of(item.wants):
        return namesakes
    labels = {each.label for each in namesakes if isinstance(each, GameObject)}
    return [*(each for each in stack_objects.abilities(game) if each.label in labels), *namesakes]


def _named(game: Game, item: StackItem, pick: Pick, left: Aims) -> list[Entity]:
    """Take from the step's targets as many as this one can use."""
    least, most = (amounts.value(game, item, count) for count in (pick.least, pick.most))
    taken: list[Entity] = []
    while left and len(taken) < most and pick.by == "you":
        legal = [e for e in left[0] if e not in taken and is_legal(game, item, pick, e)]
        if not legal and not game.format_1 and (len(taken) < least or pick is item.wants[-1]):
            refuse_a_common_mistake(game, item, pick, left[0][0], taken)
        if not legal and (len(taken) >= least or left[0][0] in taken):
            break
        # One that no other target of the item has taken is the one most likely meant.
        taken.append(min(legal or left[0], key=lambda entity: entity in item.targets))
        del left[0]
    return taken


@implements("2026-08-07", "115.3", "115.4", "113.9")
def refuse_a_common_mistake(
    game: Game, item: StackItem, pick: Pick, named: Entity, taken: list[Entity]
) -> None:
    if named in taken:
        game.because("115.3")
        raise game.illegal("same-target-twice", subject=item)
    words = list(parts_of(pick.options))
    is_any_target = all(word in words for word in ("creature", "player", "planeswalker", "battle"))
    if is_any_target and isinstance(named, GameObject) and not damage.can_be_damaged(game, named):
        game.because("115.4")
        raise game.illegal("wrong-target", subject=named)
    wants_a_spell = "stack" in words and "ability" not in words and "battlefield" not in words
    is_source = label(named) in map(label, stack_objects.abilities(game))
    if wants_a_spell and is_source and not stack_objects.item_of(named):
        game.because("113.9")
        raise game.illegal("not-a-spell", subject=named)


def choose(game: Game, item: StackItem, pick: Pick, following: Pick | None = None) -> list[Entity]:
    """A single target must leave enough for the `following` one, if any choice does."""
    if pick.by == "an-opponent":
        return [target_by_opponent(game, item, pick)]
    least, most = (amounts.value(game, item, count) for count in (pick.least, pick.most))
    among = candidates(game, item, pick)
    if most == 1 and following:
        among = [e for e in among if _leaves_enough(game, item, pick, e, following)] or among
    return picking.some_of(game, item.controller, "target", among, least, most)


def _leaves_enough(
    game: Game, item: StackItem, pick: Pick, entity: Entity, following: Pick
) -> bool:
    item.picks[pick.slot] = [entity]
    enough = len(candidates(game, item, following)) >= amounts.value(game, item, following.least)
    del item.picks[pick.slot]
    return enough


@silent_in("2004-10-01", "2007-10-01")
@where_written
@holds("1999-04-23", "2004-06-01")
@implements("2004-06-01", "409.1c")
def refuse_same_target(game: Game, item: StackItem) -> None:
    raise game.illegal("same-target-twice", subject=item)


@beyond_format_1
@implements("2026-08-07", "601.7", "601.7a", "602.3", "602.3a")
def target_by_opponent(game: Game, item: StackItem, pick: Pick) -> Entity:
    if not game.format_1:
        game.because(*(("601.7", "601.7a") if item.kind == "spell" else ("602.3", "602.3a")))
    opponent = choosers.an_opponent(game, item)
    chosen = choosers.pick(game, opponent, "target", candidates(game, item, pick))
    if chosen is None:
        raise game.illegal("wrong-target", subject=opponent)
    return chosen


def becoming_targets(game: Game, item: StackItem) -> list[GameEvent]:
    """One event for each, however many times it is targeted. Format 1 has none."""
    return [
        GameEvent(
            "target", each, item.controller, item.source, tags=_how(game, item, each), item=item
        )
        for each in dict.fromkeys(item.targets)
        if each and not game.format_1
    ]


def _how(game: Game, item: StackItem, target: Entity) -> tuple[str, ...]:
    """Whether it is a crime is settled now, for those who ask later. A new target makes none."""
    is_crime = (
        item is game.trace.announcing
        and selectors.player_of(target) in order.opponents(game, item.controller)
        and getattr(target, "zone", "stack") in ("battlefield", "stack", "ability", "graveyard")
    )
    return (item.kind, *["crime"] * is_crime)
