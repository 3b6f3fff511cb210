"""Casting a spell while another spell or an ability resolves."""

from __future__ import annotations

from collections.abc import Callable

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pick, parts_of
from arbitre.engine.model.state import ContinuousEffect, GameObject, Player, StackItem
from arbitre.engine.rules.objects import picking, selectors
from arbitre.engine.rules.stack import casting, costs, effects, proposing, ways


@effects.VERBS.add("cast_now")
def cast_each(game: Game, item: StackItem, effect: Effect) -> None:
    """Its details are those of `may_cast`. It asks first if it says `may`."""
    is_cast = False
    for player in selectors.players(game, item, effect.player):
        for card in selectors.objects(game, item, effect.subject):
            is_cast |= cast(game, player, card, ContinuousEffect(effect, item, 0))
    if not is_cast and any(effect in getattr(p, "cost", ()) for p in _instructions(item)):
        raise game.undetermined("cast-or-not", subject=item)
    if not is_cast:
        effects.follow(game, item, effect.otherwise)


def _instructions(item: StackItem) -> list[Effect]:
    return [part for part in parts_of(item.effects) if isinstance(part, Effect)]


@costs.PAYABLE.add("cast_now")
def could_cast(game: Game, item: StackItem, effect: Effect) -> bool:
    if isinstance(effect.subject, Pick) and effect.subject.slot not in item.picks:
        cards = picking.options(game, item, effect.subject)
    else:
        cards = selectors.present(game, item, effect.subject)
    allowing = ContinuousEffect(effect, item, 0)
    return any(
        _proposals(game, player, card, allowing)
        for player in selectors.players(game, item, effect.player)
        for card in cards
        if isinstance(card, GameObject)
    )


def _proposals(
    game: Game, player: Player, card: GameObject, allowing: ContinuousEffect
) -> list[ways.Proposal]:
    given = ways.offered_by(allowing, card)._replace(zone=card.zone)
    return ways.proposals(game, player, card, given)


@effects.VERBS.add("cast_copy")
@implements("2026-08-07", "707.12", "707.12a", "112.1b", "112.2a")
def cast_copies(game: Game, item: StackItem, effect: Effect) -> bool:
    """Each copy is made where its card is, belongs to this player, and is cast or not by itself."""
    cards, player = selectors.objects(game, item, effect.subject), item.controller
    game.because("707.12", "112.1b", "112.2a", *["707.12a"] * bool(cards[1:]))
    for card in cards:
        copy = game.add_object(
            game.new_label(card.label.split("#")[0]), card.card, player, card.zone
        )
        copy.is_copy = True
        game.say("copies-card", player=player, subject=card, other=copy)
        cast(game, player, copy, ContinuousEffect(effect, item, 0))
    return bool(cards)


@implements("2026-08-07", "608.2g")
def choose_how(
    game: Game, player: Player, found: list[ways.Proposal], act: Callable[[ways.Proposal], None]
) -> None:
    """The choice of a face or a cost is part of the casting, not of its reversal."""
    casting.in_chosen_way(game, player, found, act)


@implements("2026-08-07", "608.2g", "117.2e")
def cast(game: Game, player: Player, card: GameObject, allowing: ContinuousEffect) -> bool:
    """Whatever its type, since nobody has priority. Nobody gets it afterward either."""
    game.because("608.2g")
    found = _proposals(game, player, card, allowing)
    asks = "may" in allowing.instruction.words
    if not found or (asks and game.choose(player, "may", ["yes", "no"]) == "no"):
        return False

    def in_this_way(chosen: ways.Proposal) -> None:
        casting.carry_out(game, player, card, chosen, [])

    refusal = proposing.attempt(game, lambda: choose_how(game, player, found, in_this_way))
    if refusal:
        game.explain_under(proposing.attempt, "casting-reversed", subject=card)
    game.because("608.2g", "117.2e")
    return not refusal
