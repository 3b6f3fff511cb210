"""Effects on objects."""

from dataclasses import replace

from arbitre.engine.cards import Effect, Selector
from arbitre.engine.citations import implements
from arbitre.engine.game import Game
from arbitre.engine.rules import amounts, continuous, departed, influence, selectors, zones
from arbitre.engine.state import Play, Player, Thing


@implements("2026-08-07", "701.8a")
def destroy(game: Game, permanents: list[Thing]) -> None:
    zones.move(
        game, [thing for thing in permanents if not is_indestructible(game, thing)], "graveyard"
    )


@implements("2026-08-07", "702.12b")
def is_indestructible(game: Game, thing: Thing) -> bool:
    return continuous.has(game, thing, "indestructible")


@implements("2026-08-07", "701.21a")
def sacrifice(game: Game, permanents: list[Thing]) -> None:
    zones.move(game, permanents, "graveyard")


@implements("2026-08-07", "701.13a")
def exile(game: Game, play: Play, effect: Effect) -> None:
    for exiled in zones.move(game, selectors.things(game, play, effect.subject), "exile"):
        play.that = exiled


@implements("2026-08-07", "701.6a")
def counter(game: Game, play: Play, effect: Effect) -> None:
    spells = [
        thing for thing in selectors.things(game, play, effect.subject) if thing.zone == "stack"
    ]
    zones.move(game, spells, "graveyard")


@implements("2026-08-07", "701.26a", "701.26b")
def tap(game: Game, play: Play, effect: Effect) -> None:
    for thing in selectors.permanents(game, play, effect.subject):
        thing.tapped = effect.verb == "tap"
        game.say("taps" if thing.tapped else "untaps", subjects=[thing])


@implements("2026-08-07", "301.5", "701.3a")
def attach(game: Game, play: Play, effect: Effect) -> None:
    for creature in selectors.permanents(game, play, effect.subject)[:1]:
        if play.source and play.source in game.battlefield() and creature.card.type == "creature":
            play.source.attached = creature
            game.say("attaches", subject=play.source, other=creature)


def _recipients(game: Game, play: Play, selector: Selector) -> list[Player]:
    """Those named to get something. A departed one is kept, for the rules on leaving to refuse."""
    named = [selectors.player_of(entity) for entity in selectors.referred_to(game, play, selector)]
    return [p for p in named if not p.in_game or influence.affectable(game, play, [p])]


def create_tokens(game: Game, play: Play, effect: Effect) -> None:
    for player in _recipients(game, play, effect.subject):
        if not player.in_game:
            departed.no_token(game, player)
            continue
        for _ in range(amounts.value(game, play, effect, player)):
            play.that = zones.create_token(game, play, player, effect.size)


def put_onto_battlefield(game: Game, play: Play, effect: Effect) -> None:
    for thing in selectors.things(game, play, effect.subject):
        if (
            thing.zone == "battlefield"
            or not thing.card.is_permanent
            or zones.is_stranded_token(game, thing)
        ):
            continue
        under = thing.owner.seat if effect.under == "owner" else effect.under
        for player in _recipients(game, play, under)[:1]:
            if player.in_game:
                play.that = zones.enter(game, thing, player)
            else:
                departed.stays_where_it_is(game, player, thing)


def gain_control(game: Game, play: Play, effect: Effect) -> None:
    for thing in selectors.permanents(game, play, effect.subject):
        under = thing.owner.seat if effect.under == "owner" else effect.under
        for player in _recipients(game, play, under)[:1]:
            if player.in_game:
                continuous.create(game, replace(play, controller=player), effect, [thing])
            else:
                departed.gains_nothing(game, player, thing)
