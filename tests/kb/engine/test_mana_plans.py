"""The search finds a way to pay exactly when trying every order finds one."""

import random
from collections import Counter
from itertools import permutations

from arbitre.engine.rules.stack.mana_plans import Offer, Search, Unit


def fits(unit, symbol):
    return symbol == "1" or unit.type in symbol.split("/")


def leftovers(pool, cost):
    for spent in set(permutations(pool, len(cost))):
        if all(map(fits, spent, cost)):
            yield tuple((Counter(pool) - Counter(spent)).elements())


def can_pay_somehow(cost, pool, offers, used=()):
    return any(True for _ in leftovers(pool, cost)) or any(
        can_pay_somehow(cost, left + offer.yields, offers, (*used, offer.source))
        for offer in offers
        if offer.source not in used
        for left in set(leftovers(pool, offer.price))
    )


def random_offer(chance, source):
    yields = tuple(map(Unit, chance.choices("WUB", k=chance.choice([1, 1, 2]))))
    return Offer(source, 0, (), chance.choice([(), (), ("1",), ("W/U",)]), yields, 0)


def test_a_payment_is_found_if_and_only_if_there_is_one():
    chance, outcomes = random.Random(601), Counter()
    for _ in range(300):
        offers = [random_offer(chance, n) for n in range(3) for _ in range(chance.randint(1, 2))]
        cost = tuple(chance.choices(["1", "1", "W", "U", "U/B"], k=chance.randint(1, 4)))
        pool = tuple(map(Unit, chance.choices("WUB", k=chance.randint(0, 1))))
        plan = Search(offers, Counter(), fits).plan(cost, pool, [1, 1, 1])
        assert (plan is not None) == can_pay_somehow(cost, pool, offers), (cost, pool, offers)
        outcomes[plan is None] += 1
    assert min(outcomes[True], outcomes[False]) > 50
