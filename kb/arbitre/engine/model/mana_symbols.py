"""Mana symbols, taken apart and written out."""

import re
from collections.abc import Iterable

from arbitre.engine.model.type_words import COLORS

Symbols = tuple[str, ...]
"""Without braces, and with generic mana one at a time: `{2}{W/U}` is `1`, `1`, `W/U`."""
GENERIC = "1"
MANA_TYPES = {**COLORS, "C": "colorless"}


def symbols(cost: str, x: int | None = None) -> Symbols:
    """`{X}` stays as it is unless it is given a value."""
    found = re.findall(r"\{([^}]+)\}", cost if x is None else cost.replace("{X}", f"{{{x}}}"))
    return tuple(s for each in found for s in ([GENERIC] * int(each) if each.isdigit() else [each]))


def written(cost: Iterable[str]) -> str:
    listed = list(cost)
    others = "".join(f"{{{each}}}" for each in listed if each != GENERIC)
    return f"{{{listed.count(GENERIC)}}}{others}" if GENERIC in listed or not others else others
