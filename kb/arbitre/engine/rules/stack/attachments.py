"""What an Aura or an Equipment may be attached to."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.objects import characteristics, object_abilities, selectors
from arbitre.engine.rules.stack import choosers, effects


def can_attach(game: Game, obj: GameObject, host: Entity | None) -> bool:
    if host is None or host is obj or not game.exists(host):
        return False
    if characteristics.is_a(game, obj, "equipment"):
        return host in characteristics.permanents(game, "creature")
    item = StackItem(obj, obj.controller)
    allowed = [each.about for each in object_abilities.keywords(game, obj, "enchant") if each.about]
    return bool(allowed) and all(selectors.matches(game, item, each, host) for each in allowed)


def with_hosts(game: Game, arrivals: list[GameEvent]) -> list[GameEvent]:
    """Those that can enter otherwise than as a spell, each Aura with what it will enchant."""
    return [arrival for arrival in arrivals if _finds_host(game, arrival)]


def _finds_host(game: Game, arrival: GameEvent) -> bool:
    card, new = arrival.subject, arrival.becomes
    if (
        new is None
        or not isinstance(card, GameObject)
        or not characteristics.is_a(game, card, "aura")
    ):
        return True
    new.attached = choose_host(game, card, arrival.player)
    if new.attached is None:
        stay_behind(game, card)
    return new.attached is not None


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


@effects.VERBS.add("attach")
@implements("2026-08-07", "301.5", "701.3a", "701.3b", "701.3c")
def attach(game: Game, item: StackItem, effect: Effect) -> None:
    for obj in selectors.permanents(game, item, effect.subject):
        for host in selectors.affected(game, item, effect.to or "self")[:1]:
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
