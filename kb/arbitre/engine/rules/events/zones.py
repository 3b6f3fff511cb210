"""Objects and the zones that they move between."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question, unless_silent
from arbitre.engine.citing.events import ScenarioError, Undetermined
from arbitre.engine.model.cards import Card
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Arrival, GameObject, Player, StackItem
from arbitre.engine.rules.events import triggers
from arbitre.engine.rules.objects import characteristics

MOST_OBJECTS = 300


@unless_silent("no-such-card-type")
@implements("2008-02-01", "212.9d")
@implements("2011-09-30", "306.5b")
@implements("2026-08-07", "306.5b")
def give_loyalty(game: Game, obj: GameObject) -> int:
    obj.counters = characteristics.of(game, obj, Layer.COPY).counters
    return obj.counters


@unless_silent("no-such-card-type")
@implements("2026-08-07", "310.4b")
def give_defense(game: Game, obj: GameObject) -> int:
    obj.counters = characteristics.of(game, obj, Layer.COPY).counters
    return obj.counters


def give_counters(game: Game, obj: GameObject) -> None:
    """Those with which it enters."""
    if characteristics.is_a(game, obj, "planeswalker"):
        give_loyalty(game, obj)
    elif characteristics.is_a(game, obj, "battle"):
        give_defense(game, obj)
    else:
        obj.counters = characteristics.of(game, obj, Layer.COPY).counters


@implements("2026-08-07", "400.7", "400.3", "108.4a")
def renew(game: Game, obj: GameObject, zone: str, controller: Player | None = None) -> GameObject:
    new = game.replace_object(obj, zone, controller or obj.owner)
    for turn in game.turns:
        turn.stack = [item for item in turn.stack if item.kind != "spell" or item.source is not obj]
    return new


def move(game: Game, objects: list[GameObject], zone: str) -> list[GameObject]:
    """Move these at one time. The zone `gone` is outside the game."""
    objects = [obj for obj in objects if zone == "gone" or not is_stranded_token(game, obj)]
    permanents = [obj for obj in objects if obj.zone == "battlefield"]
    last = {obj: characteristics.of(game, obj) for obj in permanents}
    for obj in permanents:
        obj.last_known = last[obj]
    triggers.look_back(game, permanents, zone)
    moved = [renew(game, obj, zone) for obj in objects]
    if objects:
        game.say("leaves-game" if zone == "gone" else "moves", subjects=objects, zone=zone)
    for obj in permanents:
        remove_from_combat(game, obj)
    return moved


@implements("2026-08-07", "110.2a")
def put_by_effect(game: Game, arrivals: list[Arrival]) -> list[GameObject]:
    return enter(game, arrivals)


def enter(game: Game, arrivals: list[Arrival]) -> list[GameObject]:
    """Put these onto the battlefield at one time."""
    entered, now = [], game.tick()
    for obj, controller, host in arrivals:
        new = renew(game, obj, "battlefield", controller)
        new.attached, new.timestamp = host, now
        give_counters(game, new)
        game.say("enters", subject=new, player=controller)
        entered.append(new)
    triggers.on_entering(game, entered)
    return entered


@implements("2026-08-07", "111.8")
def is_stranded_token(game: Game, obj: GameObject) -> bool:
    return obj.token and obj.zone != "battlefield"


@question
def token_owner(game: Game, item: StackItem, controller: Player) -> Player:
    raise Undetermined("token-owner")


@answers(token_owner)
@implements("2011-09-30", "110.5a")
@implements("2026-08-07", "111.2")
def whoever_gets_the_token(game: Game, item: StackItem, controller: Player) -> Player:
    return controller


@answers(token_owner)
@implements("2004-06-01", "200.4a", "216.1")
@implements("2008-02-01", "200.4a", "216.1")
def whoever_made_the_token(game: Game, item: StackItem, controller: Player) -> Player:
    return item.controller


@implements("2026-08-07", "111.1")
def create_token(game: Game, item: StackItem, controller: Player, size: tuple[int, ...]) -> Arrival:
    if len(game.objects) >= MOST_OBJECTS:
        raise ScenarioError(f"it brings the game to over {MOST_OBJECTS} objects; make fewer tokens")
    owner = token_owner(game, item, controller)
    name = f"token-{1 + sum(obj.token for obj in game.objects.values())}"
    blank = game.add_object(Card(name, owner.seat, size=size), owner, "gone", owner)
    blank.token = True
    return Arrival(blank, controller)


@implements("2026-08-07", "506.4")
def remove_from_combat(game: Game, obj: GameObject) -> None:
    for turn in game.turns:
        combat = turn.combat
        attacked = obj in combat.attacks.values()
        fights = obj in combat.attacks or obj in combat.blocks
        if (fights or attacked) and obj not in combat.removed:
            combat.removed.append(obj)
            game.say("removed-from-combat", subject=obj)
