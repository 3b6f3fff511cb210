"""The state-based actions on Auras and Equipment."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.objects import characteristics, influence
from arbitre.engine.rules.stack import attachments
from arbitre.engine.rules.turn import findings


def _is_far(game: Game, obj: GameObject) -> bool:
    far = obj.attached is not None and not influence.reaches(game, obj.controller, obj.attached)
    return findings.found(game, far, obj, "host-out-of-range")


@implements("2004-06-01", "420.5d")
@implements("2008-02-01", "420.5d")
@implements("2011-09-30", "704.5n")
@implements("2026-08-07", "704.5m", "303.4c")
def aura_is_misplaced(game: Game, aura: GameObject) -> bool:
    return findings.found(
        game, not attachments.can_attach(game, aura, aura.attached), aura, "no-host"
    )


@implements("2004-draft", "601.7a")
@implements("2008-02-01", "601.8")
@implements("2011-09-30", "801.8")
@implements("2026-08-07", "801.8")
def aura_out_of_range(game: Game, aura: GameObject) -> bool:
    return _is_far(game, aura)


def comes_off(game: Game, obj: GameObject) -> bool:
    if obj.attached is None:
        return False
    if characteristics.is_a(game, obj, "equipment", "fortification"):
        is_misplaced = equipment_is_misplaced(game, obj) or equipment_out_of_range(game, obj)
        # Reconfigure lets a creature become attached, but not stay a creature there.
        is_creature = characteristics.is_a(game, obj, "creature")
        return is_misplaced or (is_creature and is_no_attachment(game, obj))
    return not characteristics.is_a(game, obj, "aura") and is_no_attachment(game, obj)


@hook
def outlives_its_host(game: Game, aura: GameObject) -> bool:
    """Whether an Aura that can't stay attached comes off and remains on the battlefield."""
    return False


@implements("2026-08-07", "704.5p")
def is_no_attachment(game: Game, obj: GameObject) -> bool:
    return findings.found(game, not game.format_1, obj, "no-host")


@implements("2004-06-01", "420.5k")
@implements("2008-02-01", "420.5k")
@implements("2011-09-30", "704.5p")
@implements("2026-08-07", "704.5n", "301.5c")
def equipment_is_misplaced(game: Game, equipment: GameObject) -> bool:
    return findings.found(
        game, not attachments.can_attach(game, equipment, equipment.attached), equipment, "no-host"
    )


@implements("2004-draft", "601.7b")
@implements("2008-02-01", "601.9")
@implements("2011-09-30", "801.9")
@implements("2026-08-07", "801.9")
def equipment_out_of_range(game: Game, equipment: GameObject) -> bool:
    return _is_far(game, equipment)
