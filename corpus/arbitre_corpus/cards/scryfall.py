"""Scryfall's cards and rulings, where a record is one printing in one language, or one ruling."""

from arbitre_corpus.cards import records as read
from arbitre_corpus.cards.model import Card, Face, Printed, Ruling
from arbitre_corpus.cards.records import Record, text


def card_in(record: Record) -> Card | None:
    """The card, unless this is a token, an art card or no card at all."""
    faces = read.records(record.get("card_faces")) or [record]
    if record.get("layout") == "reversible_card":
        # The same card on both sides, whose own name and id are on each face.
        record, faces = record | faces[0] | {"object": record.get("object")}, faces[:1]
    name, layout = text(record, "name"), text(record, "layout") or "normal"
    if record.get("object") != "card" or not name or layout in read.NO_CARD_LAYOUTS:
        return None
    return Card(
        name,
        tuple(_face(face, name, is_french=record.get("lang") == "fr") for face in faces),
        layout,
        text(record, "oracle_id"),
        read.rank(record, "edhrec_rank"),
        name.startswith("A-") or record.get("set_type") == "funny",
    )


def ruling_in(record: Record) -> tuple[str, Ruling] | None:
    """A card's Oracle id with its ruling. Scryfall's own remarks are not the publisher's."""
    oracle_id, ruling = text(record, "oracle_id"), read.ruling(record, "published_at", "comment")
    is_ruling = record.get("object") == "ruling" and record.get("source") != "scryfall"
    return (oracle_id, ruling) if is_ruling and oracle_id and ruling.text else None


def _face(face: Record, card: str, *, is_french: bool) -> Face:
    printed = (text(face, f"printed_{key}") for key in ("name", "type_line", "text"))
    return Face(
        text(face, "name") or card,
        text(face, "mana_cost"),
        text(face, "type_line"),
        text(face, "oracle_text"),
        read.stats(face),
        Printed(*printed) if is_french else Printed(),
        read.colors(face, "color_indicator"),
    )
