"""The keyword actions that create tokens, or spend cards and tokens."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Filter, Pick, Quality
from arbitre.engine.model.state import GameEvent, GameObject, StackItem
from arbitre.engine.rules.keywords.counter_actions import has_done, own_creatures
from arbitre.engine.rules.objects import amounts, mana_values, picking, selectors
from arbitre.engine.rules.stack import costs, effects, object_effects
from arbitre.engine.rules.stack.effects import VERBS

_IN_GRAVEYARD = Filter((Quality("owner", of="you"),), ("graveyard",))
_FOOD = Filter((Quality("type", "food"), Quality("controller", of="you")))
_FORAGING = Effect(
    "one_of",
    then=(
        Effect("exile", Pick(_IN_GRAVEYARD, -1, least=3, most=3)),
        Effect("sacrifice", Pick(_FOOD, -2)),
    ),
)


@VERBS.add("investigate")
@implements("2026-08-07", "701.16a")
def investigate(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    made = []
    for player in selectors.players(game, item, effect.player):
        for _ in range(amounts.value(game, item, effect.amount, player)):
            made += effects.apply(game, item, Effect("token", what="clue", player=player.seat))
            has_done(game, "investigate", player)
    return made


@VERBS.add("populate")
@implements("2026-08-07", "701.36a", "701.36b")
def populate(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    tokens = [obj for obj in own_creatures(game, item.controller) if obj.token]
    game.because("701.36a" if tokens else "701.36b")
    if not tokens:
        game.say("nothing-to-populate", player=item.controller)
        return []
    model = replace(item, each=game.choose(item.controller, "which", tokens))
    return effects.apply(game, model, Effect("token_copy", source="each"))


@VERBS.add("forage")
@implements("2026-08-07", "701.61a")
def forage(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    effects.apply(game, replace(item, picks={}), _FORAGING)
    return has_done(game, "forage", item.controller)


@costs.PAYABLE.add("forage")
def can_forage(game: Game, item: StackItem, effect: Effect) -> bool:
    return costs.can_pay(game, replace(item, picks={}), [_FORAGING])


def _evidence(game: Game, cards: Sequence[GameObject]) -> int:
    return sum(mana_values.mana_value(game, card) for card in cards)


@VERBS.add("collect_evidence")
@implements("2026-08-07", "701.59a")
def collect_evidence(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    player, needed = item.controller, amounts.value(game, item, effect.amount)
    left, chosen = selectors.objects(game, item, _IN_GRAVEYARD), list[GameObject]()
    while left:
        is_enough = _evidence(game, chosen) >= needed
        offered: list[GameObject | str] = [*left, *[picking.NO_MORE] * is_enough]
        card = game.choose(player, "which", offered, picking.NO_MORE if is_enough else None)
        if isinstance(card, str):
            break
        chosen.append(card)
        left.remove(card)
    exiled = object_effects.move(game, item, chosen, "exile")
    has_done(game, "collect-evidence", player)
    return exiled


@costs.PAYABLE.add("collect_evidence")
@implements("2026-08-07", "701.59b")
def has_the_evidence(game: Game, item: StackItem, effect: Effect) -> bool:
    cards = selectors.objects(game, item, _IN_GRAVEYARD)
    return _evidence(game, cards) >= amounts.value(game, item, effect.amount)
