"""The parts of a game in progress."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from arbitre.engine.model.abilities import Ability, Card, Effect, Face
from arbitre.engine.model.characteristics import Characteristics
from arbitre.engine.model.phrases import Pick
from arbitre.engine.model.watched import Watched

PHASED_OUT = "phased-out"
"""It is a status, but stands for the zone here, so that no rule finds it on the battlefield."""


@dataclass(eq=False)
class Pool(Watched):
    """A life total or a count of poison counters, which teammates may share."""

    total: int = 0


@dataclass(frozen=True, eq=False)
class Mana:
    """One mana in a pool."""

    type: str
    """`W`, `U`, `B`, `R`, `G` or `C`."""
    origin: "StackItem"
    instruction: Effect
    """The one that added it, with any restriction on spending it."""
    snow: bool = False


@dataclass(eq=False)
class Player(Watched):
    seat: int
    life: Pool = field(default_factory=Pool)
    poison: Pool = field(default_factory=Pool)
    counters: dict[str, int] = field(default_factory=dict)
    """By kind, all but poison."""
    mana: tuple[Mana, ...] = ()
    team: tuple[int, ...] = ()
    """The seats of the whole team, from its right to its left."""
    emperor: bool = False
    range: int | None = None
    in_range: frozenset[int] = frozenset()
    in_game: bool = True
    seated: bool = True
    """The seat still counts for distance, as it does for a while after its player leaves."""
    result: str | None = None
    hand: int = 0
    """Unnamed cards only."""
    library: int | None = None
    """Unnamed cards only, and uncounted unless the scenario gives a number."""
    drew_from_nothing: bool = False
    lands_played: int = 0
    last_attackers: int = 0
    extra_turns: int = 0
    owed_turns: int = 0
    """Extra turns put off until just before this player's next turn."""
    designations: frozenset[str] = frozenset()
    """Such as `monarch`."""
    speed: int = 0
    upkeeps: tuple[int, ...] = (0, 0)
    """When this player's last two upkeeps began."""
    skips: list[str] = field(default_factory=list)
    controller: "Player | None" = None
    next_controller: "Player | None" = None
    last_known: dict[str, int] = field(default_factory=dict)


@dataclass(eq=False)
class GameObject(Watched):
    """An object. One that changes zones is replaced, and lives on as last known information."""

    id: int
    card_id: int
    """The card or token that it came from, which stays the same from zone to zone."""
    label: str
    """What the scenario calls it. No rule reads this."""
    card: Card
    printed: Characteristics
    owner: Player
    zone: str
    controller: Player
    default_controller: Player
    timestamp: int
    place: int = 0
    """In its zone, the lowest is on top. Cards with one place have been shuffled together."""
    token: bool = False
    protector: int = 0
    tapped: bool = False
    flipped: bool = False
    face_down: str = ""
    """What turned it so, such as `morph`."""
    face: int = 0
    """Which of its card's faces or halves it shows."""
    level: int = 0
    designations: frozenset[str] = frozenset()
    """Such as `solved`."""
    summoning_sick: bool = True
    attached: "Entity | None" = None
    damage: dict[int, int] = field(default_factory=dict)
    """By the number of the turn marker under which it was dealt."""
    deathtouched: bool = False
    counters: dict[str, int] = field(default_factory=dict)
    """By kind, such as `+1/+1` or `loyalty`."""
    entered: int = 0
    """The moment that it shares with all that entered its zone with it."""
    counter_timestamps: dict[str, int] = field(default_factory=dict)
    chosen: "dict[str, str | int | Entity]" = field(default_factory=dict)
    """What was chosen for it as it was cast or as it entered, by topic."""
    is_copy: bool = False
    """A copy of a spell."""
    cast_as: "StackItem | None" = None
    """The spell that it is, or that it was just before it became this permanent."""
    put_there_by: "tuple[GameObject, int] | None" = None
    """The object whose ability put it in this zone, with that ability's link."""
    controlled_since: int = 0
    """When its controller gained control of it, if that was after it entered."""
    partner: "GameObject | None" = None
    """The creature that it is paired with, or that it haunts."""
    paired_at: int = 0
    successor: "GameObject | None" = None
    """The new object that it became."""
    predecessor: "GameObject | None" = None
    last_known: Characteristics | None = None
    """What it was as it left its zone."""
    last_bore: "tuple[GameObject, ...]" = ()
    """What was attached to it then."""


