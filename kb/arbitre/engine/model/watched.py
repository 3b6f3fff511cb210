"""Noticing that the state of a game has changed."""

from __future__ import annotations

from copy import deepcopy
from typing import Any, Self

_IMMUTABLE = frozenset({type(None), bool, int, str})


class State:
    number = 0
    """It only grows, and all games share it, so one game can at worst cost another its cache."""


class Watched:
    """A part of a game. Giving an attribute a new value makes a new state.

    A list or a dict that changes in place goes unnoticed, so one that the layers read is replaced.
    """

    QUIET = frozenset(
        {"trace", "clock", "priority", "passed", "step_over", "answers", "last_known"}
    )
    """These change all the time, and no continuous effect reads them."""

    def __setattr__(self, name: str, value: object) -> None:
        attributes = self.__dict__
        if attributes.get(name, value) is not value and name not in self.QUIET:
            State.number += 1
        attributes[name] = value

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Most attributes are plain values, which need no visit."""
        other = memo[id(self)] = object.__new__(type(self))
        for name, value in vars(self).items():
            vars(other)[name] = value if type(value) in _IMMUTABLE else deepcopy(value, memo)
        return other
