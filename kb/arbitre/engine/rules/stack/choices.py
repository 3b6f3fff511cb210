"""Effects that put a choice to a player."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Filter, Pick, Result, parts_of
from arbitre.engine.model.state import GameEvent, Player, StackItem
from arbitre.engine.rules.events import bans, life
from arbitre.engine.rules.objects import (
    amounts,
    characteristics,
    departed,
    influence,
    order,
    selectors,
)
from arbitre.engine.rules.stack import choosers, costs, effects, mana_payment, object_effects

_ON_PERMANENTS = ("tap", "untap", "sacrifice")
_NAMED_OPTIONS = {"tap", "untap", "sacrifice", "discard", "exile"}
_ON_OBJECTS = {"sacrifice", "discard", "exile", "move", "to_library", "reveal", "tap", "destroy"}
_ON_OBJECTS |= {"put_onto_battlefield", "put_counters", "choose"}
"""These cannot be chosen with nothing to do them to."""


@effects.VERBS.add("choose_mode")
@implements("2004-draft", "601.4b")
@implements("2008-02-01", "601.5b")
@implements("2011-09-30", "801.5b")
@implements("2026-08-07", "801.5b")
def choose_mode(game: Game, item: StackItem, effect: Effect) -> None:
    if player := choosers.chooser(game, item, effect.subject):
        mode = game.choose(player, "mode", range(1, len(effect.then) + 1))
        effects.apply(game, item, effect.then[mode - 1])


@effects.VERBS.add("unless_pays")
@implements("2026-08-07", "118.12", "118.12a")
def unless_pays(game: Game, item: StackItem, effect: Effect) -> None:
    for entity in selectors.referred_to(game, item, effect.subject):
        player = selectors.player_of(entity)
        if not player.in_game:
            departed.payer(game, item, player)
        elif not influence.affectable(game, item, [player]) or costs.pays_if_willing(
            game, item, player, effect.cost
        ):
            continue
        outer, item.each = item.each, item.each or entity
        effects.follow(game, item, effect.then)
        item.each = outer


@effects.VERBS.add("choose")
def choose(game: Game, item: StackItem, effect: Effect) -> None:
    """Later instructions speak of what is chosen."""
    selectors.referred_to(game, item, effect.subject)


@effects.VERBS.add("if", "sequence")
def on_condition(game: Game, item: StackItem, effect: Effect) -> None:
    holds = amounts.holds(game, item, effect.condition)
    follow = replace_own_effect if holds and "instead" in effect.words else effects.follow
    follow(game, item, effect.then if holds else effect.otherwise)


@implements("2026-08-07", "614.15", "616.1a")
def replace_own_effect(game: Game, item: StackItem, instead: Sequence[Effect]) -> bool:
    """It is settled before any event is proposed, so before any other replacement."""
    game.say("replaces-itself", subject=item)
    return effects.follow(game, item, instead)


@effects.VERBS.add("may")
def optionally(game: Game, item: StackItem, effect: Effect) -> None:
    """Its cost is what `if you do` asks about. With `must`, the player has no choice."""
    for player in game.players if effect.otherwise else ():
        if not player.in_game and player in selectors.referred_to(game, item, effect.player):
            _without_them(game, item, effect, player)
    for player in selectors.players(game, item, effect.player):
        if effect.cost:
            does = pays_on_resolution(game, item, effect, player)
        else:
            does = agrees(game, item, effect, player)
        effects.follow(game, item, effect.then if does else effect.otherwise)


def _without_them(game: Game, item: StackItem, effect: Effect, player: Player) -> None:
    """A player who has left pays nothing, and someone else makes any other choice of theirs."""
    if effect.cost:
        departed.payer(game, item, player)
    does = not effect.cost and _asks(game, departed.another_chooser(game, item, player))
    effects.follow(game, item, effect.then if does else effect.otherwise)


@implements("2026-08-07", "118.12", "118.3c")
def pays_on_resolution(game: Game, item: StackItem, effect: Effect, player: Player) -> bool:
    """Whether the player begins to, whatever comes of it. Nobody has to activate mana abilities."""
    cost, must = effect.cost, "must" in effect.words
    game.because("118.12")
    if must and all(mana_payment.is_in_pool(game, item, part) for part in cost):
        costs.pay(game, item, cost)
        return True
    if is_a_payment(effect):
        game.because("118.12", *["118.3c"] * (must and cost[0].verb == "pay_mana"))
        return costs.pays_if_willing(game, item, player, cost)
    does = agrees(game, item, effect, player)
    effects.follow(game, item, cost if does or (must and effect.then) else ())
    return does


def is_a_payment(option: Effect) -> bool:
    return any(part.verb in ("pay_mana", "pay_life", "pay_energy") for part in option.cost)


def agrees(game: Game, item: StackItem, option: Effect, player: Player) -> bool:
    can = is_able(game, item, option.cost or option.then[:1])
    can = can and all(_has_an_effect(game, item, part) for part in option.cost)
    return can and ("must" in option.words or is_willing(game, item, player))


def _has_an_effect(game: Game, item: StackItem, part: Effect) -> bool:
    """A tapped permanent can't be tapped, nor another player's be sacrificed."""
    is_to_choose = isinstance(part.subject, Pick) and part.subject.slot not in item.picks
    if is_to_choose or isinstance(part.subject, Filter) or part.verb not in _ON_PERMANENTS:
        return True
    permanents = selectors.permanents(game, item, part.subject)
    if part.verb == "sacrifice":
        players = selectors.players(game, item, part.player)
        return any(obj.controller in players for obj in permanents)
    return any(obj.tapped == (part.verb == "untap") for obj in permanents)


def is_willing(game: Game, item: StackItem, player: Player) -> bool:
    is_triggered = item.ability is not None and item.ability.kind == "triggered"
    return (asks_as_it_resolves if is_triggered else _asks)(game, player)


def _asks(game: Game, player: Player) -> bool:
    return game.choose(player, "may", ["yes", "no"]) == "yes"


@implements("2026-08-07", "603.5")
def asks_as_it_resolves(game: Game, player: Player) -> bool:
    """The ability went on the stack whatever its controller meant to do."""
    return _asks(game, player)


@implements("2026-08-07", "608.2d")
def is_able(game: Game, item: StackItem, actions: Sequence[Effect]) -> bool:
    """A later action may be done to what an earlier one chooses, and is not judged before."""
    chosen = set[object]()
    for action in actions:
        picks = {part for part in parts_of(action) if isinstance(part, Pick | Result)}
        is_judged = action.verb in costs.PAYABLE or action.verb in _ON_OBJECTS
        is_open = isinstance(action.subject, Filter) and action.subject.among is None
        is_judged &= not is_open and chosen.isdisjoint(picks)
        if is_judged and not costs.can_pay(game, item, [action]):
            game.explain("cannot-choose", subject=item)
            return False
        chosen |= {*picks, Result(action.slot)}
    return True


@costs.PAYABLE.add("draw")
@implements("2026-08-07", "121.2b", "121.3", "121.3a")
def can_draw(game: Game, item: StackItem, effect: Effect) -> bool:
    """An empty library is no obstacle, but an effect that forbids any one of the draws is."""
    for player in selectors.players(game, item, effect.subject):
        count = amounts.value(game, item, effect.amount, player)
        draw = GameEvent("draw", player, player, amount=1)
        game.because("121.3" if player is item.controller else "121.3a", *["121.2b"] * (count > 1))
        for so_far in range(count):
            if bans.is_forbidden(game.onlooker(history=game.history + (draw,) * so_far), draw):
                game.say("cannot-draw", player=player, amount=count)
                return False
    return True


@costs.PAYABLE.add("one_of")
def can_do_one(game: Game, item: StackItem, effect: Effect) -> bool:
    return any(is_able(game.onlooker(), item, [option]) for option in effect.then)


@effects.VERBS.add("one_of")
def do_one(game: Game, item: StackItem, effect: Effect) -> None:
    """The options go by their verbs if those differ, and otherwise by number."""
    by_verb = len({option.verb for option in effect.then} & _NAMED_OPTIONS) == len(effect.then)
    options: dict[str | int, Effect] = {
        f"to-{option.verb}" if by_verb else place: option
        for place, option in enumerate(effect.then, 1)
        if is_able(game.onlooker(), item, [option])
    }
    for player in selectors.players(game, item, effect.player) if options else ():
        effects.apply(game, item, options[game.choose(player, "option", list(options))])


@effects.VERBS.add("note_amount")
def note_amount(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """Later instructions find it as they would the amount of an event."""
    amount = amounts.value(game, item, effect.amount)
    return [GameEvent("noted", item.controller, item.controller, amount=amount)]


@effects.VERBS.add("sacrifice_a_creature")
@implements("2004-draft", "103.4", "413.2d")
@implements("2008-02-01", "103.4")
@implements("2011-09-30", "101.4")
@implements("2026-08-07", "101.4")
def each_sacrifices(game: Game, item: StackItem, effect: Effect) -> None:
    """A player who is named sacrifices a creature. A permanent that is named is sacrificed."""
    named = selectors.affected(game, item, effect.subject)
    chosen = [o for o in game.battlefield() if o in named and o.controller is item.controller]
    for player in order.apnap(game, game.current.player):
        own = [
            obj for obj in characteristics.permanents(game, "creature") if obj.controller is player
        ]
        if player in named and own:
            chosen.append(game.choose(player, "sacrifice", own))
    object_effects.sacrifice(game, item, list(dict.fromkeys(chosen)))


@effects.VERBS.add("may_pay_life")
@implements("2026-08-07", "119.4")
def each_may_pay(game: Game, item: StackItem, effect: Effect) -> None:
    players = selectors.players(game, item, effect.subject)
    payments = {player: game.choose(player, "amount", range(1000)) for player in players}
    life.limit_payments(game, payments)
    for player, amount in payments.items():
        life.pay(game, player, amount)