Entity = Player | GameObject


@dataclass(eq=False)
class GameEvent:
    """Something that is about to happen, or just has. See `rules/events/happening.py`."""

    kind: str
    subject: Entity
    """Whom or what it happens to."""
    player: Player
    """Who does it. For an object that enters the battlefield, who is to control it."""
    source: GameObject | None = None
    other: Entity | None = None
    """What the subject attacks, blocks or is attached to."""
    amount: int = 0
    what: str = ""
    """A kind of counter, or a step."""
    origin: str = ""
    zone: str = ""
    tags: tuple[str, ...] = ()
    """How it happens: `combat`, `destroy`, `sacrifice`, `tapped` and so on."""
    token: Face | None = None
    becomes: GameObject | None = None
    """The new object. One that is to enter the battlefield is made early, for effects to alter."""
    item: "StackItem | None" = None
    """The spell or ability that causes it."""
    instruction: Effect | None = None
    """For a permanent that an effect puts onto the battlefield, the words that say how."""
    diverted_by: "StackItem | None" = None
    """The ability whose replacement effect gave it its zone."""
    replaced_by: tuple[object, ...] = ()
    """The keys of the effects that have had their chance at it."""
    as_then: tuple[tuple[GameObject, Characteristics], ...] = ()
    """What its permanents were once it had happened, for the abilities that ask later."""


@dataclass(eq=False)
class StackItem:
    """A spell, an ability or combat damage, with all that its effects refer to."""

    source: GameObject | None
    controller: Player
    effects: tuple[Effect, ...] = ()
    kind: str = "ability"
    ability: Ability | None = None
    wants: tuple[Pick, ...] = ()
    """Its own targets."""
    picks: dict[int, list[Entity | None]] = field(default_factory=dict)
    """By slot. A target that has become illegal is None."""
    done: dict[int, list[GameEvent]] = field(default_factory=dict)
    """By slot, what its instructions did."""
    events: tuple[GameEvent, ...] = ()
    """Those that triggered it, or that it replaces."""
    each: Entity | None = None
    """The one of several for whom an instruction is being followed."""
    affected: Entity | None = None
    """The one for whom an amount is being worked out."""
    source_turned: bool = False
    """Its source has transformed since it was put on the stack, or made as a delayed ability."""
    created_on: int = 0
    """For a delayed triggered ability, how many turns had begun when it was made."""
    in_turn: int = 0
    """For one that waits for an extra turn, that turn's number. Until it begins, minus its place
    among the extra turns to come."""
    since: int = 0
    """For a triggered ability, how many events of the turn came before it."""
    turn: "Turn | None" = None
    """The stack that it goes on. For a triggered ability, that which holds its cause."""
    hits: tuple[GameEvent, ...] = ()
    follows: tuple[GameObject, ...] = ()
    """The objects that it can still find after their next change of zone."""
    spoken_of: frozenset[int] = frozenset()
    """The slots of the targets that its instructions have named so far."""
    x: int | None = None
    """The value announced for X."""
    spent: tuple[Mana, ...] = ()
    paid: tuple[str, ...] = ()
    """The names of the ways and the additional costs chosen for it, once for each time."""
    could_pay_otherwise: bool = False
    """Other types of mana would have done, and nobody said which to spend."""
    as_object: GameObject | None = None
    """For an ability, what stands for it where an object is needed."""
    paid_with: tuple[Entity, ...] = ()
    is_paying: bool = False
    """What it does just now is a cost, and no effect."""
    allowed_by: "tuple[ContinuousEffect, ...]" = ()
    """The effects that let it be cast as it is."""
    unchanged: "tuple[tuple[Effect, ...], tuple[Pick, ...]] | None" = None
    """Its effects and its wants as they were before any text-changing effect."""
    cast_from: str = ""
    """A spell that was not cast has no such zone."""
    lacked_sorcery_timing: bool = False
    """It was cast when a sorcery couldn't have been."""
    shares: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """By slot, how it divides something among those targets."""

    def anew(self, **changes: Any) -> "StackItem":
        """Another, whose further choices and results are its own."""
        return replace(self, picks=dict(self.picks), done=dict(self.done), **changes)

    @property
    def targets(self) -> list[Entity | None]:
        return [target for pick in self.wants for target in self.picks.get(pick.slot, ())]


