"""The face, status and designations with which a scenario lists a permanent."""

from __future__ import annotations

from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.scenario import Entry
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.faces import double_faced
from arbitre.engine.rules.turn import laying_out


@instead_of(laying_out.as_listed)
def as_listed(game: Game, permanent: GameObject, entry: Entry) -> None:
    details = entry.details
    if double_faced.is_double_faced(permanent):
        double_faced.show(game, permanent, entry.face)
    permanent.flipped = bool(entry.face) and entry.card.layout == "flip"
    permanent.face_down, permanent.level = details.get("face_down", ""), details.get("level", 0)
    permanent.designations = frozenset(["case-solved"] if details.get("solved") else [])
