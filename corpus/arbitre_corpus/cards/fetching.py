"""Bringing today's cards into the library."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress

from arbitre_corpus.cards.adding import CardAddition, add_download, already_held
from arbitre_corpus.cards.records import records, text
from arbitre_corpus.cards.store import CardStore
from arbitre_corpus.downloading import download
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.library.locking import UnwritableError

MTGJSON = "https://mtgjson.com/api/v5/AtomicCards.json.xz"
SCRYFALL = "https://api.scryfall.com/bulk-data"


def fetch_cards(store: CardStore) -> Iterator[CardAddition]:
    """MTGJSON's file. Failing that Scryfall's two, unless French would be lost."""
    try:
        yield _from_mtgjson(store)
    except UnwritableError:
        raise
    except ArbitreError as failure:
        if store.is_intact() and any(source.french for source in store.sources()):
            raise
        try:
            bodies = {url: download(url).body for url in _scryfall_files()}
        except ArbitreError:
            raise failure from None
        for url, body in bodies.items():
            yield add_download(store, body, url)


def _from_mtgjson(store: CardStore) -> CardAddition:
    sha256 = download(f"{MTGJSON}.sha256").body.strip()[:64].decode("ascii", "replace").lower()
    if held := already_held(store, sha256):
        return held
    body = download(MTGJSON).body
    if hashlib.sha256(body).hexdigest() != sha256:
        raise ArbitreError(f"{MTGJSON} does not match its checksum: try again later.")
    return add_download(store, body, MTGJSON)


def _scryfall_files() -> list[str]:
    with suppress(ValueError, TypeError, KeyError):
        listed = records(json.loads(download(SCRYFALL).body)["data"])
        addresses = {text(file, "type"): text(file, "jsonl_download_uri") for file in listed}
        return [addresses["oracle_cards"], addresses["rulings"]]
    raise ArbitreError(f"{SCRYFALL} lists no files of cards and rulings.")
