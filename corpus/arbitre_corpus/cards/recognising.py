"""Telling a file of cards from a text of the rules."""

import os
import re
from contextlib import suppress
from pathlib import Path

from arbitre_corpus.cards.unpacking import DAMAGE, HEAD_BYTES, JsonStream
from arbitre_corpus.errors import ArbitreError

_JSON_NAME = re.compile(
    r"\.(jsonl?|ndjson)( ?\(\d+\))?(\.(gz|xz|bz2|zip))?([?#].*)?$", re.IGNORECASE
)
_JSON_START = re.compile(rb'\s*(\[\s*)?\{\s*"')
_CARD_KEYS = re.compile(rb'"object"\s*:\s*"(card|ruling)"|"meta"\s*:\s*\{\s*"date"')


def is_for_cards(target: str) -> bool:
    """Whether a path or a URL is JSON, by its name or its content. No rules come as JSON."""
    return bool(_JSON_NAME.search(target) or _JSON_START.match(_head(target)))


def holds_cards(path: Path) -> bool:
    """Whether a file found in a folder opens as MTGJSON's and Scryfall's do."""
    head = _head(str(path))
    return bool(_JSON_START.match(head) and _CARD_KEYS.search(head))


def _head(target: str) -> bytes:
    # A pipe can be read only once.
    if os.path.isfile(target):  # noqa: PTH113 (Path's raises on a long name)
        with suppress(ArbitreError, *DAMAGE), Path(target).open("rb") as file:
            return JsonStream(file).read(HEAD_BYTES)
    return b""
