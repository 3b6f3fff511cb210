"""Noticing that a chain of resolutions repeats itself, or has passed a limit."""

from dataclasses import dataclass, field

from arbitre.engine.citing.events import Event, ScenarioError
from arbitre.engine.model.game import Game, label
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.turn import loops
from arbitre.engine.scenario.answers import BySeat
from arbitre.engine.scenario.snapshot import snapshot

MOST_RESOLUTIONS = 300
"""In one step."""
MOST_GROWTHS = 50
"""Of those, the ones that make an object and leave the stack no shorter, which are the slowest."""
_OPTIONAL = ("pay", "amount", "mode")


@dataclass
class Chain:
    resolvers: list[Player] = field(default_factory=list)
    seen: dict[str, tuple[int, int, int]] = field(default_factory=dict)
    """By position, how many resolutions, lines of the account and game events came before it."""
    sizes: tuple[int, int] | None = None
    """How many objects there were at the last resolution, and how high the stack was."""
    growths: int = 0

    def looping(self, game: Game, turn: Turn) -> list[Player]:
        """Called before each resolution. It gives the players of a loop that is a draw."""
        has_grown = self._check_limits(game, turn)
        # Short chains are the usual case, and not worth comparing.
        position = _position(game, turn) if self.resolvers[8:] and not has_grown else ""
        if position and position in self.seen:
            first_resolver, first_line, first_event = self.seen[position]
            cycle = game.trace.events[first_line:]
            (_refuse_optional_loop if game.format_1 else loops.require_mandatory)(game, cycle)
            return loops.involved(self.resolvers[first_resolver:], game.history[first_event:])
        self.seen[position] = len(self.resolvers), len(game.trace.events), len(game.history)
        self.resolvers.append(turn.stack[-1].controller)
        return []

    def _check_limits(self, game: Game, turn: Turn) -> bool:
        """The answer is whether the last resolution made an object."""
        last, self.sizes = self.sizes, (len(game.objects), len(turn.stack))
        has_grown = last is not None and self.sizes[0] > last[0] and not game.format_1
        self.growths += has_grown and last is not None and self.sizes[1] >= last[1]
        if self.growths >= MOST_GROWTHS:
            raise game.undetermined("endless", count=MOST_GROWTHS)
        if len(self.resolvers) < MOST_RESOLUTIONS:
            return has_grown
        if not game.format_1:
            raise game.undetermined("endless", count=MOST_RESOLUTIONS)
        raise ScenarioError(f"over {MOST_RESOLUTIONS} objects resolve in a row; shorten the chain")


def _position(game: Game, turn: Turn) -> str:
    """While answers are being used up, the players are still deciding."""
    cause = [label(event.subject) for event in turn.stack[-1].events]
    answers = game.answers.count_left() if isinstance(game.answers, BySeat) else 0
    return repr((snapshot(game), cause, answers))


def _refuse_optional_loop(game: Game, events: list[Event]) -> None:
    """Only a loop that nobody can stop is a draw."""
    for event in events:
        if event.kind == "chooses" and (topic := event.facts["topic"]) in _OPTIONAL:
            raise ScenarioError(f"it loops through a choice; end that with `choose.{topic}`")
