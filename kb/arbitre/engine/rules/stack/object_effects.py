"""Effects on objects."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.phrases import Selector, parts_of
from arbitre.engine.model.state import GameEvent, GameObject, Player, StackItem
from arbitre.engine.model.type_words import PERMANENT_TYPES
from arbitre.engine.rules.events import happening, tapping, tokens, zones
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, characteristics, departed, influence, selectors
from arbitre.engine.rules.stack import attachments
from arbitre.engine.rules.stack.effects import VERBS

_DESIGNATIONS = {
    "monstrous": "701.37b",
    "suspected": "701.60b",
    "harnessed": "701.64b",
    "renowned": "702.112b",
    "case-solved": "719.3b",
}


def move(
    game: Game, item: StackItem, objects: list[GameObject], zone: str, *tags: str
) -> list[GameEvent]:
    return happening.perform(game, [zones.moving(obj, zone, *tags, item=item) for obj in objects])


@VERBS.add("destroy")
@implements("2026-08-07", "701.8a")
def destroy(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    permanents = selectors.permanents(game, item, effect.subject)
    return move(game, item, permanents, "graveyard", "destroy", *effect.words)


@VERBS.add("sacrifice")
def sacrifice_named(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    players = selectors.players(game, item, effect.player)
    permanents = selectors.permanents(game, item, effect.subject)
    return sacrifice(game, item, [obj for obj in permanents if obj.controller in players])


@implements("2026-08-07", "701.21a")
def sacrifice(game: Game, item: StackItem, permanents: list[GameObject]) -> list[GameEvent]:
    return move(game, item, permanents, "graveyard", "sacrifice")


@VERBS.add("exile")
@implements("2026-08-07", "701.13a")
def exile(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    return move(game, item, selectors.objects(game, item, effect.subject), "exile")


@VERBS.add("move")
def put_into_zone(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    objects = selectors.objects(game, item, effect.subject)
    if effect.zone == "hand" and any(obj.zone == "library" for obj in objects):
        return take_without_drawing(game, item, objects)
    return move(game, item, objects, effect.zone, *effect.words)


@implements("2026-08-07", "121.5")
def take_without_drawing(game: Game, item: StackItem, cards: list[GameObject]) -> list[GameEvent]:
    return move(game, item, cards, "hand")


@VERBS.add("counter")
@implements("2026-08-07", "701.6a")
def counter(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    named = selectors.objects(game, item, effect.subject)
    for ability in (obj.cast_as for obj in named if obj.zone == "ability"):
        for turn in (turn for turn in game.turns if ability in turn.stack):
            turn.stack = [each for each in turn.stack if each is not ability]
            game.say("ability-countered", subject=ability)
    spells = [obj for obj in named if obj.zone == "stack"]
    return move(game, item, spells, effect.zone or "graveyard", "counter")


@VERBS.add("tap", "untap")
@implements("2026-08-07", "701.26a", "701.26b")
def tap(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    permanents = selectors.permanents(game, item, effect.subject)
    game.because("701.26a" if effect.verb == "tap" else "701.26b")
    return happening.perform_in_batches(game, tapping.events(effect.verb, permanents))


def _recipients(game: Game, item: StackItem, selector: Selector) -> list[Player]:
    """Those named to get something. A departed one is kept, for the rules on leaving to refuse."""
    named = dict.fromkeys(map(selectors.player_of, selectors.referred_to(game, item, selector)))
    return [p for p in named if not p.in_game or influence.affectable(game, item, [p])]


@VERBS.add("token")
@implements("2026-08-07", "701.7a")
def create_tokens(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    return put_by_effect(game, effect, token_arrivals(game, item, effect))


def token_arrivals(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    arrivals = []
    for player in _recipients(game, item, effect.player):
        if player.in_game:
            amount = amounts.value(game, item, effect.amount, player)
            event = GameEvent("create", player, player, amount=amount, tags=("effect",))
            event.token = tokens.defined_by(game, effect)
            if size := tuple(amounts.value(game, item, each, player) for each in effect.size):
                event.token = replace(event.token, size=size)
            arrivals += tokens.arrivals(game, item, [event])
        else:
            departed.no_token(game, player)
    if "attached" in effect.words:
        arrivals = attachments.with_hosts(game, arrivals, effect)
    return arrivals


@beyond_format_1
@implements("2026-08-07", "304.4", "307.4", "400.4a")
def cannot_enter(game: Game, card: GameObject) -> bool:
    types = characteristics.types(game, card)
    if not types.isdisjoint(("instant", "sorcery")) and not game.format_1:
        game.because("304.4" if "instant" in types else "307.4", "400.4a")
        game.say("cannot-enter", subject=card)
    return types.isdisjoint(PERMANENT_TYPES)


@VERBS.add("put_onto_battlefield")
def put_onto_battlefield(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    arrivals = []
    for obj in selectors.objects(game, item, effect.subject):
        if (
            obj.zone == "battlefield"
            or not would_be_a_permanent(game, effect, obj)
            or zones.is_stranded_token(game, obj)
        ):
            continue
        for player in _recipients(game, replace(item, affected=obj), effect.player)[:1]:
            if player.in_game:
                arrivals.append(zones.entering(game, obj, player, item=item))
            else:
                departed.stays_where_it_is(game, player, obj)
    for new in filter(None, (arrival.becomes for arrival in arrivals)):
        turn_as_told(game, effect, new)
    return put_by_effect(game, effect, attachments.with_hosts(game, arrivals, effect))


@hook
def would_be_a_permanent(game: Game, effect: Effect, card: GameObject) -> bool:
    return not cannot_enter(game, card)


@hook
def turn_as_told(game: Game, effect: Effect, new: GameObject) -> None:
    """For one that is to enter `transformed` or `face-down`."""


@implements("2026-08-07", "110.2a")
def put_by_effect(game: Game, effect: Effect, arrivals: list[GameEvent]) -> list[GameEvent]:
    happened = happening.perform(game, as_instructed(game, effect, arrivals))
    tokens.drop_those_kept_out(game, arrivals)
    return [event for event in happened if event.kind == "move"]


def as_instructed(game: Game, effect: Effect, arrivals: list[GameEvent]) -> list[GameEvent]:
    for new in filter(None, (arrival.becomes for arrival in arrivals)):
        new.tapped = "tapped" in effect.words
        if effect.verb == "put_onto_battlefield" and effect.what and arrivals[0].item:
            new.counters = {effect.what: amounts.value(game, arrivals[0].item, effect.amount, new)}
    if effect.verb == "put_onto_battlefield" and effect.otherwise:
        is_so_as_it_enters(game, effect.otherwise, arrivals)
    for arrival in arrivals:
        arrival.instruction = arrival.instruction or effect
    return arrivals


@implements("2026-08-07", "611.2e")
def is_so_as_it_enters(game: Game, stated: tuple[Effect, ...], arrivals: list[GameEvent]) -> bool:
    for event in arrivals:
        for effect in stated:
            if event.item and event.becomes:
                continuous.create(game, event.item, effect, [event.becomes])
    return bool(arrivals)


@VERBS.add("designate")
@implements("2026-08-07", "701.64a", *_DESIGNATIONS.values())
def designate(game: Game, item: StackItem, effect: Effect) -> None:
    """It is no ability and is not copied, and a new object does not have it."""
    word = effect.what
    game.because(_DESIGNATIONS[word], *["701.64a"] * (word == "harnessed"))
    for obj in selectors.permanents(game, item, effect.subject):
        if word not in obj.designations:
            obj.designations |= {word}
            game.say("designated", subject=obj, what=word)
            happening.perform(game, [GameEvent(word, obj, obj.controller)])


def _lasts_by_you(effect: Effect) -> bool:
    """The effect is kept as its taker's, so that its duration would speak of the wrong player."""
    return "your-next" in effect.until or "you" in parts_of(effect.condition)


@VERBS.add("gain_control")
def gain_control(game: Game, item: StackItem, effect: Effect) -> None:
    named = selectors.objects(game, item, effect.subject)
    for obj in (each for each in named if each.zone in ("battlefield", "stack")):
        for player in _recipients(game, replace(item, affected=obj), effect.player)[:1]:
            if player is not item.controller and _lasts_by_you(effect):
                raise game.undetermined("lent-for-a-time", subject=item)
            if player.in_game:
                continuous.create(game, replace(item, controller=player), effect, [obj])
            else:
                departed.gains_nothing(game, player, obj)
