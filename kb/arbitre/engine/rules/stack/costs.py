"""Paying costs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry
from arbitre.engine.model.mana_symbols import Symbols, symbols
from arbitre.engine.model.phrases import ALL, Filter, Pick, Related, Several, parts_of
from arbitre.engine.model.state import GameObject, Player, StackItem
from arbitre.engine.rules.events import counters, happening, life, tapping
from arbitre.engine.rules.objects import (
    amounts,
    characteristics,
    picking,
    selectors,
    summoning_sickness,
)
from arbitre.engine.rules.stack import effects, variables

PAYABLE: Registry[Callable[[Game, StackItem, Effect], bool]] = Registry()
"""By verb. Any other cost can be paid if there are enough objects for it to act on."""


AUTOMATIC = "chosen-for-mana"
"""In the history, a source that paid for something when another might have."""
_REFUSE_BY_THEMSELVES = ("tap_symbol", "loyalty_symbol", "pay_life", "pay_mana")


def can_pay(game: Game, item: StackItem, cost: Sequence[Effect]) -> bool:
    return all(PAYABLE.get(part.verb, _has_enough)(game, item, part) for part in cost)


def _has_enough(game: Game, item: StackItem, part: Effect) -> bool:
    match subject := part.subject:
        case Several(parts=parts):
            return all(_has_enough(game, item, replace(part, subject=each)) for each in parts)
        case Pick() if subject.least == ALL:
            return bool(selectors.present(game, item, subject.options))
        case Pick() if subject.slot not in item.picks:
            least = amounts.value(game, item, subject.least)
            is_short = len(picking.options(game, item, subject)) < least
            if is_short and item.controller.hand and "hand" in parts_of(subject):
                raise game.undetermined("unnamed-hand-cost", player=item.controller)
            return not is_short
        case Pick() if not subject.targeted:
            chosen = selectors.present(game, item, subject)
            return len(chosen) >= min(amounts.value(game, item, subject.least), 1)
        case Related(kind="top"):
            return len(selectors.present(game, item, subject)) >= amounts.value(
                game, item, subject.amount
            )
        case Filter(among=None):
            return True
    named = selectors.present(game, item, subject)
    if part.verb == "sacrifice" and not game.format_1:
        payers = selectors.referred_to(game, item, part.player)
        return any(selectors.player_of(each) in payers for each in named)
    return bool(named)


def pay(game: Game, item: StackItem, cost: Sequence[Effect]) -> None:
    """The item's controller pays. A payment that a resolution asks for is part of its effect."""
    item.is_paying = game.trace.resolving is None
    for part in cost:
        if part.verb not in _REFUSE_BY_THEMSELVES:
            require_resources(game, item, part)
        _choose_apart(game, item, part)
        effects.apply(game, item, part)
    item.is_paying = False


def _choose_apart(game: Game, item: StackItem, part: Effect) -> None:
    """Each thing that a cost lists is paid with another object."""
    listed = part.subject.parts if isinstance(part.subject, Several) else ()
    for place, each in enumerate(listed):
        if isinstance(each, Pick):
            another = picking.apart_from(each, listed[:place])
            require_resources(game, item, replace(part, subject=another))
            selectors.referred_to(game, item, another)


@implements("2026-08-07", "118.3")
def require_resources(game: Game, item: StackItem, part: Effect) -> None:
    if not can_pay(game, item, [part]):
        raise game.illegal("cannot-pay-cost", player=item.controller, subject=item)


def mana_of(game: Game, item: StackItem, part: Effect) -> Symbols:
    """Its `amount`, if it has one, is the value that the text gives to X."""
    x = amounts.value(game, item, part.amount or variables.X) if "{X}" in part.what else 0
    return symbols(part.what, max(0, x))


def apart_from_mana(cost: Sequence[Effect]) -> tuple[Effect, ...]:
    return tuple(part for part in cost if part.verb != "pay_mana")


def in_order(cost: Sequence[Effect], purpose: str) -> list[Effect]:
    """Mana comes first, since its sources may be sacrificed next. It knows what else is owed."""
    mana = "".join(part.what for part in cost if part.verb == "pay_mana")
    rest = apart_from_mana(cost)
    return [Effect("pay_mana", what=mana, words=(purpose,), cost=rest), *rest]


def pays_if_willing(
    game: Game, item: StackItem, player: Player, cost: Sequence[Effect], usual: str = "no"
) -> bool:
    """The cost's words call this player `you`."""
    payer = replace(item, controller=player)
    # Format 1 asks even a player who cannot pay.
    if not game.format_1 and not can_pay(game, payer, cost):
        game.explain_under(require_resources, "unable-to-pay", player=player, subject=item)
        return False
    if is_willing := game.choose(player, "pay", ["no", "yes"], usual) == "yes":
        if variables.has_x(cost) and item.x is None:
            item.x = payer.x = variables.on_resolution(game, payer)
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


@PAYABLE.add("tap_symbol", "untap_symbol")
def can_be_turned(game: Game, item: StackItem, part: Effect) -> bool:
    must_be_tapped = part.verb == "untap_symbol"
    return any(obj.tapped == must_be_tapped for obj in selectors.permanents(game, item, "self"))


@effects.VERBS.add("tap_symbol")
@implements("2026-08-07", "107.5")
def tap_as_cost(game: Game, item: StackItem, part: Effect) -> None:
    for source in selectors.any_of(game, item, "self"):
        if source.tapped and any(e.kind == AUTOMATIC and e.subject is source for e in game.history):
            raise game.undetermined("tapped-for-mana", subject=source)
        if source.tapped:
            raise game.illegal("tapped", subject=source)
        require_settled(game, source)
        happening.perform(game, tapping.events("tap", [source]))


@effects.VERBS.add("untap_symbol")
@implements("2026-08-07", "107.6")
def untap_as_cost(game: Game, item: StackItem, part: Effect) -> None:
    for source in selectors.permanents(game, item, "self"):
        require_settled(game, source)
        happening.perform(game, tapping.events("untap", [source]))


@beyond_format_1
@implements("2026-08-07", "602.5a")
def require_settled(game: Game, source: GameObject) -> bool:
    if is_creature := characteristics.is_a(game, source, "creature"):
        summoning_sickness.require_settled(game, source)
    return is_creature


@PAYABLE.add("pay_energy")
def has_the_energy(game: Game, item: StackItem, part: Effect) -> bool:
    return item.controller.counters.get("energy", 0) >= amounts.value(game, item, part.amount)


@effects.VERBS.add("pay_energy")
@implements("2026-08-07", "107.14")
def pay_energy(game: Game, item: StackItem, part: Effect) -> None:
    player = item.controller
    amount = amounts.value(game, item, part.amount)
    game.say("pays-energy", player=player, amount=amount)
    counters.remove(game, player, "energy", amount, player)
