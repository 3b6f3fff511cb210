"""Taking back an action that turns out to be illegal."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import TypeVar

from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.game import Game
from arbitre.engine.model.watched import State

Option = TypeVar("Option")


def mark(game: Game) -> Callable[[], None]:
    """A way to bring the game back to how it is now. Each of its parts keeps its identity."""
    parts: list[object] = [game, game.answers, *game.objects.values(), *game.continuous_effects]
    parts += [part for player in game.players for part in (player, player.life, player.poison)]
    parts += [part for turn in game.turns for part in (turn, turn.combat, *turn.stack)]
    saved = [(part, _attributes(vars(part))) for part in (*parts, *game.triggered, *game.delayed)]
    told, announcing = len(game.trace.events), game.trace.announcing

    def undo() -> None:
        for part, attributes in saved:
            vars(part).update(_attributes(attributes))
        del game.trace.events[told:]
        game.trace.announcing = announcing
        State.number += 1

    return undo


def _attributes(held: dict[str, object]) -> dict[str, object]:
    return {name: copy(v) if isinstance(v, list | dict) else v for name, v in held.items()}


def first_legal(game: Game, options: Iterable[Option], act: Callable[[Option], object]) -> Option:
    """Act with the first option that the rules allow. If none is, the first refusal stands."""
    undo, refusals = mark(game), []
    for option in options:
        try:
            act(option)
        except Illegal as refusal:
            refusals.append(refusal)
            undo()
        else:
            return option
    raise refusals[0]
