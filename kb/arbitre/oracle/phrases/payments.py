"""What a player may pay, or must do to avoid an effect."""

from __future__ import annotations

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Selector, parts_of
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal
from arbitre.oracle.meanings import Effects, X, done_by, is_player, is_several, joined, swapped
from arbitre.oracle.phrases.clauses import Change, proviso
from arbitre.oracle.phrases.sentences import ATTEMPTED

_price = listing(
    c.mana.map(lambda mana: Effect("pay_mana", amount=X if "{X}" in mana else None, what=mana))
    | (c.number << literal("life")).map(lambda count: Effect("pay_life", amount=count))
)
_payment = after("pay(s)", _price).map(tuple)


def _either(options: list[Effects]) -> Effects | None:
    verbs = {each.verb for each in joined(options)}
    if not verbs <= {"pay_mana", "pay_life", "mill", *ATTEMPTED}:
        return None
    if not options[1:]:
        return options[0]
    is_simple = all(len(each) == 1 for each in options)
    return (Effect("one_of", player="doer", then=joined(options)),) if is_simple else None


@c.action.phrase("may", _payment)
def may_pay(cost: Effects) -> Effects:
    return (Effect("may", player="doer", cost=cost),)


@c.action.phrase("may", _payment, "and", c.action)
def may_pay_and_do(price: Effects, more: Effects) -> Effects:
    """It is one cost, paid whole or not at all."""
    return may_pay(price + more)


@c.action.phrase("may", _payment | c.action, "or", _payment | c.action)
def may_do_either(one: Effects, other: Effects) -> Effects | None:
    either = None if any("{X}" in e.what for e in one + other) else _either([one, other])
    return either and (Effect("may", player="doer", then=either),)


@proviso.phrase("unless", c.party, listing(_payment | c.action, "or"))
def unless_paid(who: Selector, options: list[Effects]) -> Change | None:
    """The cost's words call the payer `you`."""
    who, cost = "?player" if who == "?them" else who, _either(options)
    if cost is None or not is_player(who) or is_several(who):
        return None
    if who != "you" and any(_speaks_of_you(each) for each in joined(options)):
        return None
    paid = done_by("you", cost if who == "you" else swapped(cost, "?player", "you"))

    def change(effects: Effects) -> Effects | None:
        parties = (each for effect in effects for each in (effect.subject, effect.player))
        payers = next((each for each in parties if is_player(each) and is_several(each)), None)
        if payers is None or who != "?player":
            return (Effect("unless_pays", who, cost=paid, then=effects),)
        if effects[0].verb == "for_each":
            return None
        own = swapped(swapped(effects, payers, "each"), "affected", "each")
        return (
            Effect("for_each", payers, then=(Effect("unless_pays", "each", cost=paid, then=own),)),
        )

    return change


def _speaks_of_you(effect: Effect) -> bool:
    return "you" in parts_of((effect.subject, effect.amount), ("by",))
