"""Playing a board: a scenario of format 2, whose steps may hold their choices."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from arbitre.engine import Scenario, ScenarioError, Session, era, read_scenario
from arbitre.engine.citing.events import Event
from arbitre.engine.model.game import label
from arbitre.engine.model.scenario import Word
from arbitre.engine.model.state import StackItem
from arbitre.engine.scenario import fields
from arbitre.engine.scenario.entry_reading import CardSource
from arbitre.engine.scenario.runs import Frame, Run
from arbitre_site.browser.board.asking import Asking, Choice, Question
from arbitre_site.browser.board.pieces import Piece, pieces_of

MOST_STEPS = 100
_MOST_CHOICES = 500


class Moment(NamedTuple):
    """The table after a step."""

    frame: Frame
    pieces: dict[str, Piece]
    stack: dict[StackItem, list[Word]]
    """From the bottom, each with the targets that it has by then."""
    added: list[StackItem]
    """Those that this step put there."""
    turn: int
    upcoming: list[str]


class Halt(NamedTuple):
    """A step that did not come to its end."""

    events: tuple[Event, ...] = ()
    """What led up to it, then the refusal or the open question."""
    question: Question | None = None
    mistake: str = ""
    """What makes it no step at all, in English."""


Listed = tuple[dict[str, Any], list[Choice] | None]
"""A board's setting or one of its steps, as a scenario has it, then its choices."""


@dataclass
class Replay:
    """How far a board gets."""

    scenario: Scenario
    moments: list[Moment]
    """One for setting up, then one for each step that was completed."""
    halt: Halt | None = None
    run: Run | None = None
    """The same as the engine records it, unless a mistake cut it short."""


class Checkpoint(NamedTuple):
    """A session between two steps, with all that led there."""

    listed: list[Listed]
    moments: list[Moment]
    session: Session


class Replayer:
    """A board that only adds to the last one goes on from there, so that a move costs one step."""

    def __init__(self) -> None:
        self._kept: Checkpoint | None = None

    def replay(self, board: Mapping[str, Any], cards: CardSource) -> Replay:
        """Raises `ScenarioError` for what is not a board."""
        steps = fields.list_of(_apart, MOST_STEPS)(board.get("steps", []), "steps")
        setting = {key: value for key, value in board.items() if key != "french"}
        listed = [_apart(setting | {"steps": []}, "board"), *steps]
        data = {**listed[0][0], "version": 2, "steps": [step for step, _ in steps]}
        played = Replay(read_scenario(data, cards), [])
        try:
            self._play(played, listed)
        except ScenarioError as error:
            played.halt = Halt(mistake=str(error))
        return played

    def _play(self, played: Replay, listed: list[Listed]) -> None:
        scenario, kept = played.scenario, self._kept
        if kept and kept.listed == listed[: len(kept.listed)]:
            session, played.moments = kept.session.fork(), list(kept.moments)
        else:
            session = Session(scenario, era(), Asking(scenario.answers, listed[0][1]))
            _note(played, session, [])
        while not played.halt and (number := len(played.moments)) < len(listed):
            if isinstance(session.game.answers, Asking):
                session.game.answers.begin_step(listed[number][1])
            waiting = list(session.game.current.stack)
            session.take(scenario.steps[number - 1], number)
            _note(played, session, waiting)
        played.run = session.record()
        if not played.halt:
            self._kept = Checkpoint(listed, played.moments, session)


def _apart(value: object, key: str) -> Listed:
    rest = dict(fields.table(value, key))
    if "choices" not in rest:
        return rest, None
    one = fields.list_of(lambda part, key: part if type(part) is int else str(part), 4, 4)
    return rest, list(fields.list_of(one, _MOST_CHOICES)(rest.pop("choices"), f"{key}.choices"))


def _note(played: Replay, session: Session, waiting: list[StackItem]) -> None:
    game, frame = session.game, session.frames[-1]
    if session.stop:
        asking = game.answers
        question = asking.question_of(session.stop) if isinstance(asking, Asking) else None
        played.halt = Halt(frame.events, question)
        return
    turn, pieces = game.current, pieces_of(game, frame.table)
    stack = {item: list(map(label, filter(None, item.targets))) for item in turn.stack}
    added = [item for item in turn.stack if item not in waiting]
    played.moments.append(
        Moment(frame, pieces, stack, added, game.turns_begun, list(turn.upcoming))
    )
