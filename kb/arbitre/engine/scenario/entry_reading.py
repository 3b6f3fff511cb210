"""Reading the cards and the answers of a format 2 scenario."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, Protocol

from arbitre.engine.model.abilities import Card
from arbitre.engine.model.scenario import Entry, Word
from arbitre.engine.scenario import detail_reading, fields
from arbitre.engine.scenario.card_reading import CardReader, size
from arbitre.engine.scenario.fields import fail, flag, list_of, table_of, text, whole, word

ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "command")
LONGEST_TEXT = 2_000


class CardSource(Protocol):
    """The engine reads no card text. Each method raises `ValueError` with what to mend."""

    def named(self, name: str) -> tuple[Card, int]:
        """A card of the library, with the face that bears this name."""

    def described(self, faces: list[dict[str, Any]], layout: str) -> Card:
        """Each face has a `name`, and may have `type`, `cost`, `text`, `size` and `loyalty`."""


def _card_text(value: Any, key: str) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        fail(key, f"write at most {LONGEST_TEXT:,} characters between quotes")
    return value


_FACE: dict[str, fields.Check] = {
    "name": text,
    "type": text,
    "cost": text,
    "text": _card_text,
    "size": size,
    "loyalty": whole(0, 999),
    "defense": whole(0, 999),
    "colors": list_of(word(("white", "blue", "black", "red", "green"))),
}


@dataclass(frozen=True)
class EntryReader(CardReader):
    """A name is not checked until it is used, since a token or a copy may come to bear it."""

    source: CardSource | None = None

    def name(self, value: Any, key: str) -> str:
        return text(value, key)

    def checks(self, most_cards: int) -> dict[str, fields.Check]:
        return {
            "mana": word(("free", "paid")),
            "time": word(("day", "night")),
            "listed_on_top": flag,
            "opens": word(("upkeep", "main")),
            "cards": lambda value, key: self.entries(value, key, most_cards),
            "answers": table_of(self.seat, list_of(self.answer, 500), '{ 1 = ["yes"] }'),
        }

    def answer(self, value: Any, key: str) -> Word:
        if isinstance(value, bool):
            fail(key, 'write "yes" or "no"')
        return self.seat(value, key) if isinstance(value, int) else _card_text(value, key)

    def entries(self, value: Any, key: str, most: int) -> tuple[Entry, ...]:
        listed = [entry for each in list_of(self.copies, most)(value, key) for entry in each]
        if len(listed) > most:
            fail(key, f"list at most {most} cards in all")
        seen, labelled = Counter[str](), []
        for entry in listed:
            seen[entry.label] += 1
            number = f"#{seen[entry.label]}" if seen[entry.label] > 1 else ""
            labelled.append(replace(entry, label=entry.label + number))
        labels = {name: e.label for e in reversed(labelled) for name in (e.label, e.alias)}
        for entry in labelled:
            if isinstance(entry.attached, str):
                word(labels)(entry.attached, f"{key}.attached")
        return tuple(replace(e, attached=labels.get(str(e.attached), e.attached)) for e in labelled)

    def copies(self, value: Any, key: str) -> list[Entry]:
        checks: dict[str, fields.Check] = {
            **({"card": text} if "card" in fields.table(value, key) else _FACE),
            "back": lambda back, key: fields.record(back, key, _FACE, ["name", "type"]),
            "layout": text,
            **dict.fromkeys(("seat", "controller", "protector"), self.seat),
            **dict.fromkeys(("tapped", "summoning_sick", "ignore_unread"), flag),
            "zone": word(ZONES),
            "count": whole(1, 200),
            "attached": self.entity,
            "counters": table_of(text, whole(0, 999), '{ "+1/+1" = 2 }'),
            "damage": whole(0, 999),
            **(of_some := detail_reading.checks(self.seat)),
        }
        needed = ["seat"] if "card" in value else ["name", "type", "seat"]
        found = fields.record(value, key, checks, needed)
        count, typed = found.pop("count", 1), found.get("card") or found["name"]
        found["is_real"] = "card" in found
        card, face = self._card(found, key)
        details = {name: found.pop(name) for name in of_some if name in found}
        entry = Entry(card.faces[face].name, card, face=face, alias=typed, details=details, **found)
        return [detail_reading.settled(entry, key)] * count

    def _card(self, found: dict[str, Any], key: str) -> tuple[Card, int]:
        """Takes from an entry's keys those that say what the card is."""
        if self.source is None:
            fail(key, "the engine alone reads no card; play this with `arbitre.play`")
        back, layout = found.pop("back", None), found.pop("layout", "")
        try:
            if "card" in found:
                return self.source.named(found.pop("card"))
            faces = [
                {name: found.pop(name) for name in _FACE if name in found},
                *[back] * bool(back),
            ]
            return self.source.described(faces, layout or ("transform" if back else "normal")), 0
        except ValueError as error:
            fail(key, str(error))
