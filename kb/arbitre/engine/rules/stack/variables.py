"""The value of X."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, parts_of
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.objects import amounts, characteristics

X = Count("X")
MOST_X = 30


def has_x(cost: Sequence[Effect]) -> bool:
    """One that the text does not define."""
    return any("{X}" in p.what and p.amount is None for p in cost) or X in parts_of(tuple(cost))


def values(cost: Sequence[Effect]) -> range:
    return range(any("x-not-zero" in part.words for part in cost), MOST_X + 1)


@implements("2026-08-07", "107.3a", "107.3k")
def announce(game: Game, item: StackItem, cost: Sequence[Effect]) -> bool:
    if is_variable := has_x(cost):
        game.because("107.3a", *["107.3k"] * (item.kind != "spell"))
        item.x = game.choose(item.controller, "X", values(cost))
    return is_variable


@implements("2026-08-07", "107.3b")
def must_be_zero(game: Game, item: StackItem, paid: Sequence[Effect]) -> bool:
    """It is in a mana cost that is not paid. An additional cost with X changes nothing."""
    spell = item.source if item.kind == "spell" else None
    return bool(spell and "{X}" in characteristics.of(game, spell).cost and not has_x(paid))


@implements("2026-08-07", "107.3f")
def on_resolution(game: Game, item: StackItem) -> int:
    """An X in a cost that is paid as an ability resolves, and that has no value yet."""
    spell = item.source.cast_as if item.source else None
    if spell and spell.x is not None:
        raise game.undetermined("which-x", subject=item)
    return game.choose(item.controller, "X", range(MOST_X + 1))


@amounts.COUNTS.add("X")
def value(game: Game, item: StackItem, count: Count) -> int:
    if item.x is None and item.source and isinstance(x := item.source.chosen.get("X"), int):
        return x
    cycling = (each.item for each in item.events if "cycling" in each.tags and each.item)
    if item.x is None and (cycled := next(cycling, None)):
        return cycled.x or 0
    return of_the_spell(game, item) if item.x is None else item.x


@implements("2026-08-07", "107.3m")
def of_the_spell(game: Game, item: StackItem) -> int:
    """For an ability of a spell, or one that applies or triggers as the permanent enters."""
    spell = item.source.cast_as if item.source else None
    return spell.x or 0 if spell else 0
