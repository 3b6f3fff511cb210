"""Effects on players."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import GameEvent, Player, StackItem
from arbitre.engine.rules.events import damage, drawing, draws, ending, happening, life, winning
from arbitre.engine.rules.objects import amounts, order, selectors
from arbitre.engine.rules.stack.effects import VERBS


def _amounts(game: Game, item: StackItem, effect: Effect) -> dict[Player, int]:
    """Worked out for everyone before anything changes."""
    players = selectors.players(game, item, effect.subject)
    return {player: amounts.value(game, item, effect.amount, player) for player in players}


@VERBS.add("damage")
@implements("2026-08-07", "120.2b")
def deal_damage(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """Where there are several sources, its words call each one `each`."""
    sources = selectors.any_of(game, item, effect.source) if effect.source else [item.source]
    hits = []
    for source, part in product(sources, (effect, *effect.then)):
        own = replace(item, each=source) if "each" in effect.words else item
        for subject in selectors.affected(game, own, part.subject):
            amount = amounts.value(game, own, part.amount, subject)
            hit = GameEvent("damage", subject, item.controller, source, amount=amount)
            hits.append(replace(hit, tags=effect.words, item=item))
    game.because("120.2b")
    return damage.deal_together(game, hits)


@VERBS.add("gain_life", "lose_life")
def change_life(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    sign = 1 if effect.verb == "gain_life" else -1
    by = {player: max(0, amount) * sign for player, amount in _amounts(game, item, effect).items()}
    return life.change(game, by, item.source) if by else []


@VERBS.add("draw_game")
def draw_game(game: Game, item: StackItem, effect: Effect) -> None:
    draws.draw_by_effect(game, item.controller)


@VERBS.add("set_life")
def set_life(game: Game, item: StackItem, effect: Effect) -> None:
    life.set_totals(game, _amounts(game, item, effect))


@VERBS.add("exchange_life")
def exchange_life(game: Game, item: StackItem, effect: Effect) -> None:
    for player in selectors.players(game, item, effect.subject)[:1]:
        life.exchange(game, item.controller, player)


@VERBS.add("redistribute_life")
def redistribute_life(game: Game, item: StackItem, effect: Effect) -> None:
    life.redistribute(game, selectors.players(game, item, effect.subject))


@VERBS.add("poison", "cure")
def change_poison(game: Game, item: StackItem, effect: Effect) -> None:
    for player, amount in _amounts(game, item, effect).items():
        if effect.verb == "poison":
            life.add_poison(game, player, max(0, amount), item.controller)
        else:
            life.remove_poison(game, player, max(0, amount))


@VERBS.add("draw")
@implements("2026-08-07", "121.2c")
def draw(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    before = len(game.history)
    draw_in_turn(game, _amounts(game, item, effect))
    return [event for event in game.history[before:] if event.kind == "draw" and effect.slot]


@hook
def draw_in_turn(game: Game, cards: dict[Player, int]) -> None:
    draw_in_order(game, order.one_by_one(game, cards), cards)


def draw_in_order(game: Game, players: list[Player], cards: dict[Player, int]) -> None:
    for player in players:
        if cards.get(player, 0) > 0:
            drawn = drawing.draw(game, player, cards[player])
            if game.format_1 or len(cards) > 1:
                game.say("draws", player=player, amount=drawn)
            elif not game.over:
                game.explain_under(drawing.draw, "draws", player=player, amount=drawn)


@VERBS.add("control_player")
@implements("2026-08-07", "723.1")
def control_player(game: Game, item: StackItem, effect: Effect) -> None:
    for player in selectors.players(game, item, effect.subject):
        members = controlled_with(game, player)
        for member in members:
            hand_over(game, member, item.controller)
        game.say("will-control", player=item.controller, players=members)


@beyond_format_1
@implements("2026-08-07", "723.1a", "723.1b")
def hand_over(game: Game, player: Player, controller: Player) -> Player:
    """It takes the place of any earlier one, and waits for a turn that really begins."""
    player.next_controller = controller
    return controller


@hook
def controlled_with(game: Game, player: Player) -> list[Player]:
    return [player]


@VERBS.add("win")
def win(game: Game, item: StackItem, effect: Effect) -> None:
    named = selectors.players(game, item, effect.subject)
    winners = [player for player in named if _is_able(game, player, "win")]
    if len({player.team or player for player in winners}) > 1:
        raise Undetermined("several-winners")
    if winners:
        winning.win_by_effect(game, winners[0])


@VERBS.add("lose")
@implements("2011-09-30", "104.3e")
@implements("2026-08-07", "104.3e")
def lose(game: Game, item: StackItem, effect: Effect) -> list[Player]:
    players = selectors.players(game, item, effect.subject)
    able = [player for player in players if _is_able(game, player, "lose")]
    done = happening.perform(game, ending.losses(game, able))
    ending.lose(game, ending.still_losing(game, able, done))
    return players


@implements("2026-08-07", "101.2")
def _is_able(game: Game, player: Player, what: str) -> bool:
    able = ending.can(game, player, what)
    if not able:
        game.say("cannot", player=player, what=what)
    return able
