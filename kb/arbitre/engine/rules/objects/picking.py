"""What players choose while an instruction is followed."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.phrases import Pick
from arbitre.engine.model.state import Entity, Player, StackItem
from arbitre.engine.rules.objects import amounts, influence, order, selectors

NO_MORE = "no"
"""The option that ends a choice of "up to" or "any number of"."""


@instead_of(selectors.pick)
@implements("2026-08-07", "608.2d")
def pick(game: Game, item: StackItem, wanted: Pick) -> list[Entity]:
    choosers, chosen, outer = selectors.referred_to(game, item, wanted.by), [], item.each
    for player in order.apnap(game, game.current.player):
        if player in choosers:
            item.each = player if choosers[1:] or outer is None else outer
            least, most = (
                amounts.value(game, item, n, player) for n in (wanted.least, wanted.most)
            )
            chosen += some_of(game, player, wanted.topic, options(game, item, wanted), least, most)
    item.each, item.picks[wanted.slot] = outer, list(chosen)
    return chosen


def options(game: Game, item: StackItem, wanted: Pick) -> list[Entity]:
    found = influence.visible(game, item, selectors.present(game, item, wanted.options))
    return [entity for entity in found if not is_on_its_way(game, entity)]


@implements("2026-08-07", "614.13a")
def is_on_its_way(game: Game, entity: Entity) -> bool:
    """What is entering the battlefield cannot be chosen to go elsewhere."""
    return entity in game.trace.arriving


def some_of(
    game: Game, player: Player, topic: str, among: Sequence[Entity], least: int, most: int
) -> list[Entity]:
    """One after the other. A player who has named some is taken to want no more."""
    left, chosen = list(among), list[Entity]()
    if least >= len(left) > 1:
        return left
    while left and len(chosen) < most:
        offered: list[Entity | str] = [*left, *[NO_MORE] * (len(chosen) >= least)]
        usual = NO_MORE if chosen and len(chosen) >= least else None
        answer = game.choose(player, topic, offered, usual)
        if isinstance(answer, str):
            break
        chosen.append(answer)
        left.remove(answer)
    return chosen
