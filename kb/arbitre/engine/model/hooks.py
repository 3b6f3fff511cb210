"""How a keyword, an option or a variant changes a rule that knows nothing of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from inspect import unwrap
from typing import Any, NamedTuple, TypeVar, cast

from arbitre.engine.citing.citations import Decorated, Function
from arbitre.engine.model.game import Game

Condition = Callable[[Game], object]
Entry = TypeVar("Entry")


class Change(NamedTuple):
    function: Function
    when: Condition | None
    replaces: bool


CHANGES: dict[Function, list[Change]] = {}
"""For each hook, in the order in which they were registered."""


def hook(usual: Decorated) -> Decorated:
    """Let other modules change this function. Its body runs where none of them settles it."""
    changes = CHANGES[unwrap(usual)] = []

    @wraps(usual)
    def changed(game: Game, *arguments: Any) -> Any:
        for function, when, replaces in changes:
            if when is None or when(game):
                answer = function(game, *arguments)
                if answer or replaces:
                    return answer
        return usual(game, *arguments)

    return cast(Decorated, changed)


def instead_of(usual: Function, when: Condition | None = None) -> Callable[[Decorated], Decorated]:
    """Run in place of a hook, in the games that meet the condition."""
    return lambda function: _register(usual, function, when, replaces=True)


def ahead_of(usual: Function, when: Condition | None = None) -> Callable[[Decorated], Decorated]:
    """Run before a hook, which goes on if the answer is no, none or nothing."""
    return lambda function: _register(usual, function, when, replaces=False)


def playing(variant: str) -> Condition:
    return lambda game: game.scenario.variant == variant


def _register(
    usual: Function, function: Decorated, when: Condition | None, replaces: bool
) -> Decorated:
    CHANGES[unwrap(usual)].append(Change(function, when, replaces))
    return function


class Registry(dict[str, Entry]):
    """Functions by the word that card data uses for them. Any module may add one."""

    def add(self, *words: str) -> Callable[[Decorated], Decorated]:
        def register(function: Decorated) -> Decorated:
            self.update(dict.fromkeys(words, cast(Entry, function)))
            return function

        return register
