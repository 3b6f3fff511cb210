"""Paying mana, from the pool first and then with mana abilities."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Stop
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.mana_symbols import GENERIC, MANA_TYPES, Symbols, symbols, written
from arbitre.engine.model.phrases import parts_of
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import life
from arbitre.engine.rules.stack import costs, effects, free_mana, mana_sources, mana_spending
from arbitre.engine.rules.stack.mana_plans import Offer, Plan, Search, TooManyWaysError, Unit


class Means(NamedTuple):
    """What a player has with which to make one payment."""

    pool: list[Unit]
    sources: list[list[GameObject]]
    offers: list[Offer]


def means(game: Game, item: StackItem, part: Effect) -> Means:
    unit, player = partial(mana_spending.as_unit, game, item, part), item.controller
    due = {each.verb for each in part.cost if each.subject == "self"}
    sources = mana_sources.groups(game, player)
    for group in sources:
        is_needed = item.source in group and (
            "tap_symbol" in due or (due and _is_sacrificed_for_mana(game, group[0]))
        )
        group.sort(key=lambda obj: obj is item.source)
        del group[len(group) - bool(is_needed) :]
    sources = [group for group in sources if group]
    offers = [
        o for n, each in enumerate(sources) for o in mana_sources.offers(game, n, each[0], unit)
    ]
    return Means(list(filter(None, map(unit, player.mana))), sources, offers)


def _is_sacrificed_for_mana(game: Game, obj: GameObject) -> bool:
    return all("sacrifice" in parts_of(a.cost) for a in mana_sources.abilities_of(game, obj))


def _plan(game: Game, player: Player, cost: Symbols, held: Means) -> Plan | None:
    """With the sources that cost the player least."""
    wanted, counts = _wanted_later(game, player), [len(group) for group in held.sources]
    pays = cache(partial(mana_spending.pays_for, game))
    try:
        for harm in sorted({0, *(offer.harm for offer in held.offers)}):
            search = Search([o for o in held.offers if o.harm <= harm], wanted, pays)
            if (plan := search.plan(cost, held.pool, counts)) is not None:
                return plan
    except TooManyWaysError:
        raise game.undetermined("too-many-payments") from None
    return None


def _wanted_later(game: Game, player: Player) -> Counter[str]:
    """The colours in the costs of the player's other cards."""
    own = [obj for obj in game.objects.values() if obj.controller is player]
    printed = [obj.printed.cost for obj in own if obj.zone in ("hand", "command")]
    abilities = (a for obj in own if obj.zone != "library" for a in obj.printed.abilities)
    printed += [part.what for a in abilities for part in a.cost if part.verb == "pay_mana"]
    return Counter(half for each in symbols("".join(printed)) for half in each.split("/"))


def ways(cost: Symbols) -> Iterator[tuple[Symbols, int]]:
    """Each way to settle the symbols such as {2/W} and {W/P}, with the life that it takes."""
    halves = {
        symbol: ((symbol.removeprefix("2/"),), (GENERIC,) * 2)
        if symbol.startswith("2/")
        else ((symbol.removesuffix("/P"),), ())
        for symbol in cost
        if symbol.startswith("2/") or symbol.endswith("/P")
    }
    settled = (
        sum(way, ()) + ("",) * way.count(())
        for way in product(*(halves.get(s, [(s,)]) for s in cost))
    )
    for way in sorted(dict.fromkeys(settled), key=lambda way: (way.count(""), len(way))):
        yield tuple(filter(None, way)), 2 * way.count("")


def _payable(game: Game, item: StackItem, part: Effect, held: Means) -> Iterator[tuple[Plan, int]]:
    for cost, amount in ways(mana_spending.owed(game, item, part)):
        has_life = costs.can_pay(game, item, [Effect("pay_life", amount=amount)])
        if has_life and (plan := _plan(game, item.controller, cost, held)) is not None:
            yield plan, amount


@costs.PAYABLE.add("pay_mana")
def can_pay(game: Game, item: StackItem, part: Effect) -> bool:
    if game.scenario.mana == "free":
        return True
    held = means(game, item, part)
    return any(_payable(game, item, part, held)) or bool(_doubt(game, item, part, held))


def is_in_pool(game: Game, item: StackItem, part: Effect) -> bool:
    """Whether it is mana that the player already has, with no mana ability to activate."""
    if part.verb != "pay_mana" or game.scenario.mana == "free":
        return False
    return any(_payable(game, item, part, Means(means(game, item, part).pool, [], [])))


