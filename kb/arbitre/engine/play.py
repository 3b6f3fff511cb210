"""Playing a scenario from its first step to its last."""

from collections.abc import Mapping
from copy import deepcopy

from arbitre.engine import actions, expectations
from arbitre.engine.eras import Era
from arbitre.engine.events import Event, ScenarioError, Stop
from arbitre.engine.game import Game, Trace
from arbitre.engine.rules import priority, starting
from arbitre.engine.runs import Frame, Run
from arbitre.engine.scenario import EVERY_ERA, Scenario, Step
from arbitre.engine.snapshot import snapshot
from arbitre.engine.state import Player, Turn


def run(scenario: Scenario, era: Era) -> Run:
    """The same scenario and era always give the same run."""
    players = [Player(seat) for seat in range(1, scenario.players + 1)]
    game = Game(scenario, era, players, Turn(1, players[0]))
    frames: list[Frame] = []
    unmet: list[str] = []
    stop = None
    for number, step in enumerate((Step("start", None), *scenario.steps)):
        if step.action == "expect":
            if not step.eras or era.edition in step.eras:
                unmet += [
                    f"steps[{number}]: {m}" for m in expectations.mismatches(step.value, frames[-1])
                ]
            continue
        before = _copy(game) if step.refused else None
        stop = _take(game, step, number)
        refusal = stop if stop and stop.category == "illegal" else None
        # An illegal action is undone, so nothing that led up to it has happened.
        table = frames[-1].table if refusal and frames else snapshot(game)
        events = (refusal,) if refusal else (*game.trace.events, *filter(None, [stop]))
        consulted = (rule for function in game.trace.consulted for rule in era.references[function])
        frames.append(Frame(number, step.action, events, tuple(dict.fromkeys(consulted)), table))
        if before and (refusal or not stop):
            unmet += _compare(f"steps[{number}].refused", step.refused, refusal, era)
            game, stop = before if refusal else game, None
        if stop:
            break
    if scenario.eras or scenario.stops:
        unmet += _compare("stops", scenario.stops, stop, era)
    checked = not scenario.eras or era.edition in scenario.eras
    return Run(era.edition, tuple(frames), stop, tuple(unmet) if checked else ())


def _copy(game: Game) -> Game:
    fixed = (game.era, game.scenario, game.trace, *game.scenario.objects)
    return deepcopy(game, {id(part): part for part in fixed})


def _take(game: Game, step: Step, number: int) -> Event | None:
    game.trace = Trace()
    try:
        if number:
            actions.perform(game, step)
        else:
            starting.start(game)
            priority.proceed(game)
    except Stop as stop:
        return stop.event
    except ScenarioError as error:
        raise ScenarioError(f"`{f'steps[{number}]' if number else 'objects'}`: {error}.") from None
    return None


def _compare(key: str, by_era: Mapping[str, str], event: Event | None, era: Era) -> list[str]:
    wanted, found = by_era.get(era.edition, by_era.get(EVERY_ERA)), event and event.kind
    return [] if wanted == found else [f"{key} is {found or 'nothing'}, not {wanted or 'nothing'}"]
