"""Effects that attach or unattach a permanent."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import timestamps, triggers
from arbitre.engine.rules.objects import characteristics, selectors
from arbitre.engine.rules.stack import attachments, costs, effects


@effects.VERBS.add("attach")
@implements("2026-08-07", "301.5", "701.3a", "701.3b", "701.3c")
def attach(game: Game, item: StackItem, effect: Effect) -> None:
    for obj in selectors.permanents(game, item, effect.subject):
        hosts = selectors.affected(game, item, effect.to or "self")[: 1 if game.format_1 else None]
        for host in [game.choose(obj.controller, "host", hosts)] if hosts[1:] else hosts:
            if host is obj.attached or not can_move_to(game, obj, host):
                game.because("701.3b")
                if host is obj.attached:
                    game.explain("already-attached", subject=obj, other=host)
                continue
            equips = characteristics.is_a(game, obj, "equipment")
            game.because("701.3a", *["301.5"] * equips, *["701.3c"] * (obj.attached is not None))
            triggers.on_unattaching(game, [obj])
            obj.attached, obj.timestamp = host, timestamps.on_attaching(game)
            game.say("attaches", subject=obj, other=host)
            if not game.format_1:
                triggers.signal(game, [GameEvent("attach", obj, obj.controller, other=host)])


def can_move_to(game: Game, obj: GameObject, host: Entity) -> bool:
    return attachments.can_attach(game, obj, host) if game.format_1 else may_move(game, obj, host)


@implements("2026-08-07", "301.5b", "303.4j")
def may_move(game: Game, obj: GameObject, host: Entity) -> bool:
    game.because("303.4j" if characteristics.is_a(game, obj, "aura") else "301.5b")
    if not (is_legal := attachments.can_attach(game, obj, host)):
        game.explain("does-not-move", subject=obj, other=host)
    return is_legal


@costs.PAYABLE.add("unattach")
def is_attached(game: Game, item: StackItem, cost: Effect) -> bool:
    return any(obj.attached for obj in selectors.permanents(game, item, cost.subject))


@effects.VERBS.add("unattach")
@implements("2026-08-07", "701.3d")
def unattach(game: Game, item: StackItem, effect: Effect) -> None:
    for obj in selectors.permanents(game, item, effect.subject):
        if obj.attached:
            game.explain("unattaches", subject=obj, other=obj.attached)
            triggers.on_unattaching(game, [obj])
            obj.attached = None
