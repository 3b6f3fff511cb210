"""A few invented cards, in the shapes of MTGJSON's and Scryfall's files."""

import json

from arbitre_corpus.cards.adding import add_cards
from arbitre_corpus.cards.store import CardStore


def face(name, type, text="", french=(), rulings=(), **more):
    printed = dict(zip(("name", "text", "faceName"), french, strict=False), language="French")
    return {
        "name": name,
        "layout": "normal",
        "type": type,
        "text": text,
        "identifiers": {"scryfallOracleId": f"id of {name}"},
        "foreignData": [{"language": "German", "name": "Etwas"}, *([printed] if french else [])],
        "rulings": [{"date": date, "text": words} for date, words in rulings],
        **more,
    }


HALVES = {"layout": "split", "rulings": [("2030-01-01", "Pick a half.")]}
FACES = [
    face(
        "Marsh Heron",
        "Creature — Bird",
        "Flying (It soars.)\n{T}: Add {U}. You gain 1 life.",
        ("Héron des marais", "Vol"),
        [("2031-02-03", "It may <b>wade</b>."), ("2030-01-01", "It is a bird.")],
        manaCost="{1}{U}",
        power="1",
        toughness="2",
        edhrecRank=5,
    ),
    face("Marsh Baron", "Creature — Noble", "Deathtouch", edhrecRank=9),
    face("Ebb // Flood", "Instant", "Tap it.", ("Reflux // Crue",), faceName="Ebb", **HALVES),
    face("Ebb // Flood", "Sorcery", "Untap it.", ("Reflux // Crue",), faceName="Flood", **HALVES),
    face("Odile, Reed Queen", "Legendary Creature — Elf", "Reach", edhrecRank=3),
    face("Odile, Fen Widow", "Legendary Creature — Elf", "Menace", edhrecRank=2),
    face("Quillon, Ætherist's Heir", "Legendary Creature — Elf", "Haste"),
    face("A-Quillon, Ætherist's Heir", "Legendary Creature — Elf", "Haste, reach"),
    face("Dunmoor", "Land", french=("Lande",)),
    face("Dunmoor, Sunken Keep", "Legendary Land", french=("Dunmoor, donjon noyé",), edhrecRank=1),
    face("Moorland", "Land", french=("Lande",)),
    face("Player", "Sorcery", "Draw a card."),
]


def atomic(faces=FACES):
    data = {}
    for each in faces:
        data.setdefault(each["name"], []).append(each)
    return json.dumps({"meta": {"date": "2031-04-05"}, "data": data}).encode()


def scryfall_card(name, **more):
    return {"object": "card", "name": name, "oracle_id": f"id of {name}", "lang": "en", **more}


def scryfall_ruling(name, comment, **more):
    ruling = {"object": "ruling", "published_at": "2032-01-01", "comment": comment}
    return {**ruling, "oracle_id": f"id of {name}", **more}


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def stocked(library, data=None):
    """The cards of a library's folder, after adding a file that is left beside the folder."""
    file = library.with_name("cards.json")
    file.write_bytes(data or atomic())
    add_cards(CardStore(library), str(file))
    return CardStore(library)
