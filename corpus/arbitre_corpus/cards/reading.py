"""Streaming a file of MTGJSON or Scryfall into cards and rulings."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import IO, NamedTuple

import ijson

from arbitre_corpus.cards import mtgjson, scryfall
from arbitre_corpus.cards.model import Card, Ruling
from arbitre_corpus.cards.printings import Printings
from arbitre_corpus.cards.records import day
from arbitre_corpus.cards.unpacking import DAMAGE, HEAD_BYTES, JsonStream
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.limits import refuse_past

MAX_RULINGS = 500_000
_OPTIONS = {"buf_size": 262_144, "use_float": True}
_FOREIGN = "it is not a file of cards or rulings from MTGJSON or Scryfall."


@dataclass(slots=True)
class CardFile:
    """What one file holds."""

    date: str = ""
    cards: list[Card] = field(default_factory=list)
    rulings: list[tuple[str, Ruling]] = field(default_factory=list)
    """Those that stand apart from any card, each with an Oracle id."""
    skipped: int = 0
    """Scryfall's records that gave neither."""


class _Shape(NamedTuple):
    records: str
    """Their place in the JSON, as ijson writes it. MTGJSON's is `data`."""
    date: str = ""


def read_cards(file: IO[bytes]) -> CardFile:
    """Everything in the file, or an error if any of it is cut or damaged."""
    try:
        shape = _shape(JsonStream(file).read(HEAD_BYTES))
        stream = JsonStream(file)
        found = _mtgjson(stream, shape) if shape.records == "data" else _scryfall(stream, shape)
    except (*DAMAGE, ijson.JSONError) as error:
        raise ArbitreError("it is cut short or damaged: download it again.") from error
    if not found.cards and not found.rulings:
        raise ArbitreError(_FOREIGN)
    if found.cards and found.rulings:
        raise ArbitreError("it mixes Scryfall's cards and rulings: add them as two files.")
    return found


def _shape(head: bytes) -> _Shape:
    if not head.strip():
        raise ArbitreError("it is empty.")
    if not head.lstrip().startswith((b"[", b"{")):
        raise ArbitreError(_FOREIGN)
    shapes = {
        ("", "start_array"): "item",
        ("data", "start_map"): "data",
        ("data", "start_array"): "data.item",
        ("", "end_map"): "",
    }
    date = ""
    with suppress(ijson.JSONError):
        for place, event, value in ijson.parse(head, multiple_values=True):
            if place == "meta.date":
                date = day(str(value))
            if (place, event) in shapes:
                return _Shape(shapes[place, event], date)
    return _Shape("")


def _mtgjson(stream: JsonStream, shape: _Shape) -> CardFile:
    printings = Printings()
    for key, value in ijson.kvitems(stream, shape.records, **_OPTIONS):
        stream.end_record()
        for card in mtgjson.cards_in(value) if key != "tokens" else ():
            printings.add(card)
    return CardFile(shape.date, printings.cards())


def _scryfall(stream: JsonStream, shape: _Shape) -> CardFile:
    printings, found = Printings(), CardFile()
    for record in ijson.items(stream, shape.records, multiple_values=True, **_OPTIONS):
        stream.end_record()
        if not isinstance(record, dict) or record.get("object") not in ("card", "ruling"):
            raise ArbitreError(_FOREIGN)
        if card := scryfall.card_in(record):
            printings.add(card)
        elif ruling := scryfall.ruling_in(record):
            found.rulings.append(ruling)
            refuse_past(MAX_RULINGS, len(found.rulings), "rulings")
        else:
            found.skipped += 1
    found.cards = printings.cards()
    return found
