"""MTGJSON's cards, where each face of each printing is a record of its own."""

from collections import defaultdict
from collections.abc import Iterator

from arbitre_corpus.cards import records as read
from arbitre_corpus.cards.model import Card, Face, Printed
from arbitre_corpus.cards.records import Record, text


def cards_in(value: object) -> Iterator[Card]:
    """The cards of a value under `data`: one card's faces, a set's cards, or a whole set."""
    faces: dict[tuple[str, str], list[Record]] = defaultdict(list)
    for record in read.records(value.get("cards") if isinstance(value, dict) else value):
        layout = text(record, "layout")
        if _name(record) and text(record, "type") and layout not in {"", *read.NO_CARD_LAYOUTS}:
            ids = read.records([record.get("identifiers")])
            faces[_name(record), text(ids[0], "scryfallOracleId") if ids else ""].append(record)
    for (name, oracle_id), found in faces.items():
        yield _card(name, oracle_id, found)


def _name(record: Record) -> str:
    """A meld card is named with what it melds into, and a reversible one twice."""
    stands_alone = text(record, "layout") in ("meld", "reversible_card")
    return (stands_alone and text(record, "faceName")) or text(record, "name")


def _card(name: str, oracle_id: str, found: list[Record]) -> Card:
    faces: dict[str, Face] = {}
    for record in sorted(found, key=lambda record: text(record, "side")):
        face = _face(record)
        if face.name not in faces or not faces[face.name].french.text:
            faces[face.name] = face if face.french.name else faces.get(face.name, face)
    rulings = (
        read.ruling(ruling, "date", "text")
        for record in found
        for ruling in read.records(record.get("rulings"))
    )
    return Card(
        name,
        tuple(faces.values()),
        text(found[0], "layout"),
        oracle_id,
        read.rank(found[0], "edhrecRank"),
        name.startswith("A-") or all(record.get("isFunny") for record in found),
        rulings=tuple(ruling for ruling in dict.fromkeys(rulings) if ruling.text),
    )


def _face(record: Record) -> Face:
    name = text(record, "faceName") or text(record, "name")
    printings = [
        Printed(_french_name(record, name, each), text(each, "type"), text(each, "text"))
        for each in read.records(record.get("foreignData"))
        if each.get("language") == "French"
    ]
    french = max(printings, key=lambda printed: bool(printed.text), default=Printed())
    cost, type_line, oracle_text = (text(record, key) for key in ("manaCost", "type", "text"))
    indicator = read.colors(record, "colorIndicator")
    return Face(name, cost, type_line, oracle_text, read.stats(record), french, indicator)


def _french_name(record: Record, face: str, printing: Record) -> str:
    halves = zip(*(text(each, "name").split(" // ") for each in (record, printing)), strict=False)
    return text(printing, "faceName") or dict(halves).get(face, "")
