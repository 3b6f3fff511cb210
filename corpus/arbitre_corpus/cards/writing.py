"""Replacing the library's card database, whole or not at all."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from arbitre_corpus.atomic import write_atomically
from arbitre_corpus.cards.model import Card, Ruling
from arbitre_corpus.cards.names import names_of
from arbitre_corpus.cards.store import SCHEMA, CardSource, CardStore
from arbitre_corpus.library.locking import writing_to


def keep(
    store: CardStore, source: CardSource, cards: list[Card], rulings: list[tuple[str, Ruling]]
) -> list[CardSource]:
    """Store a file, and return those that it replaces.

    Scryfall's cards and rulings are two files, so neither replaces the other. MTGJSON's is both.
    """
    kinds = {source.kind, "rulings"} if source.rulings else {source.kind}
    owned = rulings or [(card.name, ruling) for card in cards for ruling in card.rulings]
    with _rewriting(store) as database:
        replaced = _forget(database, kinds)
        database.execute("INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?, ?, ?)", source)
        database.executemany("INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?)", map(_row, cards))
        database.executemany(
            "INSERT INTO names VALUES (?, ?, ?, ?, ?, ?)",
            (name for card in cards for name in names_of(card)),
        )
        database.executemany(
            "INSERT INTO rulings VALUES (?, ?, ?, ?)",
            ((source.kind, owner, *ruling) for owner, ruling in dict.fromkeys(owned)),
        )
    return replaced


def discard(store: CardStore, kinds: set[str]) -> None:
    """Forget the file of each kind. The database goes with the last."""
    with _rewriting(store) as database:
        _forget(database, kinds)


@contextmanager
def _rewriting(store: CardStore) -> Iterator[sqlite3.Connection]:
    """A copy in memory, which then takes the file's place."""
    with writing_to(store.path.parent), closing(sqlite3.connect(":memory:")) as database:
        if store.is_intact():
            database.deserialize(store.path.read_bytes())
        else:
            database.executescript(SCHEMA)
        yield database
        database.commit()
        if database.execute("SELECT * FROM sources").fetchall():
            database.executescript("PRAGMA temp_store = MEMORY; VACUUM")
            write_atomically(store.path, database.serialize())
        else:
            store.path.unlink(missing_ok=True)


def _forget(database: sqlite3.Connection, kinds: set[str]) -> list[CardSource]:
    held = [CardSource(*row) for row in database.execute("SELECT * FROM sources ORDER BY kind")]
    forgotten = [source for source in held if source.kind in kinds]
    for source in forgotten:
        database.execute("DELETE FROM sources WHERE kind = ?", [source.kind])
        database.execute("DELETE FROM rulings WHERE kind = ?", [source.kind])
        if source.cards:
            database.executescript("DELETE FROM cards; DELETE FROM names")
    return forgotten


def _row(card: Card) -> tuple[object, ...]:
    faces = json.dumps(card.faces, ensure_ascii=False, separators=(",", ":"))
    return card.name, faces, card.layout, card.oracle_id, card.rank, card.is_novelty, card.namesakes
