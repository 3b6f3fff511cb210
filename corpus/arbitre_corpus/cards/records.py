"""Values of a JSON record, where a missing one and one of the wrong type are both empty."""

import re
from typing import Any

from arbitre_corpus.cards.model import Ruling

Record = dict[str, Any]

NO_CARD_LAYOUTS = frozenset({"token", "double_faced_token", "emblem", "art_series"})
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def text(record: Record, key: str) -> str:
    """A string."""
    value = record.get(key)
    return value.strip() if isinstance(value, str) else ""


def records(value: object) -> list[Record]:
    """The objects of a list."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def rank(record: Record, key: str) -> int:
    """A place in a ranking."""
    value = record.get(key)
    return int(value) if isinstance(value, int | float) and 0 < value < 1e9 else 0


def day(value: str) -> str:
    """The date that starts a string."""
    return found[0] if (found := _DATE.match(value)) else ""


def ruling(record: Record, date: str, words: str) -> Ruling:
    """A ruling, from the keys that hold its date and its words."""
    return Ruling(day(text(record, date)), text(record, words))


def stats(face: Record) -> str:
    """The figures in a face's corner, which both sources name alike."""
    if text(face, "power"):
        return f"{text(face, 'power')}/{text(face, 'toughness')}"
    return text(face, "loyalty") or text(face, "defense")


def colors(record: Record, key: str) -> str:
    """The letters of a list of colours."""
    value = record.get(key)
    return "".join(letter for letter in "WUBRG" if isinstance(value, list) and letter in value)
