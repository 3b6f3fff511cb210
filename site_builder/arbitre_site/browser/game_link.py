"""A free-play game as the fragment of a link. It runs in the browser: standard library only."""

import base64
import json
import re
import zlib
from dataclasses import asdict, dataclass, field
from typing import Any

from arbitre.engine import ERAS, Scenario, read_scenario
from arbitre.engine.scenario import fields
from arbitre.engine.scenario.reading import MOST_BYTES, MOST_PLAYERS, MOST_STEPS

VERSION = 1
LONGEST_NAME = 40
LONGEST_LINK = 60_000
SETTINGS = ("variant", "players", "range", "teams", "reduce", "keep_last_marker")
MOVES = ("end_turn", "extra_turn", "leave")
_LINK = re.compile(r"([0-9]{1,4})\.([\w-]+)", re.ASCII)


class Unplayable(Exception):
    """Its argument names a string of `strings/play.toml` that says why."""


@dataclass(frozen=True, slots=True)
class SavedGame:
    """All that a link holds. The table follows from it by replaying the moves."""

    era: str
    settings: dict[str, Any]
    """As a scenario file has them."""
    names: list[str] = field(default_factory=list)
    """By seat. A blank one leaves the seat its number."""
    moves: list[dict[str, Any]] = field(default_factory=list)
    """As a scenario's steps."""

    def scenario(self) -> Scenario:
        """The same game for the engine, which checks every value."""
        return read_scenario({**self.settings, "steps": self.moves})


def read_game(data: object) -> SavedGame:
    """From JSON that anyone may have written. Raises `ScenarioError`."""
    checks: dict[str, fields.Check] = {
        "era": fields.word(ERAS),
        "settings": fields.table_of(fields.word(SETTINGS), _as_it_is),
        "names": lambda value, key: list(fields.list_of(_name, MOST_PLAYERS)(value, key)),
        "moves": lambda value, key: list(
            fields.list_of(fields.table_of(fields.word(MOVES), _as_it_is), MOST_STEPS)(value, key)
        ),
    }
    game = SavedGame(**fields.record(data, "game", checks, ("era", "settings")))
    game.scenario()
    return game


def _as_it_is(value: object, key: str) -> object:
    return value


def _name(value: object, key: str) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_NAME:
        fields.fail(key, f"write at most {LONGEST_NAME} characters")
    return value.strip()


def write_link(game: SavedGame) -> str:
    """The compression's checksum gives away a link that was cut short or mistyped."""
    packed = zlib.compress(json.dumps(asdict(game), separators=(",", ":")).encode(), 9)
    return f"{VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def read_link(link: str) -> SavedGame:
    """Raises `Unplayable`."""
    found = _LINK.fullmatch(link) if len(link) <= LONGEST_LINK else None
    if not found or int(found[1]) < VERSION:
        raise Unplayable("link-damaged")
    if int(found[1]) > VERSION:
        raise Unplayable("link-newer")
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(found[2] + "=="), MOST_BYTES)
        if unpacker.eof:
            return read_game(json.loads(text))
    except (ValueError, zlib.error, RecursionError):
        pass
    raise Unplayable("link-damaged")
