"""Objects and the zones that they move between."""

from arbitre.engine.citing.citations import answers, implements, question, unless_silent
from arbitre.engine.citing.events import ScenarioError, Undetermined
from arbitre.engine.model.cards import Card
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Arrival, Play, Player, Thing
from arbitre.engine.rules import continuous, control, triggers

MOST_OBJECTS = 300


@implements("2026-08-07", "108.3")
def lay_out(game: Game) -> None:
    """Put the scenario's objects where it says, as if they had been there for a turn."""
    for card in game.scenario.objects:
        owner = game.player(card.seat)
        zone = card.zone or {"plane": "command"}.get(
            card.type, "battlefield" if card.is_permanent else "hand"
        )
        stolen = card.controller and zone == "battlefield"
        controller = game.player(card.controller) if stolen else owner
        thing = Thing(card, owner, zone, controller, controller, game.tick(), tapped=card.tapped)
        game.objects[card.name] = thing
    game.with_static = [card.name for card in game.scenario.objects if card.static]
    for thing in game.objects.values():
        if thing.card.type in _NEWER_TYPES:
            _NEWER_TYPES[thing.card.type](game, thing)
        else:
            thing.counters = thing.card.counters
        thing.attached = game.find(thing.card.attached) if thing.card.attached else None
    if game.objects:
        game.say("objects-laid-out", subjects=game.objects.values())
    control.apply_effects(game)
    for thing in game.objects.values():
        thing.summoning_sick = False


@unless_silent("no-such-card-type")
@implements("2008-02-01", "212.9d")
@implements("2011-09-30", "306.5b")
@implements("2026-08-07", "306.5b")
def give_loyalty(game: Game, thing: Thing) -> int:
    thing.counters = thing.card.counters
    return thing.counters


@unless_silent("no-such-card-type")
@implements("2026-08-07", "310.4b")
def give_defense(game: Game, thing: Thing) -> int:
    thing.counters = thing.card.counters
    return thing.counters


_NEWER_TYPES = {"planeswalker": give_loyalty, "battle": give_defense}


def is_working(game: Game, thing: Thing) -> bool:
    """Whether its abilities work where it is."""
    if thing.zone == "command":
        return thing.card.type == "plane" and game.planar_controller is not None
    return thing.zone == "battlefield"


@implements("2026-08-07", "400.7", "400.3", "108.4a")
def renew(game: Game, thing: Thing, zone: str, controller: Player | None = None) -> Thing:
    holder = controller or thing.owner
    new = Thing(thing.card, thing.owner, zone, holder, holder, game.tick(), thing.token)
    game.objects[thing.card.name] = thing.successor = new
    for turn in game.turns:
        turn.stack = [p for p in turn.stack if p.kind != "spell" or p.source is not thing]
    return new


def move(game: Game, things: list[Thing], zone: str) -> list[Thing]:
    """Move these at one time. The zone `gone` is outside the game."""
    things = [thing for thing in things if zone == "gone" or not is_stranded_token(game, thing)]
    permanents = [thing for thing in things if thing.zone == "battlefield"]
    for thing in permanents:
        thing.last_granted = continuous.granted(game, thing)
    triggers.look_back(game, permanents, zone)
    moved = [renew(game, thing, zone) for thing in things]
    if things:
        game.say("leaves-game" if zone == "gone" else "moves", subjects=things, zone=zone)
    for thing in permanents:
        control.remove_from_combat(game, thing)
    return moved


@implements("2026-08-07", "110.2a")
def put_by_effect(game: Game, arrivals: list[Arrival]) -> list[Thing]:
    return enter(game, arrivals)


def enter(game: Game, arrivals: list[Arrival]) -> list[Thing]:
    """Put these onto the battlefield at one time."""
    entered, now = [], game.tick()
    for thing, controller, host in arrivals:
        new = renew(game, thing, "battlefield", controller)
        new.attached, new.timestamp = host, now
        if new.card.type in _NEWER_TYPES:
            _NEWER_TYPES[new.card.type](game, new)
        elif new.card.zone and new.card.zone != "battlefield":
            # On a card that starts elsewhere, they are the counters that it enters with.
            new.counters = new.card.counters
        game.say("enters", subject=new, player=controller)
        entered.append(new)
    triggers.on_entering(game, entered)
    return entered


@implements("2026-08-07", "111.8")
def is_stranded_token(game: Game, thing: Thing) -> bool:
    return thing.token and thing.zone != "battlefield"


@question
def token_owner(game: Game, play: Play, controller: Player) -> Player:
    raise Undetermined("token-owner")


@answers(token_owner)
@implements("2011-09-30", "110.5a")
@implements("2026-08-07", "111.2")
def whoever_gets_the_token(game: Game, play: Play, controller: Player) -> Player:
    return controller


@answers(token_owner)
@implements("2004-06-01", "200.4a", "216.1")
@implements("2008-02-01", "200.4a", "216.1")
def whoever_made_the_token(game: Game, play: Play, controller: Player) -> Player:
    return play.controller


@implements("2026-08-07", "111.1")
def create_token(game: Game, play: Play, controller: Player, size: tuple[int, ...]) -> Arrival:
    if len(game.objects) >= MOST_OBJECTS:
        raise ScenarioError(f"it brings the game to over {MOST_OBJECTS} objects; make fewer tokens")
    owner = token_owner(game, play, controller)
    name = f"token-{1 + sum(thing.token for thing in game.objects.values())}"
    blank = Thing(Card(name, owner.seat, size=size), owner, "gone", owner, owner, 0, token=True)
    game.objects[name] = blank
    return Arrival(blank, controller)
