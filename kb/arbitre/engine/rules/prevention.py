"""Effects that prevent or redirect damage."""

from dataclasses import replace

from arbitre.engine.citations import answers, implements, question
from arbitre.engine.events import Undetermined
from arbitre.engine.game import Game
from arbitre.engine.rules import continuous, damage, influence, selectors
from arbitre.engine.state import Entity, Hit, Lasting


@implements("2004-draft", "419.9a")
@implements("2026-08-07", "615.1", "615.6", "616.1")
def modify(game: Game, hit: Hit) -> Hit:
    shields = [e for e in continuous.in_force(game, "prevent", "redirect") if _covers(game, e, hit)]
    while shields and hit.amount:
        shield = shields[0]
        if len(shields) > 1:
            chooser = selectors.player_of(hit.recipient)
            play = game.choose(chooser, "shield", [shield.play for shield in shields])
            shield = next(shield for shield in shields if shield.play is play)
        shields.remove(shield)
        amount = absorb(game, shield, hit.amount)
        if shield.effect.verb == "redirect":
            amount = redirect(game, shield, replace(hit, amount=amount))
        else:
            game.say("prevented", subject=hit.recipient, amount=amount)
        hit = replace(hit, amount=hit.amount - amount)
    return hit


@implements("2026-08-07", "615.7", "615.10")
def absorb(game: Game, shield: Lasting, amount: int) -> int:
    if shield.amount is None:
        each_time = shield.effect.amount
        return min(amount, each_time) if isinstance(each_time, int) else amount
    amount = min(amount, shield.amount)
    shield.amount -= amount
    if not shield.amount:
        game.lasting.remove(shield)
    return amount


def _covers(game: Game, shield: Lasting, hit: Hit) -> bool:
    effect, play = shield.effect, shield.play
    if effect in game.trace.redirecting or (effect.combat and not hit.combat):
        return False
    if effect.source and not selectors.matches(game, play, effect.source, _origin(hit)):
        return False
    if shield.subjects is not None:
        matched = hit.recipient in shield.subjects
    else:
        matched = selectors.matches(game, play, effect.subject, hit.recipient)
    return matched and (play.controller.range is None or within_range(game, shield, hit))


def _origin(hit: Hit) -> Entity:
    return hit.source or hit.controller


def _all_in_range(game: Game, shield: Lasting, ends: list[Entity]) -> bool:
    reached = all(influence.play_reaches(game, shield.play, end) for end in ends)
    if not reached:
        game.say("shield-out-of-range", player=shield.play.controller)
    return reached


def _named_ends(shield: Lasting, hit: Hit) -> list[Entity]:
    ends = [_origin(hit)] if shield.effect.source else []
    return ends if shield.effect.subject == "anything" else [*ends, hit.recipient]


@question
def within_range(game: Game, shield: Lasting, hit: Hit) -> bool:
    raise Undetermined("prevention-with-range")


@answers(within_range)
@implements("2008-02-01", "601.14b")
@implements("2011-09-30", "801.15b")
@implements("2026-08-07", "801.13b")
def named_ends_or_both(game: Game, shield: Lasting, hit: Hit) -> bool:
    return _all_in_range(game, shield, _named_ends(shield, hit) or [_origin(hit), hit.recipient])


@answers(within_range)
@implements("2004-draft", "601.1b~2")
def named_ends_or_source(game: Game, shield: Lasting, hit: Hit) -> bool:
    return _all_in_range(game, shield, _named_ends(shield, hit) or [_origin(hit)])


@implements("2026-08-07", "614.9")
def redirect(game: Game, shield: Lasting, hit: Hit) -> int:
    found = selectors.present(game, shield.play, shield.effect.to or "you")
    if not found:
        return 0
    game.say("redirected", subject=found[0], amount=hit.amount)
    if hit.controller.range is None or source_can_reach(game, hit, found[0]):
        # Otherwise two effects could send the same damage back and forth for ever.
        game.trace.redirecting.append(shield.effect)
        damage.deal(game, replace(hit, recipient=found[0]))
        game.trace.redirecting.pop()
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