@dataclass(eq=False)
class ContinuousEffect:
    """What a static ability does, or what a resolved spell or ability goes on doing."""

    instruction: Effect
    origin: StackItem
    timestamp: int
    subjects: list[Entity] | None = None
    """None when they are worked out afresh each time."""
    amount: int | None = None
    """What is left of a shield."""
    turn: int = 0
    copied: Characteristics | None = None
    """For a copy effect, the original's copiable values as the effect began."""
    static: tuple[GameObject, str, int] | None = None
    """A static ability's effect is made afresh for each state. This stays the same."""

    @property
    def key(self) -> object:
        return self.static or self


@dataclass(eq=False)
class Combat(Watched):
    planned_attacks: dict[GameObject, Entity] = field(default_factory=dict)
    planned_blocks: dict[GameObject, tuple[GameObject, ...]] = field(default_factory=dict)
    planned_damage: dict[GameObject, dict[Entity, int]] = field(default_factory=dict)
    band: list[GameObject] = field(default_factory=list)
    defenders: list[Player] = field(default_factory=list)
    attacks: dict[GameObject, Entity] = field(default_factory=dict)
    facing: dict[GameObject, Player] = field(default_factory=dict)
    """Each attacker's defending player, who stays the same whatever happens to a planeswalker."""
    blocks: dict[GameObject, tuple[GameObject, ...]] = field(default_factory=dict)
    """By blocker, the attackers that it blocks."""
    blocked: list[GameObject] = field(default_factory=list)
    removed: list[GameObject] = field(default_factory=list)
    unattacked: tuple[GameObject, ...] = ()
    """Planeswalkers that are no longer attacked, though they are still blocking."""
    struck_first: list[GameObject] = field(default_factory=list)
    struck_twice: tuple[GameObject, ...] = ()
    """Those that had double strike in the first of two combat damage steps."""
    declared: tuple[tuple[Player, Entity], ...] = ()
    """For each creature that was declared as an attacker, its controller and what it attacked."""
    stated: tuple[str, ...] = ()
    """The declarations that the scenario makes. The others are only passed through."""

    def blockers_of(self, attacker: Entity) -> list[GameObject]:
        return [b for b, all_ in self.blocks.items() if attacker in all_ and b not in self.removed]

    def band_of(self, attacker: GameObject) -> list[GameObject]:
        """The band is as it was announced, less those that have been removed from combat."""
        return self.fighting(self.band) if attacker in self.band else [attacker]

    def readmit(self, creature: GameObject) -> None:
        """One that was removed from combat takes a new part in it, and keeps none of the old."""
        if creature in self.removed:
            self.attacks = {c: whom for c, whom in self.attacks.items() if c is not creature}
            self.blocks = {c: foes for c, foes in self.blocks.items() if c is not creature}
            self.removed = [each for each in self.removed if each is not creature]
            self.unattacked += (creature,)

    def fighting(self, creatures: Iterable[GameObject]) -> list[GameObject]:
        return [creature for creature in creatures if creature not in self.removed]


@dataclass(eq=False)
class Turn(Watched):
    """The turn going round the table. Grand Melee has one for each turn marker."""

    number: int
    player: Player
    taking: bool = False
    passing: bool = False
    """Its holder has finished, and the next player cannot take it yet."""
    owed: bool = False
    """This is a put-off extra turn, so the holder's own turn follows."""
    kept: bool = False
    """Its holder has kept it for an extra turn."""
    told: bool = False
    """Its wait has been reported."""
    removals: int = 0
    since: int = 0
    finished: int = 0
    step: str = ""
    step_over: bool = False
    upcoming: list[str] = field(default_factory=list)
    stack: list[StackItem] = field(default_factory=list)
    priority: Player | None = None
    passed: list[Player] = field(default_factory=list)
    combat: Combat = field(default_factory=Combat)
