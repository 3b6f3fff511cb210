"""Which cards the engine wholly reads, which takes minutes to find and so is kept."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from arbitre.oracle.compiling import compiled
from arbitre_corpus.cache import Cache, digest_of
from arbitre_corpus.cards.store import CardStore
from arbitre_corpus.code_files import code_digest

_SLICES = 8


class Readability:
    """All the cards of a store."""

    def __init__(self, cache: Cache, store: CardStore) -> None:
        self._cache, self._store = cache, store
        self._version = digest_of(code_digest(__name__), store.version)

    def jobs(self) -> list[Callable[[], dict[str, bool]]]:
        """The work, in slices that processes can share. Each tells which of its cards are read."""
        return [partial(self._slice, number) for number in range(_SLICES)]

    def _slice(self, number: int) -> dict[str, bool]:
        def find() -> dict[str, bool]:
            cards = islice(self._store.cards(), number, None, _SLICES)
            return {card.name: not compiled(card).unread for card in cards}

        return dict(self._cache.remember(f"cards/read-{number}", self._version, find))
