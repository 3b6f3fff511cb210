"""The one state type, which every rule function takes first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from arbitre.engine.citing.citations import Applied
from arbitre.engine.citing.eras import Era
from arbitre.engine.citing.events import Event, Illegal, ScenarioError
from arbitre.engine.citing.scope import Scope
from arbitre.engine.model.cards import Card, Effect, Selector
from arbitre.engine.model.characteristics import printed_on
from arbitre.engine.model.layering import Layering, Values
from arbitre.engine.model.scenario import Scenario
from arbitre.engine.model.state import (
    ContinuousEffect,
    Entity,
    GameObject,
    Hit,
    Player,
    StackItem,
    Turn,
)
from arbitre.engine.model.watched import Watched

Option = TypeVar("Option")
MOST_EVENTS = 20_000
"""In one step."""


@dataclass(eq=False)
class Trace:
    """What the current step has done so far."""

    events: list[Event] = field(default_factory=list)
    applying: list[Applied] = field(default_factory=list)
    consulted: dict[Applied, None] = field(default_factory=dict)
    """The rules that gave an answer other than no, none or nothing."""
    resolving_on: Turn | None = None
    applied: list[Effect | ContinuousEffect] = field(default_factory=list)
    """The shields that have already changed the damage being dealt."""
    lifelinked: list[Hit] = field(default_factory=list)
    """Damage dealt at this moment, for which life is still to be gained."""
    layering: Layering | None = None
    partial: Values | None = None
    """While the layers are being applied, the characteristics so far."""


@dataclass(eq=False)
class Game(Watched):
    scenario: Scenario
    era: Era
    players: list[Player]
    current: Turn
    """The turn in which things are happening."""
    trace: Trace = field(default_factory=Trace)
    options: dict[str, Any] = field(default_factory=dict)
    turns: list[Turn] = field(default_factory=list)
    objects: dict[int, GameObject] = field(default_factory=dict)
    """The object that each card or token now is, by `card_id`."""
    labels: dict[str, int] = field(default_factory=dict)
    """The first card or token that the scenario calls so."""
    continuous_effects: tuple[ContinuousEffect, ...] = ()
    triggered: list[StackItem] = field(default_factory=list)
    delayed: list[StackItem] = field(default_factory=list)
    extra_turns: list[Player] = field(default_factory=list)
    resume_after: Player | None = None
    """Whose turn the extra turns interrupted."""
    planar_controller: Player | None = None
    choices: dict[str, list[Selector]] = field(default_factory=dict)
    turns_begun: int = 0
    clock: int = 0
    over: bool = False

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    def remaining(self) -> list[Player]:
        return [player for player in self.players if player.in_game]

    def leftward(self, player: Player) -> list[Player]:
        """Every other seat, taken or not, starting on this player's left."""
        return self.players[player.seat :] + self.players[: player.seat - 1]

    def left_of(self, player: Player) -> Player:
        return next((other for other in self.leftward(player) if other.in_game), player)

    def right_of(self, player: Player) -> Player:
        return next((other for other in self.leftward(player)[::-1] if other.in_game), player)

    def battlefield(self) -> list[GameObject]:
        return [obj for obj in self.objects.values() if obj.zone == "battlefield"]

    def add_object(self, card: Card, owner: Player, zone: str, controller: Player) -> GameObject:
        now, card_id = self.tick(), len(self.objects)
        obj = GameObject(
            now, card_id, card.name, printed_on(card), owner, zone, controller, controller, now
        )
        obj.protector = card.protector
        self.objects[card_id] = obj
        self.labels.setdefault(card.name, card_id)
        return obj

    def replace_object(self, old: GameObject, zone: str, controller: Player) -> GameObject:
        """The same card or token as a new object, which remembers nothing."""
        now = self.tick()
        new = GameObject(
            now, old.card_id, old.label, old.printed, old.owner, zone, controller, controller, now
        )
        new.token, new.protector = old.token, old.protector
        self.objects[old.card_id] = old.successor = new
        return new

    def end_effect(self, over: ContinuousEffect) -> None:
        self.continuous_effects = tuple(e for e in self.continuous_effects if e is not over)

    def exists(self, entity: Entity | None) -> bool:
        if isinstance(entity, GameObject):
            return self.objects[entity.card_id].id == entity.id and entity.zone != "gone"
        return entity is not None and entity.in_game

    def find(self, name: Selector) -> Entity:
        if isinstance(name, int):
            return self.player(name)
        if name not in self.labels:
            raise ScenarioError(f"`{name}` has not been created yet; name an object that exists")
        return self.objects[self.labels[name]]

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def scope(self) -> Scope:
        return Scope(
            multiplayer=self.scenario.variant != "two-player",
            limited_range=any(player.range for player in self.players),
            attack_multiple=self.options.get("attack") == "multiple",
        )

    def because(self, *numbers: str) -> None:
        """From here on, these are the only rules of the calling function that apply."""
        applied = self.trace.applying[-1] = Applied(self.trace.applying[-1].function, numbers)
        self.trace.consulted[applied] = None

    def say(self, kind: str, /, **facts: object) -> None:
        """Record an event under the rule being applied."""
        if len(self.trace.events) >= MOST_EVENTS:
            raise ScenarioError(f"it causes over {MOST_EVENTS} events; make it do less")
        self.trace.events.append(self._event(kind, facts, "event"))

    def illegal(self, kind: str, /, **facts: object) -> Illegal:
        """A refusal under the rule being applied, for the caller to raise."""
        return Illegal(self._event(kind, facts, "illegal"))

    def _event(self, kind: str, facts: dict[str, object], category: str) -> Event:
        scope, innermost_first = self.scope(), reversed(self.trace.applying)
        in_use = (scope.keep(self.era.rules_of(rule)) for rule in innermost_first)
        references = next(filter(None, in_use), ())
        return Event(kind, {key: _fact(fact) for key, fact in facts.items()}, references, category)

    def choose(self, player: Player, topic: str, options: Sequence[Option]) -> Option:
        """The step's next choice on this topic, or failing that the first option."""
        chosen = options[0]
        if self.choices.get(topic):
            wanted = self.choices[topic].pop(0)
            found = [option for option in options if label(option) == wanted]
            if not found:
                raise self.illegal("not-an-option", player=player)
            chosen = found[0]
        self.say("chooses", player=player.controller or player, topic=topic, choice=chosen)
        return chosen


def label(entity: object) -> Any:
    """What a scenario calls a player or an object."""
    if isinstance(entity, StackItem):
        return label(entity.source) or entity.kind
    if isinstance(entity, GameObject):
        return entity.label
    return entity.seat if isinstance(entity, Player) else entity


@lru_cache(maxsize=1024)
def _named(kind: str, name: Selector) -> dict[str, Selector]:
    """Shared, since a long run names the same few players and objects millions of times."""
    return {kind: name}


def _fact(value: object) -> Any:
    if isinstance(value, Player):
        return _named("seat", value.seat)
    if isinstance(value, GameObject | StackItem):
        return _named("object", label(value))
    if isinstance(value, Turn):
        return value.number
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [_fact(item) for item in value]
    return value
