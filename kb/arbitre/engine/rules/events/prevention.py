"""Effects that prevent or redirect damage."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import answers, holds, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import ContinuousEffect, Entity, GameEvent, StackItem
from arbitre.engine.rules.events import damage, patterns, replacing
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, influence, selectors


@implements("2026-08-07", "615.7", "615.11")
def shield_each(game: Game, item: StackItem, effect: Effect) -> list[ContinuousEffect]:
    subjects = selectors.affected(game, item, (effect.when and effect.when.subject) or "self")
    return [continuous.create(game, item, effect, [subject]) for subject in subjects]


@instead_of(damage.in_order)
def in_chosen_order(game: Game, hits: list[GameEvent]) -> list[GameEvent]:
    """Damage dealt at one time, with that which a shield is to meet coming first."""
    for shield in continuous.in_force(game, "prevent", "redirect"):
        met = [hit for hit in hits if shield.subjects and hit.subject in shield.subjects]
        met = [hit for hit in met if game.format_1 or patterns.concerns(game, shield, hit)]
        if shield.amount and met[1:] and shield.amount < sum(hit.amount for hit in met):
            hits = list(dict.fromkeys([*choose_damage(game, met, shield.amount), *hits]))
    return hits


@implements("2026-08-07", "615.7")
def choose_damage(game: Game, hits: list[GameEvent], amount: int) -> list[GameEvent]:
    left, chosen = {hit.source: hit for hit in hits}, list[GameEvent]()
    while sum(hit.amount for hit in chosen) < amount and len(left) > 1:
        chooser = selectors.player_of(hits[0].subject)
        chosen.append(left.pop(game.choose(chooser, "source", list(left))))
    return chosen


@replacing.REPLACERS.add("prevent")
@implements("2004-draft", "419.9a")
@implements("2026-08-07", "615.1", "615.6")
def prevent(game: Game, shield: ContinuousEffect, hit: GameEvent) -> list[GameEvent]:
    if is_unpreventable(game, shield, hit):
        # A shield that prevents nothing is not used up.
        if shield in game.trace.used_up:
            game.trace.used_up.remove(shield)
        return [hit, *further_effect(game, shield, replace(hit, amount=0))]
    amount = absorb(game, shield, hit)
    if shield.instruction.amount is None:
        game.explain("shield-applies", subject=shield.origin)
    game.say("prevented", subject=hit.subject, amount=amount)
    prevented = replace(hit, amount=amount)
    return [
        *_less(hit, amount),
        *as_an_event(game, shield, prevented),
        *further_effect(game, shield, prevented),
    ]


@implements("2026-08-07", "615.13")
def as_an_event(game: Game, shield: ContinuousEffect, prevented: GameEvent) -> list[GameEvent]:
    """For the abilities that trigger on it."""
    is_watched = prevented.amount > 0 and not game.format_1
    return [replace(prevented, kind="prevented")] * is_watched


@implements("2026-08-07", "615.12", "615.12a")
def is_unpreventable(game: Game, shield: ContinuousEffect, hit: GameEvent) -> bool:
    bans = continuous.in_force(game, "unpreventable")
    if "unpreventable" in hit.tags or any(patterns.concerns(game, ban, hit) for ban in bans):
        game.explain("unpreventable", subject=hit.subject, other=shield.origin)
        return True
    return False


@implements("2026-08-07", "615.5")
def further_effect(game: Game, shield: ContinuousEffect, prevented: GameEvent) -> list[GameEvent]:
    """It is a new event, so an effect that changed the prevented damage may change it too."""
    return replacing.afterward(shield, replace(prevented, replaced_by=()))


def _less(hit: GameEvent, amount: int) -> list[GameEvent]:
    return [replace(hit, amount=hit.amount - amount)] if hit.amount > amount else []


@implements("2026-08-07", "615.7", "615.10")
def absorb(game: Game, shield: ContinuousEffect, hit: GameEvent) -> int:
    if shield.instruction.amount is None:
        return hit.amount
    if shield.instruction.verb == "prevent":
        game.because("615.10" if shield.amount is None else "615.7")
        game.explain("shield-applies", subject=shield.origin)
    if shield.amount is None:
        item = replace(shield.origin, events=(hit,))
        each_time = amounts.value(game, item, shield.instruction.amount, hit.subject)
        return min(hit.amount, max(0, each_time))
    amount = min(hit.amount, shield.amount)
    shield.amount -= amount
    if not shield.amount:
        game.end_effect(shield)
    return amount


@instead_of(replacing.is_in_range)
def reaches_the_damage(game: Game, shield: ContinuousEffect, hit: GameEvent) -> bool:
    is_limited = hit.kind == "damage" and shield.origin.controller.range is not None
    return not is_limited or within_range(game, shield, hit)


def _origin(hit: GameEvent) -> Entity:
    return hit.source or hit.player


def _all_in_range(game: Game, shield: ContinuousEffect, ends: list[Entity]) -> bool:
    reached = all(influence.item_reaches(game, shield.origin, end) for end in ends)
    if not reached:
        game.say("shield-out-of-range", player=shield.origin.controller)
    return reached


def _named_ends(shield: ContinuousEffect, hit: GameEvent) -> list[Entity]:
    pattern = shield.instruction.when
    ends = [_origin(hit)] if pattern and pattern.source else []
    return [*ends, hit.subject] if pattern and pattern.subject else ends


@question
def within_range(game: Game, shield: ContinuousEffect, hit: GameEvent) -> bool:
    raise Undetermined("prevention-with-range")


@answers(within_range)
@implements("2008-02-01", "601.14b")
@implements("2011-09-30", "801.15b")
@implements("2026-08-07", "801.13b")
def named_ends_or_both(game: Game, shield: ContinuousEffect, hit: GameEvent) -> bool:
    return _all_in_range(game, shield, _named_ends(shield, hit) or [_origin(hit), hit.subject])


@answers(within_range)
@holds("2005-08-01", "2005-10-01")
@implements("2005-08-01", "601.14b")
def named_ends_only(game: Game, shield: ContinuousEffect, hit: GameEvent) -> bool:
    if not _named_ends(shield, hit):
        raise Undetermined("prevention-with-range")
    return _all_in_range(game, shield, _named_ends(shield, hit))


@answers(within_range)
@implements("2004-draft", "601.1b~2")
def named_ends_or_source(game: Game, shield: ContinuousEffect, hit: GameEvent) -> bool:
    return _all_in_range(game, shield, _named_ends(shield, hit) or [_origin(hit)])


@replacing.APPLICABLE.add("redirect")
@implements("2026-08-07", "614.9")
def destination(game: Game, shield: ContinuousEffect, hit: GameEvent) -> Entity | None:
    named = selectors.present(game, shield.origin, shield.instruction.to or "you")
    return next((entity for entity in named if damage.can_be_damaged(game, entity)), None)


@replacing.REPLACERS.add("redirect")
@implements("2026-08-07", "614.9")
def redirect(game: Game, shield: ContinuousEffect, hit: GameEvent) -> list[GameEvent]:
    recipient, amount = destination(game, shield, hit) or hit.subject, absorb(game, shield, hit)
    game.say("redirected", subject=recipient, amount=amount)
    if hit.player.range is None or source_can_reach(game, hit, recipient):
        return [replace(hit, subject=recipient, amount=amount), *_less(hit, amount)]
    return _less(hit, amount)


@implements("2004-draft", "601.8a")
@implements("2008-02-01", "601.14", "601.14a")
@implements("2011-09-30", "801.15", "801.15a")
@implements("2026-08-07", "801.13", "801.13a")
def source_can_reach(game: Game, hit: GameEvent, recipient: Entity) -> bool:
    reached = influence.reaches(game, hit.player, recipient)
    if not reached:
        game.say("out-of-range", player=hit.player, subjects=[recipient])
    return reached
