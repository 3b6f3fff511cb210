"""Effects on players."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Hit, Player, StackItem
from arbitre.engine.rules.events import damage, drawing, ending, life, winning
from arbitre.engine.rules.objects import amounts, order, selectors


def _amounts(game: Game, item: StackItem, effect: Effect) -> dict[Player, int]:
    """Worked out for everyone before anything changes."""
    players = selectors.players(game, item, effect.subject)
    return {player: amounts.value(game, item, effect, player) for player in players}


@implements("2026-08-07", "120.2b")
def deal_damage(game: Game, item: StackItem, effect: Effect) -> list[Hit]:
    hits = [
        Hit(item.source, item.controller, subject, amounts.value(game, item, effect, subject))
        for subject in selectors.affected(game, item, effect.subject)
    ]
    damage.deal_together(game, hits)
    return hits


def change_life(game: Game, item: StackItem, effect: Effect) -> None:
    for player, amount in _amounts(game, item, effect).items():
        life.change(game, player, max(0, amount) * (1 if effect.verb == "gain_life" else -1))


def set_life(game: Game, item: StackItem, effect: Effect) -> None:
    life.set_totals(game, _amounts(game, item, effect))


def exchange_life(game: Game, item: StackItem, effect: Effect) -> None:
    for player in selectors.players(game, item, effect.subject)[:1]:
        life.exchange(game, item.controller, player)


def redistribute_life(game: Game, item: StackItem, effect: Effect) -> None:
    life.redistribute(game, selectors.players(game, item, effect.subject))


def change_poison(game: Game, item: StackItem, effect: Effect) -> None:
    for player, amount in _amounts(game, item, effect).items():
        (life.add_poison if effect.verb == "poison" else life.remove_poison)(
            game, player, max(0, amount)
        )


@implements("2026-08-07", "121.2c")
def draw(game: Game, item: StackItem, effect: Effect) -> None:
    draw_in_turn(game, _amounts(game, item, effect))


@hook
def draw_in_turn(game: Game, cards: dict[Player, int]) -> None:
    draw_in_order(game, order.apnap(game, game.current.player), cards)


def draw_in_order(game: Game, players: list[Player], cards: dict[Player, int]) -> None:
    for player in players:
        if cards.get(player, 0) > 0:
            game.say("draws", player=player, amount=drawing.draw(game, player, cards[player]))


@implements("2026-08-07", "723.1")
def control_player(game: Game, item: StackItem, effect: Effect) -> None:
    for player in selectors.players(game, item, effect.subject):
        members = controlled_with(game, player)
        for member in members:
            member.next_controller = item.controller
        game.say("will-control", player=item.controller, players=members)


@hook
def controlled_with(game: Game, player: Player) -> list[Player]:
    return [player]


def win(game: Game, item: StackItem, effect: Effect) -> None:
    named = selectors.players(game, item, effect.subject)
    winners = [player for player in named if _is_able(game, player, "win")]
    if len({player.team or player for player in winners}) > 1:
        raise Undetermined("several-winners")
    if winners:
        winning.win_by_effect(game, winners[0])


@implements("2011-09-30", "104.3e")
@implements("2026-08-07", "104.3e")
def lose(game: Game, item: StackItem, effect: Effect) -> list[Player]:
    players = selectors.players(game, item, effect.subject)
    ending.lose(game, [player for player in players if _is_able(game, player, "lose")])
    return players


@implements("2026-08-07", "101.2")
def _is_able(game: Game, player: Player, what: str) -> bool:
    able = ending.can(game, player, what)
    if not able:
        game.say("cannot", player=player, what=what)
    return able
