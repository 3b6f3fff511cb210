"""Reading a scenario from TOML, or from the same data already parsed."""

import codecs
import tomllib
from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.scenario import FOR_ANY_NUMBER, Scenario
from arbitre.engine.scenario import adapter, fields, toml_slips
from arbitre.engine.scenario.card_reading import CardReader
from arbitre.engine.scenario.entry_reading import CardSource, EntryReader
from arbitre.engine.scenario.fields import (
    fail,
    flag,
    list_of,
    number_or,
    table_of,
    text,
    whole,
    word,
)
from arbitre.engine.scenario.step_reading import by_era, era_name, read_step
from arbitre.engine.scenario.toml_lines import with_line

VERSIONS = (1, 2)
MOST_BYTES = 500_000
MOST_PLAYERS = 100
MOST_STEPS = 5_000
MOST_OBJECTS = 200
TEAM_VARIANTS = ("team-vs-team", "emperor", "two-headed-giant", "alternating-teams")
VARIANTS = ("grand-melee", "free-for-all", *TEAM_VARIANTS, "melee", "pentagon", "two-player")
_BY_SEAT = "{ 1 = 2 }, with seats on the left"


def decoded(source: str | bytes) -> str:
    """The text of a file, from its bytes in UTF-8 or marked UTF-16."""
    if len(source) > MOST_BYTES:
        raise ScenarioError(f"A scenario holds at most {MOST_BYTES:,} bytes: split this one.")
    try:
        if isinstance(source, bytes):
            wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            source = source.decode("utf-16" if wide else "utf-8")
    except UnicodeDecodeError:
        raise ScenarioError("The scenario is not UTF-8 or UTF-16 text: save it as UTF-8.") from None
    return source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def parse_scenario(source: str | bytes, cards: CardSource | None = None) -> Scenario:
    """A scenario from a file. Format 2 needs a source of cards: `arbitre.play` gives it one."""
    source = decoded(source)
    try:
        data = tomllib.loads(source)
    except ValueError as error:
        raise ScenarioError(toml_slips.explain(source, error)) from None
    except RecursionError:
        raise ScenarioError("The scenario nests its brackets too deeply: flatten it.") from None
    try:
        return read_scenario(data, cards)
    except ScenarioError as error:
        raise (with_line(error, source) if data.get("version") == 2 else error) from None


def read_scenario(data: Mapping[str, Any], cards: CardSource | None = None) -> Scenario:
    """A scenario from tables and lists, as TOML or JSON gives them."""
    version = fields.table(data, "scenario").get("version", 1)
    if version not in VERSIONS:
        fail("version", "this Arbitre reads versions 1 and 2; upgrade it, or write one of those")
    objects = fields.table(data.get("objects", {}), "objects", "{ bear = { seat = 1, … } }")
    if len(objects) > MOST_OBJECTS:
        fail("objects", f"declare at most {MOST_OBJECTS}")
    count = whole(2, MOST_PLAYERS)
    players = count(data.get("players", MOST_PLAYERS if version == 1 else 2), "players")
    reader = (
        CardReader(players, tuple(objects)) if version == 1 else EntryReader(players, (), cards)
    )
    seats = list_of(reader.seat, least=1)
    checks: dict[str, fields.Check] = {
        "version": whole(1, 2),
        "variant": word(VARIANTS),
        "players": count,
        "title": lambda v, key: (
            dict.fromkeys(("en", "fr"), text(v, key))
            if isinstance(v, str)
            else table_of(word(("en", "fr")), text)(v, key)
        ),
        "names": list_of(text, reader.players),
        "teams": lambda v, key: (
            list_of(seats, least=2) if isinstance(v, list) else whole(2, reader.players)
        )(v, key),
        "range": number_or(whole(1, MOST_PLAYERS), word(("unlimited",))),
        "ranges": table_of(reader.seat, whole(1, MOST_PLAYERS), _BY_SEAT),
        "attack": word(("left", "right", "multiple", "one")),
        **dict.fromkeys(("deploy", "shared_turns", "planechase", "keep_last_marker"), flag),
        "reduce": word(("advised", "forced")),
        "life": table_of(reader.seat, whole(-999, 9999), _BY_SEAT),
        **dict.fromkeys(
            ("poison", "library", "mulligans"), table_of(reader.seat, whole(0, 999), _BY_SEAT)
        ),
        "objects": lambda v, key: tuple(reader.card(name, card) for name, card in v.items()),
        "steps": list_of(partial(read_step, reader), MOST_STEPS),
        "eras": list_of(era_name),
        "stops": by_era,
        "examples": list_of(text),
    }
    if isinstance(reader, EntryReader):
        del checks["objects"], checks["mulligans"]
        checks["variant"] = word((*VARIANTS, *FOR_ANY_NUMBER))
        found = fields.record(data, "", checks | reader.checks(MOST_OBJECTS))
        listed = {entry.seat: 0 for entry in found.get("cards", ()) if entry.zone == "library"}
        variant = "two-player" if players == 2 else "free-for-all"
        if any(entry.details.get("commander") for entry in found.get("cards", ())):
            variant = "commander"
            if found.get("variant", variant) not in FOR_ANY_NUMBER:
                fail("variant", 'a card is a commander here; write "commander" or "brawl"')
        found["library"] = ({} if found.get("listed_on_top") else listed) | found.get("library", {})
        scenario = Scenario(**{"variant": variant, "players": players, **found})
    else:
        _refuse_strays(objects, checks)
        found = fields.record(data, "", checks, ("variant", "players"))
        scenario = Scenario(**found, cards=tuple(map(adapter.entry_for, found.get("objects", ()))))
    _check_table(scenario, "teams" in data)
    return scenario


def _refuse_strays(objects: Mapping[str, Any], top_level: Collection[str]) -> None:
    """In TOML, every line under a heading belongs to it."""
    for name, card in objects.items():
        if not isinstance(card, Mapping) and name in top_level:
            fail(f"objects.{name}", "move this key above the [objects] heading")
        for key in card if isinstance(card, Mapping) else ():
            if key in top_level:
                fail(f"objects.{name}.{key}", "move this key above the first [objects] heading")


def _check_table(scenario: Scenario, has_teams: bool) -> None:
    if scenario.variant == "two-player" and scenario.players != 2:
        fail("players", "write 2, or choose a multiplayer variant")
    if has_teams and scenario.variant not in TEAM_VARIANTS:
        fail("teams", f"remove it, or choose one of {', '.join(TEAM_VARIANTS)}")
    if not isinstance(scenario.teams, int):
        listed = sorted(seat for team in scenario.teams for seat in team)
        if listed != list(range(1, scenario.players + 1)):
            fail("teams", f"list each seat from 1 to {scenario.players} exactly once")
