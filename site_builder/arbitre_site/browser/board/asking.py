"""The choices of a board, each tied to the very question that it answered."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from arbitre.engine.citing.events import Event, Stop
from arbitre.engine.model.game import Game, Option, label
from arbitre.engine.model.scenario import Word
from arbitre.engine.model.state import GameObject, Player, StackItem
from arbitre.engine.rules.events import control
from arbitre.engine.scenario.answers import BySeat, are_alike

Choice = tuple[int, str, str, Word]
"""The seat that chose, the topic, the source of what it was for, and the option taken."""


class Question(NamedTuple):
    """A choice that is still to be made."""

    seat: int
    topic: str
    about: StackItem | None
    options: Mapping[Choice, object]
    usual: object


class Asking(BySeat):
    """In a scenario file, an earlier choice can take an answer meant for a later one. Not here."""

    def __init__(self, written: Mapping[int, Sequence[Word]], made: list[Choice] | None) -> None:
        super().__init__(written)
        self.made = copy(made)
        """For the step in hand. One from a file has none, and takes that file's answers."""
        self._asked: list[tuple[Event, Question]] = []

    def count_left(self) -> int:
        return super().count_left() + len(self.made or ())

    def begin_step(self, made: list[Choice] | None) -> None:
        """With its own choices."""
        self.made, self._asked = copy(made), []

    def question_of(self, stop: Event) -> Question | None:
        """It need not be the last one asked: a rule may try another before it gives up."""
        return next((question for event, question in self._asked if event is stop), None)

    def give(
        self, game: Game, player: Player, topic: str, options: Sequence[Option], usual: object
    ) -> Option:
        if self.made is None:
            with suppress(Stop):
                return super().give(game, player, topic, options, usual)
        if are_alike(game, options):
            return options[0]
        chooser = control.deciding_for(game, player) or player
        about = game.trace.announcing or game.trace.resolving
        asked = (chooser.seat, topic, exact(label(about)) if about else "")
        offered = {(*asked, word): option for word, option in _worded(options).items()}
        for place, choice in enumerate(made := self.made or []):
            if choice in offered:
                del made[place]
                game.say("chooses", player=chooser, topic=topic, choice=offered[choice])
                return offered[choice]
        stop = game.undetermined("choice", player=chooser, topic=topic, options=options)
        self._asked.append((stop.event, Question(chooser.seat, topic, about, offered, usual)))
        raise stop


def exact(name: str) -> str:
    """In a step, `Bear` is any of the Bears, and `Bear#1` the one that is labelled `Bear`."""
    return name if "#" in name else f"{name}#1"


def _worded(options: Sequence[Option]) -> dict[Word, Option]:
    """Two abilities of one object are told apart by their place."""
    seen, worded = Counter[Word](), {}
    for option in options:
        name = label(option)
        word = exact(name) if isinstance(option, GameObject | StackItem) else name
        word = word if isinstance(word, int) else str(word)
        seen[word] += 1
        worded[word if seen[word] == 1 else f"{word}/{seen[word]}"] = option
    return worded
