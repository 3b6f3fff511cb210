"""Reading links that a person has stated, from the TOML that `docs/lineage.md` describes."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from arbitre.lineage.route import Routes
from arbitre.text.edition_names import DRAFT, PROSE, age_order
from arbitre.text.typed_numbers import typed_key
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.user_toml import read_toml, refuse_unknown

_FILE_NAME = "links.toml"
_VERSION = 1
_EDITIONS = ("old_edition", "new_edition")


@dataclass(frozen=True, slots=True)
class StatedLink:
    """Everything that one rule became in the next edition, which may be nothing."""

    old_edition: str
    new_edition: str
    old: str
    new: tuple[str, ...]
    reason: Mapping[str, str]
    """In `en` and in `fr`."""
    place: str
    """Where it is stated, for messages."""


def own_links(folder: Path, routes: Routes, held: Collection[str]) -> tuple[StatedLink, ...]:
    """The links in a library's folder. Those of an edition that it lacks lie dormant."""
    path = folder / _FILE_NAME
    links = read_links(path.read_bytes(), _FILE_NAME) if path.is_file() else ()
    for link in links:
        route = routes.between(link.old_edition, link.new_edition)
        if len(route) > 2 and link.old_edition in held and link.new_edition in held:
            raise ArbitreError(
                f"{link.place}: a link joins neighbouring editions, "
                f"and in this library {route[1]} comes after {link.old_edition}."
            )
    return links


def read_links(data: bytes, name: str) -> tuple[StatedLink, ...]:
    """Every link of a file, or an error that names the place and the fault."""
    top = read_toml(data, name)
    if top.get("version") != _VERSION:
        raise ArbitreError(f"{name} must open with `version = {_VERSION}`, the format read here.")
    refuse_unknown(top, ("version", "links", *_EDITIONS), name)
    groups = top.get("links", [])
    if not isinstance(groups, list) or not all(isinstance(group, dict) for group in groups):
        raise ArbitreError(f"{name}: start each group of links with a line `[[links]]`.")
    found: dict[tuple[str, str, str], StatedLink] = {}
    for number, group in enumerate(groups, start=1):
        place = f"{name}, group {number}"
        refuse_unknown(group, ("reason", "rules", *_EDITIONS), place)
        for link in _links_of(top | group, place):
            if found.setdefault((link.old_edition, link.new_edition, link.old), link) is not link:
                raise ArbitreError(f"{place}: {link.old} is stated twice; list its rules together.")
    return tuple(found.values())


def _links_of(group: Mapping[str, object], place: str) -> Iterator[StatedLink]:
    start, end = (_edition(group.get(field), field, place) for field in _EDITIONS)
    if age_order(start) >= age_order(end):
        raise ArbitreError(f"{place}: old_edition must be older than new_edition.")
    reason, rules = _reason(group.get("reason"), place), group.get("rules")
    example = 'rules = { "607.7a" = ["608.4a", "608.4b"] }'
    misshapen = ArbitreError(f"{place}: put each number in quotes, as in `{example}`.")
    if not isinstance(rules, dict):
        raise misshapen
    for old, new in rules.items():
        targets = [new] if isinstance(new, str) else new
        if not isinstance(targets, list) or not all(isinstance(key, str) for key in targets):
            raise misshapen
        keys = tuple(dict.fromkeys(map(typed_key, targets)))
        yield StatedLink(start, end, typed_key(old), keys, reason, place)


def _edition(value: object, field: str, place: str) -> str:
    name = str(value).strip().lower() if isinstance(value, str | date) else ""
    if name in (PROSE, DRAFT) or re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", name):
        return name
    raise ArbitreError(f"{place}: {field} must be a date such as 2005-08-01, {DRAFT} or {PROSE}.")


def _reason(value: object, place: str) -> dict[str, str]:
    given: dict[str, Any] = value if isinstance(value, dict) else {"en": value}
    refuse_unknown(given, ("en", "fr"), f"{place}, reason")
    if not given or not all(isinstance(text, str) and text.strip() for text in given.values()):
        raise ArbitreError(f'{place}: say why these rules are linked, in `reason = "…"`.')
    either = next(iter(given.values()))
    return {language: " ".join(given.get(language, either).split()) for language in ("en", "fr")}
