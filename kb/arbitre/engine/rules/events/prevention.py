"""Effects that prevent or redirect damage."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import answers, holds, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import ContinuousEffect, Entity, Hit, StackItem
from arbitre.engine.rules.events import damage
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, influence, selectors


@implements("2026-08-07", "615.7", "615.11")
def shield_each(game: Game, item: StackItem, effect: Effect) -> list[ContinuousEffect]:
    subjects = selectors.affected(game, item, effect.subject)
    return [continuous.create(game, item, effect, [subject]) for subject in subjects]


@instead_of(damage.in_order)
def in_chosen_order(game: Game, hits: list[Hit]) -> list[Hit]:
    """Damage dealt at one time, with that which a shield is to meet coming first."""
    for shield in continuous.in_force(game, "prevent", "redirect"):
        met = [hit for hit in hits if hit.recipient in (shield.subjects or ())]
        if shield.amount and met[1:] and shield.amount < sum(hit.amount for hit in met):
            hits = list(dict.fromkeys([*choose_damage(game, met, shield.amount), *hits]))
    return hits


@implements("2026-08-07", "615.7")
def choose_damage(game: Game, hits: list[Hit], amount: int) -> list[Hit]:
    left, chosen = {hit.source: hit for hit in hits}, list[Hit]()
    while sum(hit.amount for hit in chosen) < amount and len(left) > 1:
        chooser = selectors.player_of(hits[0].recipient)
        chosen.append(left.pop(game.choose(chooser, "source", list(left))))
    return chosen


@instead_of(damage.as_modified)
def past_shields(game: Game, hit: Hit) -> Hit:
    shields = [e for e in continuous.in_force(game, "prevent", "redirect") if _covers(game, e, hit)]
    return modify(game, hit, shields) if shields else hit


@implements("2004-draft", "419.9a")
@implements("2026-08-07", "615.1", "615.6", "616.1")
def modify(game: Game, hit: Hit, shields: list[ContinuousEffect]) -> Hit:
    earlier = list(game.trace.applied)
    # Redirected damage may use up a shield that this damage has yet to meet.
    while (shields := [shield for shield in shields if shield.amount != 0]) and hit.amount:
        shield = shields[0]
        if len(shields) > 1:
            game.because("616.1")
            chooser = selectors.player_of(hit.recipient)
            item = game.choose(chooser, "shield", [shield.origin for shield in shields])
            shield = next(shield for shield in shields if shield.origin is item)
        shields.remove(shield)
        game.trace.applied.append(_identity(game, shield))
        amount = absorb(game, shield, hit)
        if shield.instruction.verb == "redirect":
            amount = redirect(game, shield, replace(hit, amount=amount))
        else:
            game.because("615.1", "615.6")
            game.say("prevented", subject=hit.recipient, amount=amount)
        hit = replace(hit, amount=hit.amount - amount)
    game.trace.applied = earlier
    return hit


def _identity(game: Game, shield: ContinuousEffect) -> Effect | ContinuousEffect:
    """A static ability's shield is made afresh each time that it is looked for."""
    return shield if shield in game.continuous_effects else shield.instruction


@implements("2026-08-07", "614.5")
def has_applied(game: Game, shield: ContinuousEffect) -> bool:
    return any(used is _identity(game, shield) for used in game.trace.applied)


@implements("2026-08-07", "615.7", "615.10")
def absorb(game: Game, shield: ContinuousEffect, hit: Hit) -> int:
    if shield.instruction.amount is None:
        return hit.amount
    if shield.amount is None:
        each_time = amounts.value(game, shield.origin, shield.instruction, hit.recipient)
        return min(hit.amount, max(0, each_time))
    amount = min(hit.amount, shield.amount)
    shield.amount -= amount
    if not shield.amount:
        game.end_effect(shield)
    return amount


def _covers(game: Game, shield: ContinuousEffect, hit: Hit) -> bool:
    effect, item = shield.instruction, shield.origin
    if has_applied(game, shield) or (effect.combat and not hit.combat):
        return False
    if effect.verb == "redirect" and not destination(game, shield):
        return False
    if effect.source and not selectors.matches(game, item, effect.source, _origin(hit)):
        return False
    if shield.subjects is not None:
        matched = hit.recipient in shield.subjects
    else:
        matched = selectors.matches(game, item, effect.subject, hit.recipient)
    return matched and (item.controller.range is None or within_range(game, shield, hit))


def _origin(hit: Hit) -> Entity:
    return hit.source or hit.controller


def _all_in_range(game: Game, shield: ContinuousEffect, ends: list[Entity]) -> bool:
    reached = all(influence.item_reaches(game, shield.origin, end) for end in ends)
    if not reached:
        game.say("shield-out-of-range", player=shield.origin.controller)
    return reached


def _named_ends(shield: ContinuousEffect, hit: Hit) -> list[Entity]:
    ends = [_origin(hit)] if shield.instruction.source else []
    return ends if shield.instruction.subject == "anything" else [*ends, hit.recipient]


@question
def within_range(game: Game, shield: ContinuousEffect, hit: Hit) -> bool:
    raise Undetermined("prevention-with-range")


@answers(within_range)
@implements("2008-02-01", "601.14b")
@implements("2011-09-30", "801.15b")
@implements("2026-08-07", "801.13b")
def named_ends_or_both(game: Game, shield: ContinuousEffect, hit: Hit) -> bool:
    return _all_in_range(game, shield, _named_ends(shield, hit) or [_origin(hit), hit.recipient])


@answers(within_range)
@holds("2005-08-01", "2005-10-01")
@implements("2005-08-01", "601.14b")
def named_ends_only(game: Game, shield: ContinuousEffect, hit: Hit) -> bool:
    if not _named_ends(shield, hit):
        raise Undetermined("prevention-with-range")
    return _all_in_range(game, shield, _named_ends(shield, hit))


@answers(within_range)
@implements("2004-draft", "601.1b~2")
def named_ends_or_source(game: Game, shield: ContinuousEffect, hit: Hit) -> bool:
    return _all_in_range(game, shield, _named_ends(shield, hit) or [_origin(hit)])


@implements("2026-08-07", "614.9")
def destination(game: Game, shield: ContinuousEffect) -> Entity | None:
    named = selectors.present(game, shield.origin, shield.instruction.to or "you")
    return next((entity for entity in named if damage.can_be_damaged(game, entity)), None)


@implements("2026-08-07", "614.9")
def redirect(game: Game, shield: ContinuousEffect, hit: Hit) -> int:
    recipient = destination(game, shield) or hit.recipient
    game.say("redirected", subject=recipient, amount=hit.amount)
    if hit.controller.range is None or source_can_reach(game, hit, recipient):
        damage.deal(game, replace(hit, recipient=recipient))
    return hit.amount


@implements("2004-draft", "601.8a")
@implements("2008-02-01", "601.14", "601.14a")
@implements("2011-09-30", "801.15", "801.15a")
@implements("2026-08-07", "801.13", "801.13a")
def source_can_reach(game: Game, hit: Hit, recipient: Entity) -> bool:
    reached = influence.reaches(game, hit.controller, recipient)
    if not reached:
        game.say("out-of-range", player=hit.controller, subjects=[recipient])
    return reached
