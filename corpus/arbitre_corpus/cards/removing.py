"""The files of cards that a user means by a path, a URL, a name or the word `cards`."""

from contextlib import suppress
from pathlib import Path

from arbitre_corpus.cards.adding import checksum
from arbitre_corpus.cards.store import CardSource, CardStore, DamagedCardsError
from arbitre_corpus.errors import ArbitreError


def card_files_named(store: CardStore, target: str) -> list[CardSource]:
    """What `add target` brought in. `cards` names all, even in a damaged database."""
    try:
        held = store.sources()
    except DamagedCardsError:
        held = [CardSource("cards", store.path.name, str(store.path), "", "", 0, 0, 0)]
    if not held or target == "cards":
        return held
    path, sha256 = Path(target).resolve(), None
    with suppress(ArbitreError, OSError):
        if path.is_file():
            with path.open("rb") as file:
                sha256 = checksum(file)
    return [
        source
        for source in held
        if target in (source.kind, source.name, source.origin)
        or source.sha256 == sha256
        or (target.strip() and Path(source.origin).is_relative_to(path))
    ]
