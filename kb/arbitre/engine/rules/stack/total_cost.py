"""How the total cost of a spell or an ability is worked out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.mana_symbols import GENERIC, Symbols, symbols, written
from arbitre.engine.model.state import ContinuousEffect, GameEvent, StackItem
from arbitre.engine.rules.events import patterns
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, object_abilities
from arbitre.engine.rules.stack import costs, effects, loyalty

effects.RULE_CHANGES.update(("cost_more", "cost_less", "cost_at_least"))
"""Each has a pattern for the casting or the activation. It changes the cost `amount` times."""


def changes(game: Game, action: GameEvent, verb: str) -> Iterator[tuple[ContinuousEffect, Symbols]]:
    """An activated ability's reduction of its own cost is written among the parts of that cost."""
    item = action.item
    own = [e for e in item.ability.cost if e.verb == verb] if item and item.ability else []
    for effect in (
        *(ContinuousEffect(e, item, 0) for e in own if item),
        *continuous.in_force(game, verb),
    ):
        if effect.origin is item or patterns.concerns(game, effect, action):
            # A spell's own ability may speak of what is chosen for the spell's costs.
            is_own = action.item and effect.origin.source is action.subject
            origin = replace(
                action.item if action.item and is_own else effect.origin, events=(action,)
            )
            times = amounts.value(game, origin, effect.instruction.amount, action.subject)
            if times > 0:
                object_abilities.cite_keyword(game, effect.origin)
                yield effect, mana_named(game, effect) * times


@hook
def mana_named(game: Game, change: ContinuousEffect) -> Symbols:
    return symbols(change.instruction.what)


@hook
def increase_by_rule(game: Game, action: GameEvent) -> Symbols:
    """Any that a variant makes, and explains, for this `cast` or `activate` event."""
    return ()


@implements("2026-08-07", "601.2f", "118.7", "118.9d")
def determine(
    game: Game, item: StackItem, action: GameEvent, cost: Sequence[Effect]
) -> list[Effect]:
    """`cost` is the mana cost or the alternative cost, with the additional costs."""
    game.because("601.2f")
    before = tuple(
        s for part in cost if part.verb == "pay_mana" for s in costs.mana_of(game, item, part)
    )
    mana, rest = before + increase_by_rule(game, action), costs.apart_from_mana(cost)
    rest = tuple(part for part in rest if part.verb != "cost_less")
    for effect, more in changes(game, action, "cost_more"):
        mana, rest = mana + more, rest + effect.instruction.cost
        game.say("costs-more" if more else "costs-extra", other=effect.origin, mana=written(more))
    for effect, less in _in_chosen_order(game, item, dict(changes(game, action, "cost_less"))):
        game.because("601.2f", "118.7")
        game.say("costs-less", other=effect.origin, mana=written(less))
        mana = reduced(game, mana, less, effect.instruction.words)
    for effect, least in changes(game, action, "cost_at_least"):
        _require_settled(game, mana, "/P", "2/")
        if len(mana) < len(least):
            mana += (GENERIC,) * (len(least) - len(mana))
            game.say("costs-at-least", other=effect.origin, mana=written(least))
    if mana != before or set(item.paid) - {"modes"} or item.x:
        is_modified = mana != before or not {"kicker", "additional-cost"}.isdisjoint(item.paid)
        game.because("601.2f", *["118.9d"] * ("instead" in action.tags and is_modified))
        game.say("total-cost", subject=item, mana=written(mana))
    rest = tuple(_locked_in(game, item, part) for part in loyalty.combined(game, rest) or rest)
    return costs.in_order([Effect("pay_mana", what=written(mana)), *rest], action.kind)


def _locked_in(game: Game, item: StackItem, part: Effect) -> Effect:
    """A mana ability may change a life total before the life is paid."""
    if part.verb != "pay_life":
        return part
    return replace(part, amount=amounts.value(game, item, part.amount, item.controller))


def _in_chosen_order(
    game: Game, item: StackItem, reductions: dict[ContinuousEffect, Symbols]
) -> Iterator[tuple[ContinuousEffect, Symbols]]:
    """It matters only if their limits differ. Unasked, the limited come first, which is best."""
    left = sorted(reductions, key=_freedom)
    while left:
        first = left[0]
        if _freedom(first) != _freedom(left[-1]):
            origins = [effect.origin for effect in left]
            chosen = game.choose(item.controller, "reduction", origins, first.origin)
            first = left[origins.index(chosen)]
        left.remove(first)
        yield first, reductions[first]


def _freedom(reduction: ContinuousEffect) -> tuple[bool, bool]:
    words = reduction.instruction.words
    return "leaves-one" not in words, "only-colored" not in words


@implements("2026-08-07", "118.7a", "118.7b", "118.7c", "118.7d")
def reduced(game: Game, mana: Symbols, less: Symbols, how: tuple[str, ...]) -> Symbols:
    left = list(mana)
    for symbol in less[: max(0, len(mana) - 1) if "leaves-one" in how else None]:
        if symbol != GENERIC:
            _require_settled(game, tuple(each for each in left if symbol in each), "/")
        if symbol in left:
            left.remove(symbol)
        elif symbol == GENERIC:
            game.because("118.7a")
            game.explain_once("no-generic-left")
            _require_settled(game, tuple(left), "2/")
        elif GENERIC in left and "only-colored" not in how:
            game.because(
                "118.7b" if symbol not in mana else "118.7d" if symbol == "C" else "118.7c"
            )
            game.say("reduces-generic", mana=written([symbol]))
            left.remove(GENERIC)
    return tuple(left)


def _require_settled(game: Game, mana: Symbols, *marks: str) -> None:
    """A symbol that was not announced, since this change did not apply yet, leaves a doubt."""
    if game.scenario.mana == "paid" and any(mark in symbol for symbol in mana for mark in marks):
        raise game.undetermined("hybrid-cost-changed", mana=written(mana))
