"""Taking a file of cards or rulings into the library."""

import hashlib
import io
import os
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from arbitre_corpus.cards.reading import read_cards
from arbitre_corpus.cards.store import CardSource, CardStore
from arbitre_corpus.cards.unpacking import refuse_oversize
from arbitre_corpus.cards.writing import keep
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.library.targets import is_url


@dataclass(frozen=True, slots=True)
class CardAddition:
    """What adding one file did."""

    source: CardSource
    changed: bool
    replaced: tuple[CardSource, ...] = ()
    skipped: int = 0


def add_cards(store: CardStore, target: str) -> CardAddition:
    """Add the file at a path or a URL."""
    if is_url(target):
        from arbitre_corpus.downloading import download

        return add_download(store, download(target).body, target)
    path = Path(target)
    try:
        file = path.open("rb")
    except OSError as error:
        raise ArbitreError(f"{target}: it cannot be read ({error.strerror}).") from error
    with file:
        return _add(store, file, _legible(path.name), _legible(path.resolve()))


def add_download(store: CardStore, body: bytes, url: str) -> CardAddition:
    """Add what an address gave."""
    from arbitre_corpus.downloading import file_name

    return _add(store, io.BytesIO(body), file_name(url), url)


def checksum(file: BinaryIO) -> str:
    """The SHA-256 of a file within the limit."""
    refuse_oversize(file.seek(0, os.SEEK_END))
    file.seek(0)
    digest = hashlib.sha256()
    while chunk := file.read(1 << 20):
        digest.update(chunk)
    return digest.hexdigest()


def already_held(store: CardStore, sha256: str) -> CardAddition | None:
    """The answer for a file that needs no reading."""
    held = store.sources() if store.is_intact() else []
    return next((CardAddition(each, changed=False) for each in held if each.sha256 == sha256), None)


def _add(store: CardStore, file: BinaryIO, name: str, origin: str) -> CardAddition:
    try:
        sha256 = checksum(file)
        if held := already_held(store, sha256):
            return held
        found = read_cards(file)
    except ArbitreError as error:
        raise ArbitreError(f"{name}: {error}") from error
    source = CardSource(
        "cards" if found.cards else "rulings",
        name,
        origin,
        sha256,
        found.date,
        len(found.cards),
        sum(any(face.french.name for face in card.faces) for card in found.cards),
        len(found.rulings) + sum(len(card.rulings) for card in found.cards),
    )
    replaced = keep(store, source, found.cards, found.rulings)
    return CardAddition(source, True, tuple(replaced), found.skipped)


def _legible(path: str | Path) -> str:
    """A name on disk may be in no encoding at all."""
    return os.fsencode(path).decode("utf-8", "replace")
