"""The search for a way to pay a mana cost."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from arbitre.engine.model.mana_symbols import GENERIC, Symbols

MOST_TRIED = 20_000


class Unit(NamedTuple):
    """All that tells one mana from another, for the payment in hand."""

    type: str
    snow: bool = False
    restricted: bool = False


class Offer(NamedTuple):
    """One way to activate one mana ability of a source."""

    source: int
    """The place of its group among the sources."""
    ability: int
    answers: tuple[int, ...]
    price: Symbols
    yields: tuple[Unit, ...]
    harm: int


class Need(NamedTuple):
    symbol: str
    is_price: bool = False
    """It is owed for a mana ability."""


Plan = tuple[Unit | Offer, ...]
"""The mana to spend and the abilities to activate, in order. An ability's price comes before it."""


class TooManyWaysError(Exception):
    """The search was given up."""


class Search:
    """Sources come in groups that are alike. `wanted` is the mana that is worth keeping."""

    def __init__(
        self, offers: Sequence[Offer], wanted: Counter[str], fits: Callable[[Unit, str], bool]
    ) -> None:
        self.fits = fits
        self.offers, self.wanted, self.failed = offers, wanted, set[object]()
        self.types, self.most = dict[int, set[str]](), Counter[int]()
        for offer in offers:
            self.types.setdefault(offer.source, set()).update(unit.type for unit in offer.yields)
            self.most[offer.source] = max(self.most[offer.source], len(offer.yields))

    def plan(self, cost: Symbols, pool: Sequence[Unit], sources: Sequence[int]) -> Plan | None:
        return self._pay(_needs(cost, False), tuple(pool), tuple(sources))

    def _pay(
        self, needs: tuple[Need | Offer, ...], pool: tuple[Unit, ...], left: tuple[int, ...]
    ) -> Plan | None:
        if not needs:
            return ()
        state = needs, tuple(sorted(pool)), left
        if state in self.failed or self._falls_short(needs, pool, left):
            return None
        if len(self.failed) > MOST_TRIED:
            raise TooManyWaysError
        for done, owed, held, unused in self._moves(needs, pool, left):
            if (rest := self._pay(owed, held, unused)) is not None:
                return (*done, *rest)
        self.failed.add(state)
        return None

    def _falls_short(
        self, needs: tuple[Need | Offer, ...], pool: tuple[Unit, ...], left: tuple[int, ...]
    ) -> bool:
        owed = sum(1 if isinstance(each, Need) else -len(each.yields) for each in needs)
        return owed > len(pool) + sum(self.most[n] * count for n, count in enumerate(left))

    def _moves(
        self, needs: tuple[Need | Offer, ...], pool: tuple[Unit, ...], left: tuple[int, ...]
    ) -> Iterator[tuple[Plan, tuple[Need | Offer, ...], tuple[Unit, ...], tuple[int, ...]]]:
        need = needs[0]
        if isinstance(need, Offer):
            yield (need,), needs[1:], pool + need.yields, left
            return
        spare = Counter(unit.type for unit in pool)
        spare.subtract(self.wanted)
        for unit in sorted(dict.fromkeys(pool), key=lambda u: (not u.restricted, -spare[u.type])):
            if self._pays(unit, need):
                place = pool.index(unit)
                yield (unit,), needs[1:], pool[:place] + pool[place + 1 :], left
        spare.update(kind for n, kinds in self.types.items() for kind in [*kinds] * left[n])
        useful = [
            o for o in self.offers if left[o.source] and any(self._pays(u, need) for u in o.yields)
        ]
        for offer in sorted(useful, key=lambda offer: self._regret(offer, len(needs), spare)):
            fewer = tuple(count - (n == offer.source) for n, count in enumerate(left))
            yield (), (*_needs(offer.price, True), offer, *needs), pool, fewer

    def _pays(self, unit: Unit, need: Need) -> bool:
        return self.fits(unit, need.symbol) and not (unit.restricted and need.is_price)

    def _regret(self, offer: Offer, owed: int, spare: Counter[str]) -> tuple[int, ...]:
        kinds, is_free = self.types[offer.source], not offer.yields[0].restricted
        scarcity = max(-spare[kind] if self.wanted[kind] else -999 for kind in kinds)
        return offer.harm, len(offer.yields) > owed, is_free, scarcity, len(kinds)


def _needs(cost: Symbols, is_price: bool) -> tuple[Need, ...]:
    """The hardest to meet come first."""
    return tuple(Need(s, is_price) for s in sorted(cost, key=lambda s: (s == GENERIC, len(s), s)))
