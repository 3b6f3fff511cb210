"""Paying costs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry
from arbitre.engine.model.phrases import Pick
from arbitre.engine.model.state import Player, StackItem
from arbitre.engine.rules.events import happening, life, tapping
from arbitre.engine.rules.objects import (
    amounts,
    characteristics,
    picking,
    selectors,
    summoning_sickness,
)
from arbitre.engine.rules.stack import effects

PAYABLE: Registry[Callable[[Game, StackItem, Effect], bool]] = Registry()
"""By verb. Any other cost can be paid if there are enough objects for it to act on."""


_REFUSE_BY_THEMSELVES = ("tap_symbol", "loyalty_symbol", "pay_life", "pay_mana")


def can_pay(game: Game, item: StackItem, cost: Sequence[Effect]) -> bool:
    return all(PAYABLE.get(part.verb, _has_enough)(game, item, part) for part in cost)


def _has_enough(game: Game, item: StackItem, part: Effect) -> bool:
    if isinstance(part.subject, Pick) and part.subject.slot not in item.picks:
        least = amounts.value(game, item, part.subject.least)
        return len(picking.options(game, item, part.subject)) >= least
    return bool(selectors.present(game, item, part.subject))


def pay(game: Game, item: StackItem, cost: Sequence[Effect]) -> None:
    """The item's controller pays."""
    for part in cost:
        if part.verb not in _REFUSE_BY_THEMSELVES and not can_pay(game, item, [part]):
            raise game.illegal("cannot-pay-cost", player=item.controller, subject=item)
        effects.apply(game, item, part)


def apart_from_mana(cost: Sequence[Effect]) -> tuple[Effect, ...]:
    return tuple(part for part in cost if part.verb != "pay_mana")


def in_order(cost: Sequence[Effect], purpose: str) -> list[Effect]:
    """Mana comes first, since its sources may be sacrificed next. It knows what else is owed."""
    mana = "".join(part.what for part in cost if part.verb == "pay_mana")
    rest = apart_from_mana(cost)
    return [Effect("pay_mana", what=mana, words=(purpose,), cost=rest), *rest]


def pays_if_willing(game: Game, item: StackItem, player: Player, cost: Sequence[Effect]) -> bool:
    """The cost's words call this player `you`."""
    payer = replace(item, controller=player)
    # Format 1 asks even a player who cannot pay.
    if not game.format_1 and not can_pay(game, payer, cost):
        return False
    if is_willing := game.choose(player, "pay", ["no", "yes"], "no") == "yes":
        pay(game, payer, cost)
        item.follows = payer.follows
    return is_willing


@PAYABLE.add("pay_life")
def has_the_life(game: Game, item: StackItem, part: Effect) -> bool:
    player = item.controller
    amount = amounts.value(game, item, part.amount, player)
    return amount <= 0 or (amount <= player.life.total and life.can_lose(game, player))


@effects.VERBS.add("pay_life")
def pay_life(game: Game, item: StackItem, part: Effect) -> None:
    life.pay(game, item.controller, amounts.value(game, item, part.amount, item.controller))


@PAYABLE.add("tap_symbol")
def is_untapped(game: Game, item: StackItem, part: Effect) -> bool:
    return any(not obj.tapped for obj in selectors.permanents(game, item, "self"))


@effects.VERBS.add("tap_symbol")
@implements("2026-08-07", "107.5")
def tap_as_cost(game: Game, item: StackItem, part: Effect) -> None:
    for source in selectors.any_of(game, item, "self"):
        if source.tapped:
            raise game.illegal("tapped", subject=source)
        if characteristics.is_a(game, source, "creature"):
            summoning_sickness.require_settled(game, source)
        happening.perform(game, tapping.events("tap", [source]))
