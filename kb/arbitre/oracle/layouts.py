"""What a card's layout makes of its faces, and of the lines of each."""

from __future__ import annotations

import re
from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Card, Effect, Face

FACES = {
    **dict.fromkeys(("normal", "saga", "leveler", "class", "case", "prototype", "meld"), 1),
    **dict.fromkeys(("transform", "modal_dfc", "flip", "split", "adventure"), 2),
}
"""The layouts that the engine can play, each with its number of faces."""
_HEADINGS = ("level-symbol", "class-level", "station-symbol")


def card_of(faces: list[Face], layout: str, unread: list[str]) -> Card:
    front, layout = faces[0], "split" if layout == "aftermath" else layout
    is_melded = layout == "meld" and not front.cost and "land" not in front.types
    is_room = layout == "split" and front.is_permanent
    if FACES.get(layout) != len(faces) or is_melded or is_room:
        unread = [*unread, f"({layout})"]
    elif layout == "flip":
        front = replace(front, alternative=faces[1])
    elif any(front.size) and "station-symbol" in (each.keyword for each in front.abilities[-1:]):
        front = _with_size_in_last_section(front)
    return Card((front, *faces[1:]), layout, tuple(unread))


def _with_size_in_last_section(face: Face) -> Face:
    """Card data gives a Spacecraft's box as though it were the whole card's."""
    *others, last = face.abilities
    creature = (Effect("add_types", words=("creature",)), Effect("set_size", size=face.size))
    last = replace(last, effects=(replace(last.effects[0], then=creature),))
    return replace(face, abilities=(*others, last), size=(0, 0))


def with_headings_whole(text: str) -> str:
    """A level symbol has its size on the next line, and a station symbol an ability on its own."""
    text = re.sub(r"(?m)^(\d+\+ \|) ", r"\1\n", text)
    return re.sub(r"(?im)^(level \d+(?:-\d+|\+))\n(?=\d+/\d+$)", r"\1 ", text)


def in_sections(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """What follows a heading, up to the next, becomes what that heading grants."""
    whole: list[Ability] = []
    for ability in abilities:
        if whole and whole[-1].keyword in _HEADINGS and ability.keyword not in _HEADINGS:
            heading = whole[-1]
            (grant,) = heading.effects
            grant = replace(grant, abilities=(*grant.abilities, ability))
            whole[-1] = replace(heading, effects=(grant,))
        else:
            whole.append(ability)
    return tuple(whole)
