"""How permanents are removed from combat while they stay on the battlefield."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import Combat, GameObject, StackItem
from arbitre.engine.rules.combat import defenders
from arbitre.engine.rules.events import control, zones
from arbitre.engine.rules.objects import characteristics, selectors
from arbitre.engine.rules.stack import effects


def can_fight(game: Game, obj: GameObject) -> bool:
    is_creature = obj in characteristics.permanents(game, "creature")
    return is_creature and not characteristics.is_a(game, obj, "battle")


@ahead_of(control.once_applied)
def follow_types(game: Game) -> None:
    for combat in (turn.combat for turn in game.turns if not game.format_1):
        attacked = [each for each in combat.attacks.values() if isinstance(each, GameObject)]
        for obj in combat.fighting(dict.fromkeys([*combat.attacks, *combat.blocks, *attacked])):
            keep_roles(game, combat, obj)


@implements("2026-08-07", "506.4", "506.4d")
def keep_roles(game: Game, combat: Combat, obj: GameObject) -> None:
    """One that both blocks and is attacked keeps whichever role its types still allow."""
    fought = obj in combat.attacks or obj in combat.blocks
    defender = next((combat.facing[c] for c, whom in combat.attacks.items() if whom is obj), None)
    was_attacked = defender is not None and obj not in combat.unattacked
    fights = fought and can_fight(game, obj)
    is_attacked = (
        was_attacked and defender is not None and obj in defenders.with_permanents(game, defender)
    )
    if (fights, is_attacked) == (fought, was_attacked):
        return
    game.because("506.4d" if fought and was_attacked else "506.4")
    if not (fights or is_attacked):
        combat.removed = [*combat.removed, obj]
        game.explain("removed-from-combat", subject=obj)
    elif fights:
        combat.unattacked += (obj,)
        game.explain("no-longer-attacked", subject=obj)
    else:
        combat.blocks = {
            blocker: all_ for blocker, all_ in combat.blocks.items() if blocker is not obj
        }
        game.explain("no-longer-blocking", subject=obj)


@effects.VERBS.add("remove_from_combat")
def by_effect(game: Game, item: StackItem, effect: Effect) -> None:
    for obj in selectors.permanents(game, item, effect.subject):
        zones.remove_from_combat(game, obj)
