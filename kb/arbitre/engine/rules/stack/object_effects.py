"""Effects on objects."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect, Selector
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Arrival, GameObject, Player, StackItem
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, characteristics, departed, influence, selectors
from arbitre.engine.rules.stack import attachments


@implements("2026-08-07", "701.8a")
def destroy(game: Game, item: StackItem, effect: Effect) -> None:
    permanents = selectors.permanents(game, item, effect.subject)
    _move(
        game, item, [obj for obj in permanents if not resists_destruction(game, obj)], "graveyard"
    )


@hook
def resists_destruction(game: Game, obj: GameObject) -> bool:
    return False


def _move(game: Game, item: StackItem, objects: list[GameObject], zone: str) -> list[GameObject]:
    item.follows += tuple(objects)
    return zones.move(game, objects, zone)


@implements("2026-08-07", "701.21a")
def sacrifice(game: Game, item: StackItem, chosen: dict[GameObject, Player]) -> None:
    own = [obj for obj, player in chosen.items() if obj.controller is player]
    _move(game, item, own, "graveyard")


@implements("2026-08-07", "701.13a")
def exile(game: Game, item: StackItem, effect: Effect) -> None:
    for exiled in _move(game, item, selectors.objects(game, item, effect.subject), "exile"):
        item.that = exiled


@implements("2026-08-07", "701.6a")
def counter(game: Game, item: StackItem, effect: Effect) -> None:
    spells = [obj for obj in selectors.objects(game, item, effect.subject) if obj.zone == "stack"]
    _move(game, item, spells, "graveyard")


@implements("2026-08-07", "701.26a", "701.26b")
def tap(game: Game, item: StackItem, effect: Effect) -> None:
    for obj in selectors.permanents(game, item, effect.subject):
        if obj.tapped != (effect.verb == "tap"):
            obj.tapped = not obj.tapped
            game.because("701.26a" if obj.tapped else "701.26b")
            game.say("taps" if obj.tapped else "untaps", subjects=[obj])


def _recipients(game: Game, item: StackItem, selector: Selector) -> list[Player]:
    """Those named to get something. A departed one is kept, for the rules on leaving to refuse."""
    named = [selectors.player_of(entity) for entity in selectors.referred_to(game, item, selector)]
    return [p for p in named if not p.in_game or influence.affectable(game, item, [p])]


def create_tokens(game: Game, item: StackItem, effect: Effect) -> None:
    tokens = []
    for player in _recipients(game, item, effect.subject):
        if not player.in_game:
            departed.no_token(game, player)
            continue
        for _ in range(amounts.value(game, item, effect, player)):
            tokens.append(zones.create_token(game, item, player, effect.size))
    _enter(game, item, tokens)


def put_onto_battlefield(game: Game, item: StackItem, effect: Effect) -> None:
    arrivals = []
    for obj in selectors.objects(game, item, effect.subject):
        if (
            obj.zone in ("battlefield", "command")
            or not characteristics.has_permanent_type(game, obj)
            or zones.is_stranded_token(game, obj)
        ):
            continue
        under = obj.owner.seat if effect.under == "owner" else effect.under
        for player in _recipients(game, item, under)[:1]:
            if player.in_game:
                arrivals.append(Arrival(obj, player))
            else:
                departed.stays_where_it_is(game, player, obj)
    _enter(game, item, attachments.with_hosts(game, arrivals))


def _enter(game: Game, item: StackItem, arrivals: list[Arrival]) -> None:
    item.follows += tuple(arrival.obj for arrival in arrivals)
    for permanent in zones.put_by_effect(game, arrivals):
        item.that = permanent


def gain_control(game: Game, item: StackItem, effect: Effect) -> None:
    for obj in selectors.permanents(game, item, effect.subject):
        under = obj.owner.seat if effect.under == "owner" else effect.under
        for player in _recipients(game, item, under)[:1]:
            if player.in_game:
                continuous.create(game, replace(item, controller=player), effect, [obj])
            else:
                departed.gains_nothing(game, player, obj)
