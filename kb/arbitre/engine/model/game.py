"""The one state type, which every rule function takes first."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, count
from typing import Any, TypeVar, cast

from arbitre.engine.citing.citations import Applied, Function
from arbitre.engine.citing.eras import Era
from arbitre.engine.citing.events import Event, Illegal, ScenarioError, Stop
from arbitre.engine.citing.scope import Scope
from arbitre.engine.model.abilities import Card
from arbitre.engine.model.characteristics import Characteristics, printed_on
from arbitre.engine.model.layering import Layering, Values
from arbitre.engine.model.scenario import Scenario, Word
from arbitre.engine.model.state import (
    PHASED_OUT,
    ContinuousEffect,
    Entity,
    GameEvent,
    GameObject,
    Player,
    StackItem,
    Turn,
)
from arbitre.engine.model.watched import State, Watched

Option = TypeVar("Option")
MOST_EVENTS = 20_000
"""In one step."""
AT_REST: dict[str, Callable[["Game", Card], Characteristics]] = {}
"""By layout, what a card of several faces is as a new object."""


@dataclass(eq=False)
class Trace:
    """What the current step has done so far."""

    events: list[Event] = field(default_factory=list)
    applying: list[Applied] = field(default_factory=list)
    consulted: dict[Applied, None] = field(default_factory=dict)
    """The rules that gave an answer other than no, none or nothing."""
    resolving_on: Turn | None = None
    resolving: StackItem | None = None
    announcing: StackItem | None = None
    """What is being put on the stack, so that a question can say what it is about."""
    replacing: tuple[object, ...] = ()
    """The keys of the effects whose replacement events are being performed."""
    used_up: list[ContinuousEffect] = field(default_factory=list)
    """The effects on "the next time" that have applied to what is about to happen."""
    arriving: tuple[Entity, ...] = ()
    """The cards that are on their way onto the battlefield."""
    dealt_as_counters: list[GameEvent] = field(default_factory=list)
    """The damage of this moment whose counters are still to be given."""
    owed: dict[Entity, int] = field(default_factory=dict)
    """The life, loyalty or defense that the damage dealt at this moment is still to cost."""
    not_yet_true: list[StackItem] = field(default_factory=list)
    """The abilities whose `if` was false just before the move that is happening."""
    lifelinked: list[GameEvent] = field(default_factory=list)
    """Damage dealt at this moment, for which life is still to be gained."""
    held_back: dict[Player, tuple[int, int]] = field(default_factory=dict)
    """Life still to be lost for damage dealt at this moment, with the total that it stops at."""
    layering: Layering | None = None
    partial: Values | None = None
    """While the layers are being applied, the characteristics so far."""
    remembered: dict[object, tuple[int, Any]] = field(default_factory=dict)


class Answers:
    """Where the players' decisions come from. Here, each takes its first option."""

    def give(
        self, game: "Game", player: Player, topic: str, options: Sequence[Option], usual: object
    ) -> Option:
        return options[0]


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
    awaiting_return: tuple[StackItem, ...] = ()
    """For each effect that has moved objects until an event, its `hits` are those moves."""
    extra_turns: list[Player] = field(default_factory=list)
    resume_after: Player | None = None
    """Whose turn the extra turns interrupted."""
    planar_controller: Player | None = None
    answers: Answers = field(default_factory=Answers)
    history: tuple[GameEvent, ...] = ()
    """What has happened this turn."""
    last_turn: tuple[GameEvent, ...] = ()
    time: str = ""
    """`day`, `night`, or neither."""
    tallies: dict[tuple[object, ...], int] = field(default_factory=dict)
    """What a variant counts over the whole game."""
    turns_begun: int = 0
    clock: int = 0
    over: bool = False
    previewed: GameObject | None = None
    """In a look ahead, the permanent to be. It is not there yet for what counts permanents."""

    @property
    def format_1(self) -> bool:
        """Format 1's account of a game was released line for line, so it gets no new line."""
        return self.scenario.version == 1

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

    def cards_in(self, zone: str, player: Player) -> list[GameObject]:
        """Those that this player owns there, from the top."""
        own = (obj for obj in self.objects.values() if obj.zone == zone and obj.owner is player)
        return sorted(own, key=lambda obj: obj.place)

    def add_object(self, label: str, card: Card, owner: Player, zone: str) -> GameObject:
        now, card_id, printed = self.tick(), len(self.objects), self.at_rest(card)
        obj = GameObject(now, card_id, label, card, printed, owner, zone, owner, owner, now, now)
        self.labels.setdefault(label, card_id)
        return self.put(obj)

    def at_rest(self, card: Card) -> Characteristics:
        return (
            AT_REST[card.layout](self, card)
            if card.layout in AT_REST
            else printed_on(card.faces[0])
        )

    def new_label(self, name: str) -> str:
        """`Goblin`, then `Goblin#2`. Format 1's tokens have no name, and are numbered."""
        if not name:
            return f"token-{1 + sum(obj.token for obj in self.objects.values())}"
        numbered = (f"{name}#{number}" for number in count(2))
        return next(each for each in chain([name], numbered) if each not in self.labels)

    def renewed(self, old: GameObject, zone: str, controller: Player) -> GameObject:
        """The same card or token as a new object, which remembers nothing and is not yet put."""
        now, printed = self.tick(), self.at_rest(old.card)
        identity = (old.card_id, old.label, old.card, printed, old.owner)
        place = now if zone == "hand" else -now
        new = GameObject(now, *identity, zone, controller, controller, now, place)
        new.token, new.protector, new.is_copy = old.token, old.protector, old.is_copy
        return new

    def put(self, new: GameObject) -> GameObject:
        """It takes the place of the object that its card was."""
        if old := self.objects.get(new.card_id):
            old.successor, new.predecessor = new, old
        self.objects[new.card_id] = new
        State.number += 1
        return new

    def onlooker(self, **changes: Any) -> "Game":
        """The game as a rule may consult it without reporting an event or using up an answer."""
        trace = Trace(applying=self.trace.applying, consulted=self.trace.consulted)
        # The layers ask for one in every state, which is too often for `copy`.
        seen = Game.__new__(Game)
        vars(seen).update(vars(self), trace=trace, answers=Answers())
        vars(seen).update(changes)
        return seen

    def remember(self, key: object, work_out: Callable[[], Option]) -> Option:
        """What follows from the state, kept for as long as the state stands."""
        if self.trace.partial:
            return work_out()
        state, value = self.trace.remembered.get(key, (-1, None))
        if state != State.number:
            value = work_out()
            self.trace.remembered[key] = State.number, value
        return cast(Option, value)

    def end_effect(self, over: ContinuousEffect) -> None:
        self.continuous_effects = tuple(e for e in self.continuous_effects if e is not over)

    def exists(self, entity: Entity | None) -> bool:
        if isinstance(entity, GameObject):
            return entity.successor is None and entity.zone not in ("gone", PHASED_OUT)
        return entity is not None and entity.in_game

    def find(self, name: Word) -> Entity:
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
            multiplayer=not self.scenario.is_duel,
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

    def explain(self, kind: str, /, **facts: object) -> None:
        """The same, for a line that format 1 does not have."""
        if not self.format_1:
            self.say(kind, **facts)

    def explain_once(self, kind: str, /, **facts: object) -> None:
        """The same, for a rule that is asked again and again in one step."""
        if self._event(kind, facts, "event") not in self.trace.events:
            self.explain(kind, **facts)

    def explain_under(self, rule: Function, kind: str, /, **facts: object) -> None:
        """The same, under the rules of a function that is not running."""
        self.trace.applying.append(Applied(rule))
        try:
            self.explain(kind, **facts)
        finally:
            self.trace.applying.pop()

    def undetermined(self, kind: str, /, **facts: object) -> Stop:
        """An open question under the rule being applied, for the caller to raise."""
        return Stop(self._event(kind, facts, "undetermined"))

    def illegal(self, kind: str, /, **facts: object) -> Illegal:
        """A refusal under the rule being applied, for the caller to raise."""
        return Illegal(self._event(kind, facts, "illegal"))

    def _event(self, kind: str, facts: dict[str, object], category: str) -> Event:
        scope, innermost_first = self.scope(), reversed(self.trace.applying)
        in_use = (scope.keep(self.era.rules_of(rule)) for rule in innermost_first)
        references = next(filter(None, in_use), ())
        return Event(kind, {key: _fact(fact) for key, fact in facts.items()}, references, category)

    def choose(
        self, player: Player, topic: str, options: Sequence[Option], usual: Option | None = None
    ) -> Option:
        """Every decision is asked here. `usual` is what players do if they say nothing."""
        return self.answers.give(self, player, topic, options, usual)


def label(entity: object) -> Any:
    """What a scenario calls a player or an object."""
    if isinstance(entity, StackItem):
        return label(entity.source) or (entity.ability and entity.ability.keyword) or entity.kind
    if isinstance(entity, GameObject):
        return entity.label
    return entity.seat if isinstance(entity, Player) else entity


@lru_cache(maxsize=1024)
def _named(kind: str, name: Word) -> dict[str, Word]:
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