@effects.VERBS.add("pay_mana")
def pay(game: Game, item: StackItem, part: Effect) -> None:
    if game.scenario.mana == "free" and "cast" in part.words and item.source and part.what:
        free_mana.offer(game, item, part, item.source)
    if game.scenario.mana == "free" or not mana_spending.owed(game, item, part):
        return
    held = means(game, item, part)
    plans = _payable(game, item, part, held)
    plan, amount = next(plans, None) or _refuse(game, item, part, held)
    for other in plans if "/P" in part.what else ():
        if other[1] > amount:
            if not pays_life_instead(game, item.controller):
                break
            plan, amount = other
    item.could_pay_otherwise = _has_a_choice(plan, held, part)
    _note_choices(game, item.controller, plan, held)
    _follow(game, item, part, plan, held)
    if amount:
        life.pay(game, item.controller, amount)


def _note_choices(game: Game, player: Player, plan: Plan, held: Means) -> None:
    """Remember what was chosen for the player, so that nothing is refused because of it."""
    used = Counter(step.source for step in plan if isinstance(step, Offer))
    has_spare = used.total() < sum(map(len, held.sources)) or len(held.offers) > len(held.sources)
    chosen: list[Entity] = [obj for n, count in used.items() for obj in held.sources[n][:count]]
    chosen = chosen * has_spare + [player] * (len({unit.type for unit in held.pool}) > 1)
    game.history += tuple(GameEvent(costs.AUTOMATIC, each, player) for each in chosen)


def _has_a_choice(plan: Plan, held: Means, part: Effect) -> bool:
    """Whether other types of mana could have been spent. It errs on the side of yes."""
    tapped = [step for step in plan if isinstance(step, Offer)]
    units = [*held.pool, *(unit for offer in held.offers if tapped for unit in offer.yields)]
    if len({unit.type for unit in units}) < 2 or all(s in MANA_TYPES for s in symbols(part.what)):
        return False
    at_hand = len(held.pool) + sum(len(offer.yields) for offer in tapped)
    is_all_used = not tapped or (
        len(held.offers) == len(held.sources) and len(tapped) == sum(map(len, held.sources))
    )
    return not (is_all_used and at_hand == len(plan) - len(tapped))


@implements("2026-08-07", "107.4f")
def pays_life_instead(game: Game, player: Player) -> bool:
    return game.choose(player, "phyrexian", ["no", "yes"], "no") == "yes"


@implements("2026-08-07", "118.3", "107.4c")
def _refuse(game: Game, item: StackItem, part: Effect, held: Means) -> tuple[Plan, int]:
    owed = mana_spending.owed(game, item, part)
    game.because("118.3", *["107.4c"] * ("C" in owed))
    facts = {"player": item.controller, "mana": written(owed)}
    raise _doubt(game, item, part, held) or game.illegal("not-enough-mana", **facts)


def _doubt(game: Game, item: StackItem, part: Effect, held: Means) -> Stop | None:
    """Why a player might pay after all, by a choice that is not made for them."""
    player, cost = item.controller, mana_spending.owed(game, item, part)
    for source, *_ in held.sources:
        for ability in mana_sources.abilities_of(game, source):
            is_usable = costs.can_pay(
                game, StackItem(source, player), costs.apart_from_mana(ability.cost)
            )
            if is_usable and not (
                mana_sources.is_automatic(ability) and mana_sources.is_used_up(ability)
            ):
                return game.undetermined("activate-mana-first", player=player, subject=source)
    has_paid = any(
        event.kind == costs.AUTOMATIC and event.player is player
        for event in (*game.last_turn, *game.history)
    )
    if has_paid and _plan(game, player, (GENERIC,) * len(cost), held) is not None:
        return game.undetermined("paid-otherwise", player=player, mana=written(cost))
    return None


def _follow(game: Game, item: StackItem, part: Effect, plan: Plan, held: Means) -> None:
    units: list[Unit] = []
    for step in plan:
        if isinstance(step, Unit):
            units.append(step)
            continue
        source = held.sources[step.source].pop(0)
        if step.price:
            price = [units.pop() for _ in step.price]
            mana_spending.spend(game, replace(item, source=source), part, price)
        ability = mana_sources.abilities_of(game, source)[step.ability]
        mana_sources.activate(game, source, ability, mana_sources.Planned(step.answers))
    spent = mana_spending.spend(game, item, part, units)
    if "cast" in part.words and item.source:
        item.spent = spent
        for mana in spent:
            mana_spending.affect_the_spell(
                game, mana, item.source, mana_spending.purpose_of(item, part)
            )
