"""The words of a type line, and the colours."""

import tomllib
from pathlib import Path

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
"""By mana symbol."""
BASIC_LAND_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}
SUPERTYPES = ("basic", "legendary", "snow", "world")
PERMANENT_TYPES = ("artifact", "battle", "creature", "enchantment", "land", "planeswalker")
CARD_TYPES = (*PERMANENT_TYPES, "instant", "sorcery", "kindred")
SUBTYPES: dict[str, frozenset[str]] = {
    kind: frozenset(words)
    for kind, words in tomllib.loads(
        Path(__file__).with_name("subtypes.toml").read_text("utf-8")
    ).items()
}
"""By card type. Instants and sorceries share those of `spell`."""
