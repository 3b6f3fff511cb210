"""Looking cards up in the library's `cards.sqlite`, without loading it."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from arbitre_corpus.cache import digest_of
from arbitre_corpus.cards.model import Card, Face, Printed, Ruling
from arbitre_corpus.cards.names import Name
from arbitre_corpus.errors import ArbitreError

FORMAT = 1
SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE sources (kind PRIMARY KEY, name, origin, sha256, date, cards, french, rulings);
CREATE TABLE cards (name PRIMARY KEY, faces, layout, oracle_id, rank, is_novelty, namesakes);
CREATE TABLE names (words, shown, language, card, rank, is_novelty);
CREATE INDEX names_by_letters ON names (replace(words, ' ', ''));
-- The owner is a card's name in a file of cards, and an Oracle id in a file of rulings.
CREATE TABLE rulings (kind, owner, date, text);
CREATE INDEX rulings_by_owner ON rulings (kind, owner);
"""
NO_CARDS = (
    "The library holds no cards: get them with `arbitre fetch --cards` or `arbitre add FILE`."
)
_WITH_RULINGS = """
WITH file AS (SELECT count(*) AS is_held FROM sources WHERE kind = 'rulings')
SELECT {}, (
    SELECT {} FROM rulings
    WHERE kind = iif(is_held, 'rulings', 'cards') AND owner = iif(is_held, oracle_id, name)
) FROM cards, file
"""
_CARDS = _WITH_RULINGS.format("cards.*", "json_group_array(json_array(date, text))")


class DamagedCardsError(ArbitreError):
    """The database cannot be read, and adding a file replaces it."""


class CardSource(NamedTuple):
    """A file that the database was filled from."""

    kind: str
    """`cards` or `rulings`. The library holds at most one of each."""
    name: str
    origin: str
    sha256: str
    date: str
    cards: int
    french: int
    rulings: int


class CardStore:
    """The cards of a library's folder. Where there are none, every answer is empty."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "cards.sqlite"

    def sources(self) -> list[CardSource]:
        """The file of cards, then the file of rulings."""
        return [CardSource(*row) for row in self._rows("SELECT * FROM sources ORDER BY kind")]

    def has_cards(self) -> bool:
        """A file of rulings alone gives none."""
        return any(source.cards for source in self.sources())

    @property
    def version(self) -> str:
        """Changes whenever a card or a ruling could."""
        return digest_of(*(source.sha256 for source in self.sources()))

    def card(self, name: str) -> Card:
        """The card of this very name, as a `Name` gives it."""
        for row in self._rows(f"{_CARDS} WHERE name = ?", name):
            return _card(*row)
        raise KeyError(name)

    def cards(self) -> Iterator[Card]:
        """Every card, by name."""
        return (_card(*row) for row in self._rows(f"{_CARDS} ORDER BY name"))

    def ruling_counts(self) -> dict[str, int]:
        """How many rulings each card has."""
        return dict(self._rows(_WITH_RULINGS.format("name", "count(*)")))

    def names(self) -> list[Name]:
        """Every name of every card."""
        return list(map(Name._make, self._rows("SELECT * FROM names")))

    def names_spelt(self, words: str) -> list[Name]:
        """The names with the letters of these `name_words`, wherever their spaces fall."""
        query = "SELECT * FROM names WHERE replace(words, ' ', '') = ?"
        return list(map(Name._make, self._rows(query, words.replace(" ", ""))))

    def names_holding(self, part: str) -> list[Name]:
        """The names whose words hold `part`, with a space before the first and after the last."""
        query = "SELECT * FROM names WHERE instr(' ' || words || ' ', ?)"
        return list(map(Name._make, self._rows(query, part)))

    def spellings(self) -> list[str]:
        """The letters of every name, as `names_spelt` takes them."""
        rows = self._rows("SELECT group_concat(words, char(10)) FROM names")
        return "".join(words or "" for (words,) in rows).replace(" ", "").splitlines()

    def names_with_comma(self) -> list[Name]:
        """Those that can be cut short."""
        return list(map(Name._make, self._rows("SELECT * FROM names WHERE instr(shown, ', ')")))

    def is_intact(self) -> bool:
        """Whether there is a database, and all of it can be read."""
        try:
            return list(self._rows("PRAGMA quick_check")) == [("ok",)]
        except DamagedCardsError:
            return False

    def _rows(self, query: str, *values: str) -> Iterator[Any]:
        if not self.path.exists():
            return
        # The file is replaced whole and never changed, so it needs no lock.
        address = f"{self.path.absolute().as_uri()}?immutable=1&mode=ro"
        try:
            with closing(sqlite3.connect(address, uri=True)) as database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version > FORMAT:
                    raise ArbitreError(
                        f"{self.path} was written by a later version of Arbitre: upgrade to it."
                    )
                if version < FORMAT:
                    raise sqlite3.DatabaseError("it has no format")
                yield from database.execute(query, values)
        except sqlite3.DatabaseError as error:
            raise DamagedCardsError(
                f"The library's cards cannot be read ({error}): "
                "add them again, or run `arbitre remove cards`."
            ) from error


def _card(
    name: str,
    faces: str,
    layout: str,
    oracle_id: str,
    rank: int,
    is_novelty: int,
    namesakes: int,
    rulings: str,
) -> Card:
    return Card(
        name,
        tuple(Face(*face)._replace(french=Printed(*face[5])) for face in json.loads(faces)),
        layout,
        oracle_id,
        rank,
        bool(is_novelty),
        namesakes,
        tuple(sorted(map(Ruling._make, json.loads(rulings)), key=lambda ruling: ruling.date)),
    )
