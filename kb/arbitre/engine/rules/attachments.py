"""What an Aura or an Equipment may be attached to."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Arrival, Entity, GameObject, Player, StackItem
from arbitre.engine.rules import choices, influence, selectors, state_based, targets, zones


def _fits(game: Game, obj: GameObject, host: Entity | None) -> bool:
    kind = {"aura": obj.card.enchant, "equipment": "creature"}.get(obj.card.type)
    if kind is None or host is None or host is obj or not game.exists(host):
        return False
    return targets.fits(game, StackItem(obj, obj.controller), kind, host)


def with_hosts(game: Game, arrivals: list[Arrival]) -> list[Arrival]:
    """Those that can enter otherwise than as a spell, each Aura with what it will enchant."""
    able = []
    for obj, player, _ in arrivals:
        if obj.card.type != "aura":
            able.append(Arrival(obj, player))
        elif host := choose_host(game, obj, player):
            able.append(Arrival(obj, player, host))
        else:
            stay_behind(game, obj)
    return able


@implements("2004-06-01", "212.4e")
@implements("2026-08-07", "303.4f")
def choose_host(game: Game, aura: GameObject, player: Player) -> Entity | None:
    hosts = [entity for entity in selectors.everything(game) if _fits(game, aura, entity)]
    return choices.pick(game, player, "host", hosts)


@implements("2004-06-01", "212.4e")
@implements("2026-08-07", "303.4g")
def stay_behind(game: Game, aura: GameObject) -> None:
    game.say("nothing-to-enchant", subject=aura)
    if aura.zone == "stack":
        zones.move(game, [aura], "graveyard")


@implements("2026-08-07", "301.5", "701.3a", "701.3b", "701.3c")
def attach(game: Game, item: StackItem, effect: Effect) -> None:
    for obj in selectors.permanents(game, item, "self"):
        for host in selectors.affected(game, item, effect.subject)[:1]:
            if _fits(game, obj, host) and host is not obj.attached:
                equips, moves = obj.card.type == "equipment", obj.attached is not None
                game.because("701.3a", *["301.5"] * equips, *["701.3c"] * moves)
                obj.attached, obj.timestamp = host, game.tick()
                game.say("attaches", subject=obj, other=host)
            else:
                game.because("701.3b")


def _is_far(game: Game, obj: GameObject) -> bool:
    far = obj.attached is not None and not influence.reaches(game, obj.controller, obj.attached)
    return state_based.found(game, far, obj, "host-out-of-range")


@implements("2004-06-01", "420.5d")
@implements("2008-02-01", "420.5d")
@implements("2011-09-30", "704.5n")
@implements("2026-08-07", "704.5m", "303.4c")
def aura_is_misplaced(game: Game, aura: GameObject) -> bool:
    return state_based.found(game, not _fits(game, aura, aura.attached), aura, "no-host")


@implements("2004-draft", "601.7a")
@implements("2008-02-01", "601.8")
@implements("2011-09-30", "801.8")
@implements("2026-08-07", "801.8")
def aura_out_of_range(game: Game, aura: GameObject) -> bool:
    return _is_far(game, aura)


def comes_off(game: Game, equipment: GameObject) -> bool:
    if equipment.attached is None:
        return False
    return equipment_is_misplaced(game, equipment) or equipment_out_of_range(game, equipment)


@implements("2004-06-01", "420.5k")
@implements("2008-02-01", "420.5k")
@implements("2011-09-30", "704.5p")
@implements("2026-08-07", "704.5n", "301.5c")
def equipment_is_misplaced(game: Game, equipment: GameObject) -> bool:
    return state_based.found(
        game, not _fits(game, equipment, equipment.attached), equipment, "no-host"
    )


@implements("2004-draft", "601.7b")
@implements("2008-02-01", "601.9")
@implements("2011-09-30", "801.9")
@implements("2026-08-07", "801.9")
def equipment_out_of_range(game: Game, equipment: GameObject) -> bool:
    return _is_far(game, equipment)
