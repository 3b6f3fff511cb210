"""Effects on objects."""

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect, Selector
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Arrival, Play, Player, Thing
from arbitre.engine.rules import (
    amounts,
    attachments,
    continuous,
    departed,
    influence,
    selectors,
    zones,
)


@implements("2026-08-07", "701.8a")
def destroy(game: Game, play: Play, effect: Effect) -> None:
    permanents = selectors.permanents(game, play, effect.subject)
    _move(game, play, [t for t in permanents if not is_indestructible(game, t)], "graveyard")


def _move(game: Game, play: Play, things: list[Thing], zone: str) -> list[Thing]:
    play.follows += tuple(things)
    return zones.move(game, things, zone)


@implements("2026-08-07", "702.12b")
def is_indestructible(game: Game, thing: Thing) -> bool:
    return continuous.has(game, thing, "indestructible")


@implements("2026-08-07", "701.21a")
def sacrifice(game: Game, play: Play, chosen: dict[Thing, Player]) -> None:
    own = [thing for thing, player in chosen.items() if thing.controller is player]
    _move(game, play, own, "graveyard")


@implements("2026-08-07", "701.13a")
def exile(game: Game, play: Play, effect: Effect) -> None:
    for exiled in _move(game, play, selectors.things(game, play, effect.subject), "exile"):
        play.that = exiled


@implements("2026-08-07", "701.6a")
def counter(game: Game, play: Play, effect: Effect) -> None:
    spells = [
        thing for thing in selectors.things(game, play, effect.subject) if thing.zone == "stack"
    ]
    _move(game, play, spells, "graveyard")


@implements("2026-08-07", "701.26a", "701.26b")
def tap(game: Game, play: Play, effect: Effect) -> None:
    for thing in selectors.permanents(game, play, effect.subject):
        if thing.tapped != (effect.verb == "tap"):
            thing.tapped = not thing.tapped
            game.because("701.26a" if thing.tapped else "701.26b")
            game.say("taps" if thing.tapped else "untaps", subjects=[thing])


def _recipients(game: Game, play: Play, selector: Selector) -> list[Player]:
    """Those named to get something. A departed one is kept, for the rules on leaving to refuse."""
    named = [selectors.player_of(entity) for entity in selectors.referred_to(game, play, selector)]
    return [p for p in named if not p.in_game or influence.affectable(game, play, [p])]


def create_tokens(game: Game, play: Play, effect: Effect) -> None:
    tokens = []
    for player in _recipients(game, play, effect.subject):
        if not player.in_game:
            departed.no_token(game, player)
            continue
        for _ in range(amounts.value(game, play, effect, player)):
            tokens.append(zones.create_token(game, play, player, effect.size))
    _enter(game, play, tokens)


def put_onto_battlefield(game: Game, play: Play, effect: Effect) -> None:
    arrivals = []
    for thing in selectors.things(game, play, effect.subject):
        if (
            thing.zone in ("battlefield", "command")
            or not thing.card.is_permanent
            or zones.is_stranded_token(game, thing)
        ):
            continue
        under = thing.owner.seat if effect.under == "owner" else effect.under
        for player in _recipients(game, play, under)[:1]:
            if player.in_game:
                arrivals.append(Arrival(thing, player))
            else:
                departed.stays_where_it_is(game, player, thing)
    _enter(game, play, attachments.with_hosts(game, arrivals))


def _enter(game: Game, play: Play, arrivals: list[Arrival]) -> None:
    play.follows += tuple(arrival.thing for arrival in arrivals)
    for permanent in zones.put_by_effect(game, arrivals):
        play.that = permanent


def gain_control(game: Game, play: Play, effect: Effect) -> None:
    for thing in selectors.permanents(game, play, effect.subject):
        under = thing.owner.seat if effect.under == "owner" else effect.under
        for player in _recipients(game, play, under)[:1]:
            if player.in_game:
                continuous.create(game, replace(play, controller=player), effect, [thing])
            else:
                departed.gains_nothing(game, player, thing)
