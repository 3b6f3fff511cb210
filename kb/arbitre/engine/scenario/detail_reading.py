"""The keys of a card's entry that only some cards have.

- `transformed = true` or `flipped = true` lists a permanent by its other face, as naming that does.
- `face_down` is what turned it so: `morph`, `disguise`, `manifest`, `cloak` or `effect`.
- `token = true` makes a permanent a token with what the card says.
- `level` is a Class's, and `solved = true` is for a Case.
- `commander = true` marks a commander. `times_cast` counts its earlier casts from the command
  zone, and `damage_dealt = { 2 = 18 }` its earlier combat damage by seat.
"""

from dataclasses import replace

from arbitre.engine.model.scenario import Entry
from arbitre.engine.rules.faces import double_faced, face_down
from arbitre.engine.scenario.fields import Check, fail, flag, table_of, whole, word

_OTHER_FACE = {"transformed": double_faced.LAYOUTS, "flipped": ("flip",)}
_OF_PERMANENTS = (*_OTHER_FACE, "face_down", "level", "solved", "token")


def checks(seat: Check) -> dict[str, Check]:
    return {
        **dict.fromkeys(("transformed", "flipped", "solved", "commander", "token"), flag),
        "face_down": word(face_down.LISTED),
        "level": whole(1, 9),
        "times_cast": whole(0, 99),
        "damage_dealt": table_of(seat, whole(0, 999), "{ 2 = 18 }"),
    }


def settled(entry: Entry, key: str) -> Entry:
    """With the face and the zone that its details imply."""
    given = [name for name, value in entry.details.items() if value]
    for name in given:
        if name in _OF_PERMANENTS and entry.zone not in ("", "battlefield"):
            fail(f"{key}.{name}", "this is for a permanent; remove it, or the `zone`")
        if name in ("times_cast", "damage_dealt") and "commander" not in given:
            fail(f"{key}.{name}", "this is for a commander; add `commander = true`")
        if name in _OTHER_FACE:
            if entry.card.layout not in _OTHER_FACE[name]:
                fail(f"{key}.{name}", "this card has no such face; remove this key")
            entry = replace(entry, face=1)
    if "face_down" in given:
        return replace(entry, zone="battlefield", face=0)
    is_permanent = entry.card.faces[entry.face].is_permanent
    if (
        entry.zone == "battlefield"
        and entry.card.layout in double_faced.LAYOUTS
        and not is_permanent
    ):
        fail(f"{key}.zone", "this face is an instant or a sorcery; name the other, or another zone")
    return replace(entry, zone=entry.zone or ("battlefield" if is_permanent else "hand"))
