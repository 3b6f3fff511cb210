"""The start of a game."""

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Arrival, GameObject, Player, Pool
from arbitre.engine.rules import (
    attachments,
    hands,
    mulligans,
    order,
    planechase,
    shared_life,
    steps,
    turns,
    variants,
    zones,
)


def start(game: Game) -> None:
    first = variants.set_up(game)
    scenario = game.scenario
    starting_life(game)
    _set_pools("life", {game.player(seat): total for seat, total in scenario.life.items()})
    _set_pools("poison", {game.player(seat): total for seat, total in scenario.poison.items()})
    for seat, cards in scenario.library.items():
        game.player(seat).library = cards
    mulligans.opening_hands(game, first)
    zones.lay_out(game)
    hands.make_room_for_named_cards(game)
    begin_on_battlefield(game, first)
    if scenario.planechase:
        planechase.seat_planar_controller(game, first)
    if game.options.get("shared-turns"):
        first = starting_team(game, first)
    turns.deal(game, first)


def _set_pools(name: str, totals: dict[Player, int]) -> None:
    for player, total in totals.items():
        getattr(player, name).total = total
    if any(getattr(player, name).total != total for player, total in totals.items()):
        raise ScenarioError(f"teammates share their `{name}` here; give each team one total")


@implements("2004-06-01", "101.3")
@implements("2008-02-01", "215.1")
@implements("2011-09-30", "103.3")
@implements("2026-08-07", "103.4", "119.1")
def starting_life(game: Game) -> None:
    if game.giants:
        shared_life.set_up(game)
        return
    for player in game.players:
        player.life = Pool(20)
    game.say("starting-life", amount=20)


@implements("2011-09-30", "805.3", "103.2a")
@implements("2026-08-07", "805.3", "103.1a")
def starting_team(game: Game, first: Player) -> Player:
    return order.side(game, first)[0]


@implements("2008-02-01", "101.5")
@implements("2011-09-30", "103.5", "103.5a")
@implements("2026-08-07", "103.6", "103.6a")
def begin_on_battlefield(game: Game, first: Player) -> None:
    cards = [obj for obj in game.objects.values() if obj.zone == "opening-hand"]
    if cards and game.options.get("shared-turns"):
        teams_begin_on_battlefield(game, first, cards)
    elif cards:
        _put_down(game, order.apnap(game, first), cards)


@implements("2011-09-30", "805.3b", "103.5c")
@implements("2026-08-07", "805.3b", "103.6c")
def teams_begin_on_battlefield(game: Game, first: Player, cards: list[GameObject]) -> None:
    _put_down(game, order.team_apnap(game, first), cards)


def _put_down(game: Game, players: list[Player], cards: list[GameObject]) -> None:
    for card in sorted(cards, key=lambda card: players.index(card.owner)):
        if arrivals := attachments.with_hosts(game, [Arrival(card, card.owner)]):
            game.say("begins-with", player=card.owner, subject=card)
            zones.enter(game, arrivals)
        else:
            zones.renew(game, card, "hand")


@unless_silent("no-restart")
@implements("2011-09-30", "801.19")
@implements("2026-08-07", "801.17", "727.1")
def restart(game: Game, first: Player) -> None:
    game.say("restarts", players=game.remaining())
    game.continuous_effects, game.triggered, game.delayed = [], [], []
    for name, obj in game.objects.items():
        if obj.zone not in ("gone", "command"):
            owner, zone = obj.owner, "gone" if obj.token else "library"
            game.objects[name] = GameObject(obj.card, owner, zone, owner, owner, game.tick())
    for player in game.remaining():
        player.hand, player.poison.total, player.library = steps.HAND_SIZE, 0, None
        player.extra_turns, player.owed_turns, player.skips = 0, 0, []
        player.controller = player.next_controller = None
    starting_life(game)
    for turn in game.turns:
        turn.taking = False
    turns.deal(game, first)
