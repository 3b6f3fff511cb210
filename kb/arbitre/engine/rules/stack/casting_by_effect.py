"""Casting a spell while another spell or an ability resolves."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import ContinuousEffect, GameObject, Player, StackItem
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack import casting, effects, proposing, ways


@effects.VERBS.add("cast_now")
def cast_each(game: Game, item: StackItem, effect: Effect) -> None:
    """Its details are those of `may_cast`. It asks first if it says `may`."""
    is_cast = False
    for player in selectors.players(game, item, effect.player):
        for card in selectors.objects(game, item, effect.subject):
            is_cast |= cast(game, player, card, ContinuousEffect(effect, item, 0))
    if not is_cast:
        effects.follow(game, item, effect.otherwise)


@implements("2026-08-07", "608.2g", "117.2e")
def cast(game: Game, player: Player, card: GameObject, allowing: ContinuousEffect) -> bool:
    """Whatever its type, since nobody has priority. Nobody gets it afterward either."""
    game.because("608.2g")
    given = ways.offered_by(allowing, card)._replace(zone=card.zone)
    found = ways.proposals(game, player, card, given)
    asks = "may" in allowing.instruction.words
    if not found or (asks and game.choose(player, "may", ["yes", "no"]) == "no"):
        return False

    def in_this_way(chosen: ways.Proposal) -> None:
        casting.carry_out(game, player, card, chosen, [])

    refusal = proposing.attempt(
        game, lambda: casting.in_chosen_way(game, player, found, in_this_way)
    )
    if refusal:
        game.explain_under(proposing.attempt, "casting-reversed", subject=card)
    game.because("608.2g", "117.2e")
    return not refusal
