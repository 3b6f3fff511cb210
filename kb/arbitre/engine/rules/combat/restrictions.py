"""The effects that forbid, demand or put a price on attacks and blocks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.game import Game, Trace
from arbitre.engine.model.state import ContinuousEffect, Entity, GameObject, StackItem
from arbitre.engine.rules.combat.declarations import Limit, Pair, Pairs, Requirement
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, selectors
from arbitre.engine.rules.stack import costs, effects

effects.RULE_CHANGES |= {"restrict", "not_alone", "at_most", "require", "tax", "permit"}
"""In each, `what` is the deed, and `to` says whom it is done to, if that matters."""


def on(game: Game, verb: str, what: str, entity: Entity) -> list[ContinuousEffect]:
    """Format 1 took these for keywords, so it cites no rule for looking them up."""
    viewer = game.onlooker(trace=Trace(layering=game.trace.layering)) if game.format_1 else game
    found = [e for e in continuous.in_force(viewer, verb) if e.instruction.what == what]
    return [effect for effect in found if continuous.applies_to(viewer, effect, entity)]


def is_toward(game: Game, effect: ContinuousEffect, subject: Entity, other: Entity) -> bool:
    """Its words call the subject `each`."""
    whom = effect.instruction.to
    return whom is None or selectors.matches(
        game, replace(effect.origin, each=subject), whom, other
    )


def between(game: Game, verb: str, what: str, one: Entity, other: Entity) -> list[ContinuousEffect]:
    return [effect for effect in on(game, verb, what, one) if is_toward(game, effect, one, other)]


def amount_of(game: Game, effect: ContinuousEffect) -> int:
    return amounts.value(game, effect.origin, effect.instruction.amount)


def pairs_of(pairs: Iterable[Pair], entity: Entity, place: int = 0) -> Pairs:
    return frozenset(pair for pair in pairs if pair[place] is entity)


def allowed(
    game: Game, what: str, pairs: Iterable[Pair], check: Callable[..., object]
) -> list[Pair]:
    """Those that no restriction forbids, less any that nobody can be made to pay for."""
    found = []
    for pair in pairs:
        with suppress(Illegal):
            check(*pair)
            found += [pair] * (not between(game, "tax", what, *pair))
    return found


def limits(game: Game, what: str, pairs: Sequence[Pair]) -> list[Limit]:
    """Those on how many creatures attack, or block."""
    found, everyone = [], frozenset(pairs)
    for creature in dict.fromkeys(each for each, _ in pairs):
        for effect in on(game, "not_alone", what, creature):
            refusal = game.illegal("not-alone", subject=creature)
            if others := effect.instruction.amount:
                refusal = game.illegal("too-few-others", subject=creature, amount=others)
            least = 1 + (amount_of(game, effect) if others else 1)
            found.append(Limit(pairs_of(pairs, creature), everyone, refusal, least))
    for effect in continuous.in_force(game, "at_most"):
        if effect.instruction.what == what:
            near = (pair for pair in pairs if continuous.applies_to(game, effect, pair[0]))
            counted = frozenset(pair for pair in near if is_toward(game, effect, *pair))
            most = amount_of(game, effect)
            refusal = game.illegal("too-many-creatures", other=effect.origin, amount=most)
            found.append(Limit(counted, counted, refusal, most=most))
    return found


def requirements(
    game: Game, what: str, subject: GameObject, pairs: Iterable[Pair], place: int = 0
) -> list[Requirement]:
    """Those that it attack, block or, in the second place of a pair, be blocked."""
    own = pairs_of(pairs, subject, place)
    return [
        Requirement(subject, frozenset(p for p in own if is_toward(game, e, subject, p[1 - place])))
        for e in on(game, "require", what, subject)
    ]


@implements("2026-08-07", "508.1h", "508.1i", "508.1j", "509.1d", "509.1e", "509.1f")
def pay_costs(game: Game, what: str, pairs: Iterable[Pair]) -> None:
    """Each creature is charged once by each effect, and the total is set before any is paid."""
    due = {(p[0], e.key): e for p in pairs for e in between(game, "tax", what, *p)}
    for player in dict.fromkeys(creature.controller for creature, _ in due):
        game.because(
            *("508.1h", "508.1i", "508.1j") if what == "attack" else ("509.1d", "509.1e", "509.1f")
        )
        own = [(creature, e) for (creature, _), e in due.items() if creature.controller is player]
        total = [part for _, effect in own for part in effect.instruction.cost]
        for creature, effect in own:
            game.explain("combat-cost", subject=creature, other=effect.origin, player=player)
        costs.pay(game, StackItem(own[0][0], player), costs.in_order(total, what))
