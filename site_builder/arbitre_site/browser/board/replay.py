"""Playing a board from its start: a scenario of format 2, whose steps may hold their choices."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from arbitre.engine import Scenario, ScenarioError, Session, era, read_scenario
from arbitre.engine.citing.events import Event
from arbitre.engine.model.game import label
from arbitre.engine.model.scenario import Step, Word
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
    turn: int
    upcoming: list[str]


class Halt(NamedTuple):
    """A step that did not come to its end."""

    events: tuple[Event, ...] = ()
    """What led up to it, then the refusal or the open question."""
    question: Question | None = None
    mistake: str = ""
    """What makes it no step at all, in English."""


@dataclass
class Replay:
    """How far a board gets."""

    scenario: Scenario
    moments: list[Moment]
    """One for setting up, then one for each step that was completed."""
    halt: Halt | None = None
    run: Run | None = None
    """The same as the engine records it, unless a mistake cut it short."""


def replay(board: Mapping[str, Any], cards: CardSource) -> Replay:
    """Raises `ScenarioError` for what is not a board."""
    setting, first = _apart(board, "board")
    listed = fields.list_of(_apart, MOST_STEPS)(board.get("steps", []), "steps")
    scenario = read_scenario({**setting, "version": 2, "steps": [s for s, _ in listed]}, cards)
    played = Replay(scenario, [])
    try:
        session = Session(scenario, era(), Asking(scenario.answers, first))
        _note(played, session)
        for number, (step, (_, made)) in enumerate(zip(scenario.steps, listed, strict=True), 1):
            if played.halt:
                break
            _take(session, step, number, made)
            _note(played, session)
        played.run = session.record()
    except ScenarioError as error:
        played.halt = Halt(mistake=str(error))
    return played


def _apart(value: object, key: str) -> tuple[dict[str, Any], list[Choice] | None]:
    """A board or a step as a scenario has it, and its choices."""
    rest = dict(fields.table(value, key))
    if "choices" not in rest:
        return rest, None
    one = fields.list_of(lambda part, key: part if type(part) is int else str(part), 4, 4)
    return rest, list(fields.list_of(one, _MOST_CHOICES)(rest.pop("choices"), f"{key}.choices"))


def _take(session: Session, step: Step, number: int, made: list[Choice] | None) -> None:
    if isinstance(asking := session.game.answers, Asking):
        asking.made = made
    session.take(step, number)


def _note(played: Replay, session: Session) -> None:
    game, frame = session.game, session.frames[-1]
    if session.stop:
        question = game.answers.question if isinstance(game.answers, Asking) else None
        played.halt = Halt(frame.events, question if session.stop.kind == "choice" else None)
        return
    turn, pieces = game.current, pieces_of(game, frame.table)
    stack = {item: list(map(label, filter(None, item.targets))) for item in turn.stack}
    played.moments.append(Moment(frame, pieces, stack, game.turns_begun, list(turn.upcoming)))
