"""Layer 4, in which card types, subtypes and supertypes change."""

from __future__ import annotations

from collections.abc import Iterable

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.characteristics import Characteristics
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Action
from arbitre.engine.model.type_words import BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES, SUPERTYPES

Words = frozenset[str]
EVERY = {
    "every-creature-type": SUBTYPES["creature"],
    "every-land-type": SUBTYPES["land"],
    "every-basic-land-type": frozenset(BASIC_LAND_TYPES),
}
ONLY = "only"
"""Among an effect's words: it loses all other card types, even as an artifact creature."""
_SET_OF = {word: kind for kind, words in SUBTYPES.items() for word in words}
_SHARED = {"kindred": "creature", "instant": "spell", "sorcery": "spell"}
_LISTS = {
    "artifact": "205.3g",
    "enchantment": "205.3h",
    "land": "205.3i",
    "planeswalker": "205.3j",
    "spell": "205.3k",
    "creature": "205.3m",
    "battle": "205.3q",
}


def _sorted_out(words: Iterable[str]) -> tuple[Words, Words, Words]:
    """The supertypes, the card types and the subtypes among them."""
    spelt = frozenset[str]().union(*(EVERY.get(word, {word}) for word in words)) - {ONLY}
    above, types = spelt.intersection(SUPERTYPES), spelt.intersection(CARD_TYPES)
    return above, types, spelt - above - types


def set_of(subtype: str) -> str:
    """A word that no list has is taken for a new creature type."""
    return _SET_OF.get(subtype, "creature")


@implements("2026-08-07", "205.3c", "205.3d", *_LISTS.values())
def fitting(game: Game, subtypes: Words, types: Words) -> Words:
    """The subtypes that go with one of these card types."""
    sets, held = {_SHARED.get(kind, kind) for kind in types}, set(map(set_of, subtypes))
    game.because("205.3c", *(["205.3d"] * bool(held - sets)), *(_LISTS[s] for s in sorted(held)))
    return subtypes if held <= sets else frozenset(s for s in subtypes if set_of(s) in sets)


@implements("2026-08-07", "613.1d", "205.1b", "205.4b")
def add_types(game: Game, old: Characteristics, action: Action) -> Characteristics:
    above, types, subtypes = _sorted_out(action.words)
    types |= old.types
    subtypes = old.subtypes | (subtypes and fitting(game, subtypes, types))
    return old._replace(supertypes=old.supertypes | above, types=types, subtypes=subtypes)


@implements("2026-08-07", "613.1d", "205.1a", "205.4b")
def set_types(game: Game, old: Characteristics, action: Action) -> Characteristics:
    above, types, subtypes = _sorted_out(action.words)
    if not types or (ONLY not in action.words and is_artifact_creature(game, types)):
        types |= old.types
    types |= old.types & {"instant", "sorcery"}
    replaced = set(map(set_of, subtypes))
    kept = frozenset(word for word in old.subtypes if set_of(word) not in replaced)
    new = old._replace(
        supertypes=old.supertypes | above,
        types=types,
        subtypes=fitting(game, kept | subtypes, types),
    )
    is_basic = "land" in types and not subtypes.isdisjoint(BASIC_LAND_TYPES)
    return as_basic_land_type(game, new) if is_basic else new


@implements("2026-08-07", "205.1b")
def is_artifact_creature(game: Game, types: Words) -> bool:
    """What becomes one keeps its other card types."""
    return types >= {"artifact", "creature"}


@implements("2026-08-07", "305.7")
def as_basic_land_type(game: Game, land: Characteristics) -> Characteristics:
    """Granted abilities come later, in layer 6, and its mana ability comes with its type."""
    return land._replace(abilities=())


@implements("2026-08-07", "613.1d", "205.1a", "205.4b")
def lose_types(game: Game, old: Characteristics, action: Action) -> Characteristics:
    above, types, subtypes = _sorted_out(action.words)
    types = old.types - types
    subtypes = fitting(game, old.subtypes - subtypes, types)
    return old._replace(supertypes=old.supertypes - above, types=types, subtypes=subtypes)
