"""The grounds of every card at once, which take half a minute to find and so are kept."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from itertools import islice

from arbitre.cards.governing import Governing
from arbitre.cards.lookup import by_popularity
from arbitre.graph import RuleGraph
from arbitre_corpus.cache import digest_of
from arbitre_corpus.cards.store import CardStore
from arbitre_corpus.code_files import code_digest

_SLICES = 4


class Survey:
    """All the cards of a store, under the latest edition."""

    def __init__(self, graph: RuleGraph, store: CardStore) -> None:
        self._cache, self._store, self._governing = graph.corpus.cache, store, Governing(graph)
        self.grounds = self._governing.possible_grounds()
        reasons = [(ground.reason, ground.keyword) for ground in self.grounds]
        self.version = digest_of(code_digest(__name__), store.version, repr(reasons))
        """It outlasts an edition that only rewords and renumbers."""

    def jobs(self) -> list[Callable[[], object]]:
        """The work, in slices that several processes can share."""
        return [partial(self._slice, number) for number in range(_SLICES)]

    def by_card(self) -> dict[str, list[int]]:
        """Each card's grounds, as places in `grounds`."""
        return {card: found for n in range(_SLICES) for card, found in self._slice(n).items()}

    def best_known(self, most: int) -> dict[str, list[str]]:
        """For each rule, the most played cards that it governs."""
        by_card = self.by_card()
        names = sorted((n for n in self._store.names() if n.shown == n.card), key=by_popularity)
        found: dict[str, list[str]] = defaultdict(list)
        for card in (name.card for name in names if not name.is_novelty):
            for key in {key for place in by_card[card] for key in self.grounds[place].rules}:
                if len(found[key]) < most:
                    found[key].append(card)
        return dict(found)

    def rulings_by_rule(self) -> Counter[str]:
        """For each rule, how many rulings there are on the cards that it governs."""
        counts, found = self._store.ruling_counts(), Counter[str]()
        for card, places in self.by_card().items():
            for key in {key for place in places for key in self.grounds[place].rules}:
                found[key] += counts[card]
        return found

    def _slice(self, number: int) -> dict[str, list[int]]:
        def find() -> dict[str, list[int]]:
            places = {ground: place for place, ground in enumerate(self.grounds)}
            cards = islice(self._store.cards(), number, None, _SLICES)
            return {c.name: [places[each] for each in self._governing.grounds(c)] for c in cards}

        return dict(self._cache.remember(f"cards/grounds-{number}", self.version, find))
