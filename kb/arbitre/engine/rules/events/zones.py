"""Objects and the zones that they move between."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import bans, happening, shuffling, triggers
from arbitre.engine.rules.objects import characteristics, links


def moving(obj: GameObject, zone: str, *tags: str, item: StackItem | None = None) -> GameEvent:
    """To any zone but the battlefield. The zone `gone` is outside the game."""
    source = item.source if item else None
    return GameEvent(
        "move", obj, obj.controller, source, origin=obj.zone, zone=zone, tags=tags, item=item
    )


def entering(
    game: Game,
    obj: GameObject,
    controller: Player,
    host: Entity | None = None,
    item: StackItem | None = None,
) -> GameEvent:
    event = moving(obj, "battlefield", item=item)
    event.player, event.becomes = controller, game.renewed(obj, "battlefield", controller)
    event.becomes.attached = host
    if obj.zone == "stack":
        event.tags += ("was-cast",) * (not obj.is_copy)
        carry_effects(game, obj, event.becomes)
        if obj.controller is not obj.default_controller:
            stays_the_casters(game, obj, event.becomes)
    keep_face(game, obj, event.becomes)
    return event


@hook
def keep_face(game: Game, played: GameObject, permanent: GameObject) -> object:
    """A permanent keeps the face with which it was cast, or played as a land."""


@hook
def as_it_leaves(game: Game, obj: GameObject, zone: str) -> None:
    """What a rule adds as an object goes to this zone."""


@implements("2026-08-07", "110.2b")
def stays_the_casters(game: Game, stolen: GameObject, permanent: GameObject) -> bool:
    """By default only: the effect that took the spell goes on holding the permanent."""
    permanent.default_controller = stolen.default_controller
    return True


@implements("2026-08-07", "400.7a", "400.7c")
def carry_effects(game: Game, spell: GameObject, permanent: GameObject) -> None:
    """The effects on a permanent spell, and the shields against it, follow it."""
    for effect in game.continuous_effects:
        if effect.subjects and spell in effect.subjects:
            game.because("400.7a")
            effect.subjects = [*effect.subjects, permanent]
        for chosen in effect.origin.picks.values():
            if effect.instruction.verb == "prevent" and spell in chosen:
                game.because("400.7c")
                chosen.append(permanent)


def move(game: Game, objects: Sequence[GameObject], zone: str, *tags: str) -> list[GameEvent]:
    """Move these at one time."""
    return happening.perform(game, [moving(obj, zone, *tags) for obj in objects])


@bans.POSSIBLE.add("move")
def can_move(game: Game, event: GameEvent) -> bool:
    obj = event.subject
    if not isinstance(obj, GameObject) or stays(game, obj, event):
        return False
    return event.zone == "gone" or not is_stranded_token(game, obj)


@hook
def stays(game: Game, obj: GameObject, event: GameEvent) -> bool:
    """Any rule or ability that keeps it where it is."""
    return False


@implements("2026-08-07", "111.8")
def is_stranded_token(game: Game, obj: GameObject) -> bool:
    if is_stranded := obj.token and obj.zone not in ("battlefield", "unmade"):
        game.explain_once("token-is-stranded", subject=obj)
    return is_stranded


@happening.COMMITS.add("move")
def commit_moves(game: Game, events: list[GameEvent]) -> None:
    now = game.tick()
    for zone in dict.fromkeys(event.zone for event in events):
        going = {
            e.subject: e for e in events if e.zone == zone and isinstance(e.subject, GameObject)
        }
        for obj in going:
            as_it_leaves(game, obj, zone)
        if zone != "battlefield":
            game.say("leaves-game" if zone == "gone" else "moves", subjects=going, zone=zone)
        for obj, event in going.items():
            made_early = event.becomes if zone == "battlefield" else None
            new = event.becomes = renew(game, made_early or game.renewed(obj, zone, obj.owner))
            new.timestamp, new.place = now, game.tick() if "bottom" in event.tags else new.place
            links.mark(game, event, new)
            if event.item:
                event.item.follows += (obj,)
            if zone == "battlefield":
                game.say("enters", subject=new, player=new.controller)
                as_it_arrives(game, new, event)
            remove_from_combat(game, obj)
    shuffling.after_moves(game, events)


@hook
def as_it_arrives(game: Game, new: GameObject, event: GameEvent) -> None:
    """Any choice that a rule ties to entering, and that no effect can come between."""


def put_on_the_stack(game: Game, card: GameObject, spell: GameObject) -> GameObject:
    """Nothing replaces this move, but abilities see the card leave its zone."""
    if game.format_1:
        return renew(game, spell)
    event, card.last_known = moving(card, "stack"), characteristics.of(game, card)
    triggers.look_back(game, [event])
    event.becomes = renew(game, spell)
    game.history += (event,)
    triggers.look_around(game, [event])
    return spell


@implements("2026-08-07", "400.7", "400.3", "108.4a", "122.2", "400.8", "406.7")
def renew(game: Game, new: GameObject) -> GameObject:
    """Counters stay with the old object, as part of what was last known of it."""
    old = game.objects[new.card_id]
    for turn in game.turns:
        turn.stack = [item for item in turn.stack if item.kind != "spell" or item.source is not old]
    if old.counters and not game.format_1:
        game.because("122.2")
        game.say("counters-cease", subject=old)
    if old.zone == new.zone == "exile" and not game.format_1:
        game.because("400.8", "406.7")
        game.say("exiled-again", subject=old)
    if old.controller is not old.owner and new.zone in ("graveyard", "hand", "library"):
        game.because("400.3")
        game.explain("goes-to-its-owner", subject=old, player=old.owner)
    if new.zone == "battlefield" and any(
        each.origin == "battlefield" and each.becomes is old for each in game.history
    ):
        game.because("400.7")
        game.explain("new-object", subject=new)
    game.because("400.7", "400.3", "108.4a")
    return game.put(new)


@implements("2026-08-07", "506.4")
def remove_from_combat(game: Game, obj: GameObject) -> None:
    for turn in game.turns:
        combat = turn.combat
        attacked = obj in combat.attacks.values()
        fights = obj in combat.attacks or obj in combat.blocks
        if (fights or attacked) and obj not in combat.removed:
            combat.removed = [*combat.removed, obj]
            game.say("removed-from-combat", subject=obj)
