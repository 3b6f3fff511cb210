"""How a scenario's answers settle the choices that the rules ask."""

from collections.abc import Mapping, Sequence

from arbitre.engine.model.game import Answers, Game, Option, label
from arbitre.engine.model.scenario import Word
from arbitre.engine.model.state import GameObject, Player, StackItem
from arbitre.engine.rules.events import control
from arbitre.engine.scenario import naming


class ByTopic(Answers):
    """Format 1: the step's next answer on this topic, or failing that the first option."""

    def __init__(self, given: Mapping[str, Sequence[Word]]) -> None:
        self.left = {topic: list(words) for topic, words in given.items()}

    def give(
        self, game: Game, player: Player, topic: str, options: Sequence[Option], usual: object
    ) -> Option:
        chosen = options[0]
        if self.left.get(topic):
            wanted = self.left[topic].pop(0)
            found = [option for option in options if label(option) == wanted]
            if not found:
                raise game.illegal("not-an-option", player=player)
            chosen = found[0]
        game.say("chooses", player=player.controller or player, topic=topic, choice=chosen)
        return chosen


class BySeat(Answers):
    """Format 2: the seat's first unused answer that is among the options. It never guesses."""

    def __init__(self, given: Mapping[int, Sequence[Word]]) -> None:
        self.left = [(seat, word) for seat, words in given.items() for word in words]

    def count_left(self) -> int:
        return len(self.left)

    def give(
        self, game: Game, player: Player, topic: str, options: Sequence[Option], usual: object
    ) -> Option:
        chooser = control.deciding_for(game, player) or player
        if len(options) == 1:
            # It needs no answer. But one that is next in line was meant for it, not for later.
            own = [each for each in self.left if each[0] in (player.seat, chooser.seat)]
            if own and _means(game, own[0][1], topic, options[0]):
                self.left.remove(own[0])
            return options[0]
        for place, (seat, word) in enumerate(self.left):
            if seat in (player.seat, chooser.seat):
                for option in options:
                    if _means(game, word, topic, option):
                        del self.left[place]
                        game.say("chooses", player=chooser, topic=topic, choice=option)
                        return option
        if are_alike(game, options):
            return options[0]
        if usual is None:
            offered = [f"{topic}={each}" if isinstance(each, int) else each for each in options]
            raise game.undetermined("choice", player=chooser, topic=topic, options=offered)
        game.say("by-default", player=chooser, topic=topic, choice=usual)
        return next(option for option in options if option == usual)


def _means(game: Game, word: Word, topic: str, option: object) -> bool:
    """A number is a seat, so one that is an amount is written `X=3`."""
    named = option.source if isinstance(option, StackItem) else option
    if isinstance(named, Player) or isinstance(word, int):
        return isinstance(named, Player) and named.seat == word
    if isinstance(named, GameObject):
        return naming.is_called(game, named, word)
    spelt = f"{topic}={option}" if isinstance(option, int) else str(option)
    return naming.plain(spelt).replace(" ", "") == naming.plain(word).replace(" ", "")


def are_alike(game: Game, options: Sequence[object]) -> bool:
    return len({_likeness(game, option) for option in options}) == 1


def _likeness(game: Game, option: object) -> object:
    """Two untouched cards of one name, in a zone where nothing tells them apart, are one option."""
    if isinstance(option, GameObject) and option.zone in ("library", "hand", "graveyard"):
        return option.printed.name, option.zone, option.owner
    return id(option)
