"""What an Aura or an Equipment may be attached to."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Arrival, Entity, GameObject, Player, StackItem
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.objects import characteristics, selectors
from arbitre.engine.rules.stack import choosers, targets


def can_attach(game: Game, obj: GameObject, host: Entity | None) -> bool:
    now = characteristics.of(game, obj, Layer.ABILITIES)
    kind = now.enchant if "aura" in now.types else "creature" if "equipment" in now.types else None
    if kind is None or host is None or host is obj or not game.exists(host):
        return False
    return targets.fits(game, StackItem(obj, obj.controller), kind, host)


def with_hosts(game: Game, arrivals: list[Arrival]) -> list[Arrival]:
    """Those that can enter otherwise than as a spell, each Aura with what it will enchant."""
    able = []
    for obj, player, _ in arrivals:
        if not characteristics.is_a(game, obj, "aura"):
            able.append(Arrival(obj, player))
        elif host := choose_host(game, obj, player):
            able.append(Arrival(obj, player, host))
        else:
            stay_behind(game, obj)
    return able


@implements("2004-06-01", "212.4e")
@implements("2026-08-07", "303.4f")
def choose_host(game: Game, aura: GameObject, player: Player) -> Entity | None:
    hosts = [entity for entity in selectors.everything(game) if can_attach(game, aura, entity)]
    return choosers.pick(game, player, "host", hosts)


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
            if can_attach(game, obj, host) and host is not obj.attached:
                equips, moves = (
                    characteristics.is_a(game, obj, "equipment"),
                    obj.attached is not None,
                )
                game.because("701.3a", *["301.5"] * equips, *["701.3c"] * moves)
                obj.attached, obj.timestamp = host, game.tick()
                game.say("attaches", subject=obj, other=host)
            else:
                game.because("701.3b")
