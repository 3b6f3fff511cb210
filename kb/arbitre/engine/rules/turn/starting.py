"""The start of a game."""

from __future__ import annotations

from arbitre.engine.citing.citations import beyond_format_1, implements, unless_silent
from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import GameObject, Player, Pool, StackItem
from arbitre.engine.rules.events import happening, zones
from arbitre.engine.rules.objects import hands, order
from arbitre.engine.rules.stack import attachments, effects
from arbitre.engine.rules.turn import laying_out, mulligans, steps, turns


def start(game: Game, first: Player) -> None:
    scenario = game.scenario
    starting_life(game)
    _set_pools("life", {game.player(seat): total for seat, total in scenario.life.items()})
    _set_pools("poison", {game.player(seat): total for seat, total in scenario.poison.items()})
    for seat, cards in scenario.library.items():
        game.player(seat).library = cards
    if game.format_1:
        mulligans.opening_hands(game, first)
    laying_out.lay_out(game)
    hands.make_room_for_named_cards(game)
    begin_on_battlefield(game, first)
    before_first_turn(game, first)
    turns.deal(game, taking_first_turn(game, first))
    if not game.format_1:
        # What is listed as tapped is so when play opens.
        for turn in game.turns:
            turn.upcoming.remove("untap")
            if scenario.opens == "main":
                del turn.upcoming[: turn.upcoming.index("main") + 1]
                turn.step, turn.step_over = "main", False


@hook
def taking_first_turn(game: Game, first: Player) -> Player:
    return first


@hook
def before_first_turn(game: Game, first: Player) -> None:
    """What a variant adds once the cards are laid out."""


def _set_pools(name: str, totals: dict[Player, int]) -> None:
    for player, total in totals.items():
        getattr(player, name).total = total
    if any(getattr(player, name).total != total for player, total in totals.items()):
        raise ScenarioError(f"teammates share their `{name}` here; give each team one total")


@implements("2004-06-01", "101.3")
@implements("2008-02-01", "215.1")
@implements("2011-09-30", "103.3")
@implements("2026-08-07", "103.4", "119.1")
@hook
def starting_life(game: Game) -> None:
    for player in game.players:
        player.life = Pool(20)
    game.say("starting-life", amount=20)


@implements("2008-02-01", "101.5")
@implements("2011-09-30", "103.5", "103.5a")
@implements("2026-08-07", "103.6", "103.6a")
def begin_on_battlefield(game: Game, first: Player) -> None:
    cards = [obj for obj in game.objects.values() if obj.zone == "opening-hand"]
    if cards:
        put_down_in_turn(game, first, cards)


@hook
def put_down_in_turn(game: Game, first: Player, cards: list[GameObject]) -> None:
    put_down(game, order.apnap(game, first), cards)


def put_down(game: Game, players: list[Player], cards: list[GameObject]) -> None:
    for card in sorted(cards, key=lambda card: players.index(card.owner)):
        if arrivals := attachments.with_hosts(game, [zones.entering(game, card, card.owner)]):
            game.say("begins-with", player=card.owner, subject=card)
            happening.perform(game, arrivals)
        else:
            zones.renew(game, game.renewed(card, "hand", card.owner))


@unless_silent("no-restart")
@implements("2011-09-30", "801.19")
@implements("2026-08-07", "801.17", "727.1")
def restart(game: Game, first: Player) -> None:
    game.say("restarts", players=game.remaining())
    game.continuous_effects, game.triggered, game.delayed = (), [], []
    game.time, game.tallies = "", {}
    for obj in game.objects.values():
        if obj.zone not in ("gone", "command"):
            game.put(game.renewed(obj, "gone" if obj.token else "library", obj.owner))
    for player in game.remaining():
        player.hand, player.poison.total, player.library = steps.HAND_SIZE, 0, None
        player.extra_turns, player.owed_turns, player.skips = 0, 0, []
        player.controller = player.next_controller = None
    starting_life(game)
    for turn in game.turns:
        turn.taking = False
    turns.deal(game, first)


@effects.VERBS.add("restart")
def restart_by_effect(game: Game, item: StackItem, effect: Effect) -> None:
    restart(game, first_after_restart(game, item))


@beyond_format_1
@implements("2026-08-07", "727.1a")
def first_after_restart(game: Game, item: StackItem) -> Player:
    return item.controller
