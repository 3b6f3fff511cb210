"""The cost from which a spell's total starts: its mana cost, or an alternative one."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.rules.stack import variables, ways


def of(game: Game, spell: GameObject, chosen: ways.Proposal) -> tuple[Effect, ...]:
    for way in chosen:
        if way.cost is not None:
            cost = (mana_cost(game, spell) if p.verb == "pay_its_cost" else p for p in way.cost)
            return alternative_cost(game, spell, tuple(cost))
    return (mana_cost(game, spell),)


def mana_cost(game: Game, spell: GameObject) -> Effect:
    printed = characteristics.of(game, spell).cost
    is_real = any(entry.is_real and entry.card is spell.card for entry in game.scenario.cards)
    if not printed and (is_real or game.scenario.mana == "paid"):
        refuse_unpayable(game, spell)
    return Effect("pay_mana", what=printed)


@implements("2026-08-07", "118.9", "118.9c", "118.6a", "107.3b")
def alternative_cost(game: Game, spell: GameObject, cost: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The spell keeps its mana cost. An X that is only there is not announced, and stays 0."""
    printed = characteristics.of(game, spell).cost
    is_x_zero = "{X}" in printed and not variables.has_x(cost)
    game.because("118.9", "118.9c", *["118.6a"] * (not printed), *["107.3b"] * is_x_zero)
    game.say("alternative-cost" if cost else "no-mana-cost-paid", subject=spell)
    return cost


@implements("2026-08-07", "118.6", "202.1b")
def refuse_unpayable(game: Game, spell: GameObject) -> None:
    raise game.illegal("unpayable", subject=spell)
