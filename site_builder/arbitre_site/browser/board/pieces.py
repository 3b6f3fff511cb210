"""What a judge sees of an object, in no language yet."""

from contextlib import suppress
from typing import Any, NamedTuple

from arbitre.engine.citing.events import Stop
from arbitre.engine.model.characteristics import Characteristics
from arbitre.engine.model.game import Game, Trace
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.combat import blocking
from arbitre.engine.rules.objects import characteristics, object_abilities
from arbitre.engine.scenario.layer_account import values_of
from arbitre.engine.scenario.snapshot import Table
from arbitre_site.browser.board.asking import exact

_CAST_FROM = ("hand", "graveyard", "exile", "command")
_USED = ("activated", "special")
_LONGEST_ABILITY = 200


class Piece(NamedTuple):
    """An object at one moment."""

    row: Table
    card_id: int
    now: Table
    """Its characteristics, as `values_of` gives them."""
    printed: Table
    moves: list[dict[str, Any]]
    """The steps worth trying with it. The engine says whether they are legal."""
    blocks_several: bool


def pieces_of(game: Game, table: Table) -> dict[str, Piece]:
    """By label."""
    onlooker = game.onlooker(trace=Trace(layering=game.trace.layering))
    return {
        obj.label: _piece(onlooker, obj, row)
        for obj, row in zip(game.objects.values(), table["objects"], strict=True)
    }


def _piece(game: Game, obj: GameObject, row: Table) -> Piece:
    now = characteristics.of(game, obj)
    printed = values_of(obj, obj.printed)
    moves, several = _moves(game, obj, now), _blocks_several(game, obj)
    return Piece(row, obj.card_id, values_of(obj, now), printed, moves, several)


def _blocks_several(game: Game, obj: GameObject) -> bool:
    with suppress(Stop):
        is_asked = obj.zone == "battlefield" and len(game.current.combat.attacks) > 1
        return is_asked and blocking.room(game, obj) > 1
    return True


def _moves(game: Game, obj: GameObject, now: Characteristics) -> list[dict[str, Any]]:
    name, moves = exact(obj.label), list[dict[str, Any]]()
    if obj.zone in _CAST_FROM and not obj.token:
        others = obj.card.faces[1:] if obj.card.layout in ("modal_dfc", "adventure") else ()
        is_land = dict.fromkeys(["land" in now.types, *("land" in face.types for face in others)])
        moves += [{"play_land" if each else "cast": name} for each in is_land]
    if obj.face_down and obj.zone == "battlefield":
        moves.append({"turn_up": name})
    try:
        abilities = [a for kind in _USED for a in object_abilities.of(game, obj, kind)]
    except Stop:
        return moves
    usable = dict.fromkeys(
        each.text or each.keyword for each in abilities if obj.zone in each.zones
    )
    return moves + [
        {"activate": name, **({"ability": text[:_LONGEST_ABILITY]} if text else {})}
        for text in usable
    ]
