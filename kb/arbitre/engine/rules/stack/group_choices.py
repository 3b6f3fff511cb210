"""The choices that take more than one player: piles, votes and villainous choices."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Result
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.rules.objects import amounts, picking, selectors
from arbitre.engine.rules.stack import effects
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("piles")
@implements("2026-08-07", "700.3a", "700.3b", "700.3c", "700.3d")
def piles(game: Game, item: StackItem, effect: Effect) -> None:
    """Nothing moves. Its size is the slots of the pile that is chosen, and of the other."""
    whole = selectors.affected(game, item, effect.subject)
    for separator in selectors.players(game, item, effect.player):
        first = picking.some_of(game, separator, "first-pile", whole, 0, len(whole))
        both = [first, [each for each in whole if each not in first]]
        game.because("700.3a", "700.3b", "700.3c", *["700.3d"] * (not all(both)))
        for number, pile in enumerate(both, 1):
            game.say("pile" if pile else "empty-pile", amount=number, subjects=pile)
        for chooser in selectors.players(game, item, effect.to or "you"):
            if game.choose(chooser, "pile", [1, 2]) == 2:
                both.reverse()
        for slot, pile in zip(effect.size, both, strict=True):
            item.picks[amounts.value(game, item, slot)] = list(pile)


@VERBS.add("vote")
@implements("2026-08-07", "701.38a")
def vote(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    voters = selectors.players(game, item, Filter(zones=("player",)))
    return [
        GameEvent("vote", player, player, what=game.choose(player, "vote", effect.words))
        for player in (item.controller, *game.leftward(item.controller))
        if player in voters
    ]


@amounts.COUNTS.add("votes")
def votes(game: Game, item: StackItem, count: Count) -> int:
    """For its word, or with `-` before the word, for anything else."""
    cast = item.done.get(count.of.slot, []) if isinstance(count.of, Result) else []
    return sum((each.what == count.word.lstrip("-")) != count.word.startswith("-") for each in cast)


@VERBS.add("villainous_choice")
@implements("2026-08-07", "701.55a", "701.55b")
def villainous_choice(game: Game, item: StackItem, effect: Effect) -> None:
    """An option is offered even if it is impossible."""
    for player in selectors.players(game, item, effect.player):
        option = game.choose(player, "option", range(1, len(effect.then) + 1))
        effects.apply(game, item, effect.then[option - 1])
