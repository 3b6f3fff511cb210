"""The free-play table's side of the engine. It runs in the browser: standard library only."""

import json
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from arbitre.engine import ScenarioError, era
from arbitre.engine.citing.events import ROUTINE, Event
from arbitre.engine.scenario.play import Session
from arbitre.engine.scenario.reading import MOST_STEPS
from arbitre_site.browser.game_link import SavedGame, Unplayable, read_game, read_link, write_link
from arbitre_site.language.narration import narrate, word_fact

_MOVES_BETWEEN_COPIES = 20
_MOVES_TOLD = 30


class Refused(Exception):
    """Its argument is the event with which the rules forbid a move, or leave it open."""


class Sitting:
    """A game in progress. Going back replays from a recent copy, so no move costs a whole game."""

    def __init__(self, saved: SavedGame, progress: Callable[[float], object]) -> None:
        self.saved, self._era = replace(saved, moves=[]), era(saved.era)
        self.session = Session(self.saved.scenario(), self._era)
        if self.session.stop:
            raise Refused(self.session.stop)
        self._copies = [self._copied(self.session)]
        for done, move in enumerate(saved.moves):
            self.play(move)
            progress(done / len(saved.moves))

    def play(self, move: dict[str, Any]) -> None:
        """A move that fails leaves the game as it was."""
        made = len(self.saved.moves)
        if made >= MOST_STEPS:
            raise Unplayable("too-long")
        try:
            self._take(move)
        except Exception:
            self.go_back_to(made)
            raise

    def go_back_to(self, made: int) -> None:
        """Keep only so many moves."""
        last_copy = made // _MOVES_BETWEEN_COPIES
        copied = last_copy * _MOVES_BETWEEN_COPIES
        again = self.saved.moves[copied:made]
        del self.saved.moves[copied:], self._copies[last_copy + 1 :]
        self.session = self._copied(self._copies[last_copy])
        for move in again:
            self._take(move)

    def _take(self, move: dict[str, Any]) -> None:
        (step,) = replace(self.saved, moves=[move]).scenario().steps
        self.session.take(step, len(self.saved.moves) + 1)
        if self.session.stop:
            raise Refused(self.session.stop)
        self.saved.moves.append(move)
        del self.session.frames[:-_MOVES_TOLD]
        if len(self.saved.moves) % _MOVES_BETWEEN_COPIES == 0:
            self._copies.append(self._copied(self.session))

    def _copied(self, session: Session) -> Session:
        return deepcopy(session, {id(fixed): fixed for fixed in (self._era, *session.frames)})


class FreePlay:
    """Answers the page, in JSON both ways. `assets/js/play/engine.js` describes the messages."""

    def __init__(self, language: str, progress: Callable[[float], object]) -> None:
        self._language, self._progress = language, progress
        self._sitting: Sitting | None = None

    def answer(self, request: str) -> str:
        """The game after a request, or why nothing has changed."""
        try:
            return json.dumps({"game": self._view(self._obey(**json.loads(request)))})
        except Refused as refused:
            names = self._names(self._sitting.saved) if self._sitting else []
            return json.dumps({"refusal": self._lines(refused.args, names)[0]})
        except Unplayable as error:
            return json.dumps({"problem": error.args[0]})
        except ScenarioError:
            return json.dumps({"problem": "impossible"})

    def _obey(self, verb: str, value: Any = None) -> Sitting:
        if verb == "start":
            self._sitting = None
            self._sitting = Sitting(read_game(value), self._progress)
        elif verb == "open":
            try:
                self._sitting = Sitting(read_link(value), self._progress)
            except (Refused, ScenarioError):
                raise Unplayable("link-illegal") from None
        elif self._sitting is None:
            raise Unplayable("impossible")
        elif verb == "undo":
            self._sitting.go_back_to(max(0, len(self._sitting.saved.moves) - 1))
        else:
            self._sitting.play({verb: value})
        return self._sitting

    def _view(self, sitting: Sitting) -> dict[str, object]:
        saved, frames = sitting.saved, sitting.session.frames
        names, table = self._names(saved), frames[-1].table
        given = dict(enumerate(saved.names, 1))
        seats = [seat | {"name": given.get(seat["seat"]) or None} for seat in table["seats"]]
        return {
            "link": write_link(saved),
            "era": saved.era,
            "settings": saved.settings,
            "moves": len(saved.moves),
            "table": table | {"seats": seats},
            "accounts": [self._lines(frame.events, names) for frame in frames],
        }

    def _names(self, saved: SavedGame) -> list[str]:
        given = dict(enumerate(saved.names, 1))
        return [
            given.get(seat) or word_fact({"seat": seat}, self._language)
            for seat in range(1, saved.settings["players"] + 1)
        ]

    def _lines(self, events: Iterable[Event], names: list[str]) -> list[dict[str, object]]:
        return [
            {
                "category": event.category,
                "kind": event.kind,
                "text": narrate(event, self._language, names),
                "rules": [[rule.edition, rule.key] for rule in event.references],
            }
            for event in events
            if event.kind not in ROUTINE
        ]


def answerer(language: str, progress: Callable[[float], object]) -> Callable[[str], str]:
    """What the worker calls for each request."""
    return FreePlay(language, progress).answer
