"""The choices of a board, each tied to the very question that it answered."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arbitre.engine.citing.events import Stop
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
        self.made = made
        """For the step in hand. One from a file has none, and takes that file's answers."""
        self.question: Question | None = None

    def count_left(self) -> int:
        return super().count_left() + len(self.made or ())

    def give(
        self, game: Game, player: Player, topic: str, options: Sequence[Option], usual: object
    ) -> Option:
        if self.made is None:
            try:
                return super().give(game, player, topic, options, usual)
            except Stop:
                self.made = []
        if are_alike(game, options):
            return options[0]
        chooser = control.deciding_for(game, player) or player
        about = game.trace.announcing or game.trace.resolving
        asked = (chooser.seat, topic, exact(label(about)) if about else "")
        offered = {(*asked, word): option for word, option in _worded(options).items()}
        for choice in self.made:
            if choice in offered:
                self.made.remove(choice)
                game.say("chooses", player=chooser, topic=topic, choice=offered[choice])
                return offered[choice]
        self.question = Question(chooser.seat, topic, about, offered, usual)
        raise game.undetermined("choice", player=chooser, topic=topic, options=options)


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
