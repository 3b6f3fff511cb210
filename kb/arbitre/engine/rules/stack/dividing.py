"""Dividing damage or counters among targets."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Pick, parts_of
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.objects import amounts


@implements("2026-08-07", "601.2d")
def announce(game: Game, item: StackItem) -> bool:
    """A `share` is of the targets that it names, and its one part is the whole amount."""
    for share in parts_of(item.effects, ("abilities", "token")):
        if isinstance(share, Count) and share.kind == "share" and isinstance(share.of, Pick):
            left, chosen = amounts.value(game, item, share.parts[0]), item.picks[share.of.slot]
            if len(chosen) > max(0, left):
                raise game.illegal("too-little-to-divide", amount=left, count=len(chosen))
            shares = []
            for others, target in zip(reversed(range(len(chosen))), chosen, strict=True):
                options = range(1, left - others + 1) if others else [left]
                shares.append(game.choose(item.controller, "share", options))
                game.say("divides", subject=target, amount=shares[-1])
                left -= shares[-1]
            item.shares = item.shares | {share.of.slot: tuple(shares)}
    return bool(item.shares)


@amounts.COUNTS.add("share")
@implements("2026-08-07", "115.7f")
def share_of(game: Game, item: StackItem, count: Count) -> int:
    """It belongs to the place among the targets, whatever has been put in that place since."""
    slot = count.of.slot if isinstance(count.of, Pick) else 0
    shares = zip(item.picks[slot], item.shares[slot], strict=True)
    return sum(share for target, share in shares if target is item.affected)
