"""Which of several files holds a name."""

from functools import reduce


def shard_of(name: str, shards: int) -> int:
    """As the service worker and `assets/js/data.js` compute it."""
    return reduce(lambda total, letter: (total * 31 + ord(letter)) % 65521, name, 0) % shards
