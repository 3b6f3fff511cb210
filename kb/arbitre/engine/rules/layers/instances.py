"""Keywords that work the same however many times an object has them."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Several
from arbitre.engine.model.state import Entity, GameObject, StackItem
from arbitre.engine.model.type_words import COLORS
from arbitre.engine.rules.layers import blanks, continuous
from arbitre.engine.rules.objects import characteristics

_REDUNDANT = {
    "deathtouch": "702.2f",
    "defender": "702.3c",
    "double-strike": "702.4e",
    "first-strike": "702.7d",
    "flash": "702.8b",
    "flying": "702.9c",
    "haste": "702.10d",
    "hexproof": "702.11h",
    "indestructible": "702.12c",
    "reach": "702.17c",
    "intimidate": "702.13c",
    "landwalk": "702.14e",
    "lifelink": "702.15f",
    "shroud": "702.18b",
    "protection": "702.16m",
    "trample": "702.19g",
    "vigilance": "702.20c",
    "banding": "702.22m",
    "phasing": "702.26p",
    "shadow": "702.28c",
    "horsemanship": "702.31c",
    "fear": "702.36c",
    "wither": "702.80d",
    "infect": "702.90f",
    "menace": "702.111c",
    "skulk": "702.118c",
}
_FROM_ELSEWHERE = {
    "deathtouch": "702.2d",
    "lifelink": "702.15d",
    "wither": "702.80c",
    "infect": "702.90e",
}
_LAST_KNOWN = {
    "deathtouch": "702.2e",
    "lifelink": "702.15c",
    "wither": "702.80b",
    "infect": "702.90d",
}
_SHORTHAND = {"hexproof": ("702.11f", "702.11g"), "protection": ("702.16g", "702.16h")}
"""The rule for qualities that are listed, and that for each colour."""
_WORDS = {"deathtouch": "with-deathtouch"}
"""The bare word already stands for a state-based action."""


def of(game: Game, entity: Entity | None, name: str) -> list[Ability]:
    """Each different instance that a player or an object has, or had as it left its zone."""
    if isinstance(entity, GameObject):
        now = characteristics.of(game, entity, Layer.ABILITIES).abilities
        found = [_tied(game, each, entity) for each in now if each.keyword == name]
    else:
        found = [
            _tied(game, each, grant.origin.source)
            for grant in (continuous.applying_to(game, entity, "grant") if entity else ())
            for each in grant.instruction.abilities
            if each.keyword == name
        ]
    if any(isinstance(each.about, Several) for each in found) and name in _SHORTHAND:
        found = [one for each in found for one in apart(game, each)]
    repeats = len({each.about for each in found}) < len(found) and name in _REDUNDANT
    return once_each(game, found) if repeats and not game.format_1 else found


def _tied(game: Game, ability: Ability, source: GameObject | None) -> Ability:
    """With any word that was chosen for the object whose text it is."""
    if source is None or ability.about is None:
        return ability
    item = StackItem(source, source.controller)
    return blanks.with_quality(ability, partial(blanks.looked_up, game, item))


@implements("2026-08-07", *_SHORTHAND["hexproof"], *_SHORTHAND["protection"])
def apart(game: Game, ability: Ability) -> list[Ability]:
    """One ability for each quality."""
    qualities = ability.about.parts if isinstance(ability.about, Several) else (ability.about,)
    game.because(_SHORTHAND[ability.keyword][len(qualities) == len(COLORS)])
    return [replace(ability, about=each) for each in qualities]


def has(game: Game, entity: Entity | None, name: str) -> bool:
    return bool(of(game, entity, name))


@implements("2026-08-07", *_REDUNDANT.values())
def once_each(game: Game, found: list[Ability]) -> list[Ability]:
    game.because(_REDUNDANT[found[0].keyword])
    return list({(each.about, each.limits): each for each in found}.values())


def deals_with(game: Game, source: GameObject | None, name: str) -> bool:
    """Whether the source of some damage has this keyword."""
    if source is None or source in game.battlefield() or game.format_1:
        return has(game, source, name)
    return has_elsewhere(game, source, name)


@implements("2026-08-07", *_FROM_ELSEWHERE.values(), *_LAST_KNOWN.values())
def has_elsewhere(game: Game, source: GameObject, name: str) -> bool:
    """As it is in its zone or, if it has left the one where it was expected, as it last was."""
    if found := has(game, source, name):
        game.because((_FROM_ELSEWHERE if game.exists(source) else _LAST_KNOWN)[name])
        kind = "deals-from-elsewhere" if game.exists(source) else "deals-as-it-was"
        game.explain(kind, subject=source, keyword=_WORDS.get(name, name))
    return found
