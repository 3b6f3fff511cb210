"""Paying part of a spell's total cost by tapping permanents or exiling cards."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.mana_symbols import GENERIC, MANA_TYPES, Symbols, symbols, written
from arbitre.engine.model.phrases import Pick
from arbitre.engine.model.state import GameObject, StackItem
from arbitre.engine.rules.objects import characteristics, object_abilities, picking, selectors
from arbitre.engine.rules.stack import costs, effects

_SLOT = -2


def settle(game: Game, item: StackItem, mana: Effect) -> Effect:
    """What is left to pay with mana."""
    abilities = object_abilities.of(game, item.source, "static") if item.source else []
    offered = {e: a for a in abilities for e in a.effects if e.verb == "rather_than_mana"}
    for offer, ability in offered.items():
        left, used = selectors.objects(game, item, offer.subject), list[GameObject]()
        while found := _next(game, item, mana, offer, [obj for obj in left if obj not in used]):
            obj, symbol = found
            object_abilities.cite_keyword(game, replace(item, ability=ability))
            game.say("pays-otherwise", subject=obj, mana=written([symbol]))
            # Until they are all tapped at one time, this keeps it from being counted on for mana.
            obj.tapped, mana = offer.what == "tap", _less(mana, symbol)
            used.append(obj)
        for obj in used:
            obj.tapped = False
        payer = replace(item, picks={_SLOT: [*used]})
        effects.apply(game, payer, Effect(offer.what, Pick("self", _SLOT)))
    return mana


def _less(mana: Effect, paid: str) -> Effect:
    left = list(symbols(mana.what))
    left.remove(paid)
    return replace(mana, what=written(left))


def _next(
    game: Game, item: StackItem, mana: Effect, offer: Effect, among: list[GameObject]
) -> tuple[GameObject, str] | None:
    """Nothing is used unless the player says so, or cannot pay without it."""
    owed, player = symbols(mana.what), item.controller
    uses = {obj: found for obj in among if (found := _pays_for(game, offer, obj, owed))}
    if not uses:
        return None
    options: list[GameObject | str] = [*uses]
    if can_stop := costs.can_pay(game, item, [mana]):
        options.append(picking.NO_MORE)
    elif _needs_all(game, item, mana, len(uses)):
        options = [min(uses, key=lambda obj: (uses[obj] == [GENERIC], len(uses[obj])))]
    chosen = game.choose(player, "rather-than-mana", options, picking.NO_MORE if can_stop else None)
    if isinstance(chosen, str):
        return None
    return chosen, game.choose(player, "symbol", uses[chosen])


def _needs_all(game: Game, item: StackItem, mana: Effect, count: int) -> bool:
    """Whether one fewer would leave more to pay than the player has mana, of whatever type."""
    left = len(symbols(mana.what)) - count + 1
    return left > 0 and not costs.can_pay(game, item, [replace(mana, what=f"{{{left}}}")])


def _pays_for(game: Game, offer: Effect, obj: GameObject, owed: Symbols) -> list[str]:
    """One that can pay for a coloured symbol never does better with a generic one."""
    colors = characteristics.of(game, obj).colors if "colored" in offer.words else frozenset()
    own = [s for s in dict.fromkeys(owed) if colors & {MANA_TYPES.get(h) for h in s.split("/")}]
    return own or [GENERIC] * (GENERIC in owed)
