"""Playing a scenario, whole or a step at a time."""

from collections.abc import Mapping
from copy import copy, deepcopy

from arbitre.engine.citing.eras import Era
from arbitre.engine.citing.events import Event, ScenarioError, Stop
from arbitre.engine.model.game import Answers, Game, Trace
from arbitre.engine.model.scenario import EVERY_ERA, Scenario, Step
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules import rulebook  # noqa: F401
from arbitre.engine.rules.multiplayer import variants
from arbitre.engine.rules.turn import play_loop, starting
from arbitre.engine.scenario import actions, expectations, older_editions
from arbitre.engine.scenario.answers import BySeat, ByTopic
from arbitre.engine.scenario.runs import Frame, Run
from arbitre.engine.scenario.snapshot import sharing_rows, snapshot


class Session:
    """A table set up as a scenario says, waiting for steps."""

    def __init__(self, scenario: Scenario, era: Era, answers: Answers | None = None) -> None:
        players = [Player(seat) for seat in range(1, scenario.players + 1)]
        if older_editions.is_strict(scenario, era):
            era = older_editions.with_missing_rules(era)
        self._game = Game(scenario, era, players, Turn(1, players[0]))
        written = ByTopic({}) if self._game.format_1 else BySeat(scenario.answers)
        self._game.answers = answers or written
        self.frames: list[Frame] = []
        self.stop: Event | None = None
        """The refusal or open question that ended play."""
        self.take(Step("start", None), 0)

    @property
    def game(self) -> Game:
        """To look at between steps. Its parts are not public."""
        return self._game

    def fork(self) -> "Session":
        """A session that goes its own way from here."""
        other = copy(self)
        other._game, other.frames = _copy(self._game), list(self.frames)
        return other

    def attempt(self, step: Step) -> Event | None:
        """Take a step, or else return what stops it and leave the session as it was."""
        if self.stop:
            return self.stop
        game, frames = _copy(self._game), list(self.frames)
        try:
            self.take(step, frames[-1].step + 1)
        finally:
            stop, self.stop = self.stop, None
            if stop or len(self.frames) == len(frames):
                self._game, self.frames = game, frames
        return stop

    def take(self, step: Step, number: int) -> Event | None:
        """Take a step and return any refusal. Play goes on only after one that the step expects."""
        game = self._game
        before = _copy(game) if step.refused else None
        stop = _perform(game, step, number)
        consulted = game.scope().keep(
            rule for applied in game.trace.consulted for rule in game.era.rules_of(applied)
        )
        doubt = older_editions.first_doubt(game, consulted, stop)
        stop = doubt or stop
        refusal = stop if stop and stop.category == "illegal" else None
        # An illegal action is undone, so nothing that led up to it has happened.
        last = self.frames[-1].table if self.frames else {}
        undone = refusal or doubt
        table = last if undone and last else sharing_rows(snapshot(game), last)
        events = (undone,) if undone else (*game.trace.events, *filter(None, [stop]))
        self.frames.append(
            Frame(number, step.action, events, tuple(dict.fromkeys(consulted)), table)
        )
        self._game, self.stop = (before, None) if before and refusal else (game, stop)
        return refusal

    def record(self, mismatches: tuple[str, ...] = ()) -> Run:
        game = self._game
        unused = game.answers.left if isinstance(game.answers, BySeat) else []
        ignored = {
            (entry.card.faces[0].name, sentence): None
            for entry in game.scenario.cards
            for sentence in entry.card.unread
            if entry.ignore_unread
        }
        ending = (game.scenario.version, tuple(unused), tuple(ignored))
        return Run(game.era.edition, tuple(self.frames), self.stop, mismatches, *ending)


def run(scenario: Scenario, era: Era) -> Run:
    """The same scenario and era always give the same run."""
    session = Session(scenario, era)
    unmet: list[str] = []
    for number, step in enumerate(scenario.steps, 1):
        if session.stop:
            break
        if step.action != "expect":
            if scenario.version > 1 and session.frames[-1].table["over"] and not step.refused:
                continue
            refusal = session.take(step, number)
            if step.refused and not session.stop:
                unmet += _compare(f"steps[{number}].refused", step.refused, refusal, era)
        elif not step.eras or era.edition in step.eras:
            found = expectations.mismatches(step.value, session.frames[-1])
            unmet += [f"steps[{number}]: {mismatch}" for mismatch in found]
    if scenario.eras or scenario.stops or any(step.action == "expect" for step in scenario.steps):
        unmet += _compare("stops", scenario.stops, session.stop, era)
    checked = not scenario.eras or era.edition in scenario.eras
    checked = checked and not older_editions.is_unsupported(session.stop)
    return session.record(tuple(unmet) if checked else ())


def _copy(game: Game) -> Game:
    ranges = (player.in_range for player in game.players)
    fixed = (game.era, game.scenario, game.trace, *ranges)
    return deepcopy(game, {id(part): part for part in fixed})


def _perform(game: Game, step: Step, number: int) -> Event | None:
    game.trace = Trace()
    try:
        if number:
            actions.perform(game, step)
        else:
            starting.start(game, variants.set_up(game))
            play_loop.proceed(game)
    except Stop as stop:
        return stop.event
    except (ScenarioError, RecursionError) as error:
        place = f"`steps[{number}]`" if number else "Setting up"
        fix = error if isinstance(error, ScenarioError) else "too many effects chain; use fewer"
        raise ScenarioError(f"{place}: {fix}.") from None
    return None


def _compare(key: str, by_era: Mapping[str, str], event: Event | None, era: Era) -> list[str]:
    wanted, found = by_era.get(era.edition, by_era.get(EVERY_ERA)), event and event.kind
    return [] if wanted == found else [f"{key} is {found or 'nothing'}, not {wanted or 'nothing'}"]
