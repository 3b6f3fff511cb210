"""What pages need to know of a run in order to link to it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arbitre.engine import Run
from arbitre.engine.citing.events import ROUTINE


class Summary(NamedTuple):
    """A scenario's run, as data that JSON can hold."""

    name: str
    title: Mapping[str, str]
    acts_out: Sequence[str]
    """As a scenario's `examples`."""
    cited: Sequence[str] = ()
    """The key of each rule that decided something, in order."""
    best_steps: Mapping[str, Sequence[int]] = {}
    """By key, how clearly the run shows a rule (0 is best), and at which step."""
    stopping: Sequence[str] | None = None
    """The rules that ended the run early, if it was."""


def summary_of(
    name: str, title: Mapping[str, str], acts_out: Sequence[str], played: Run | None
) -> Summary:
    """A scenario that could not be played shows no rule."""
    if played is None:
        return Summary(name, title, acts_out)
    cited = sorted(rule.key for rule in played.references)
    stopping = [rule.key for rule in played.stop.references] if played.stop else None
    return Summary(name, dict(title), acts_out, cited, _best_steps(played), stopping)


def _best_steps(played: Run) -> dict[str, tuple[int, int]]:
    """A rule shows best where it is told, and better in play than in setting up."""
    best: dict[str, tuple[int, int]] = {}
    for position, frame in enumerate(played.frames):
        told = {r for event in frame.events if event.kind not in ROUTINE for r in event.references}
        for rule in frame.references:
            if rule.edition == played.edition:
                here = (2 * (rule not in told) + (position == 0), position)
                best[rule.key] = min(best.get(rule.key, here), here)
    return best
