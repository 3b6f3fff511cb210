"""Cards from the puzzles that the engine's rules alone decide."""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from random import Random
from typing import Any

from arbitre.binding.code import bind, era_for
from arbitre.engine import Era, read_scenario, run
from arbitre.engine.citing.events import ROUTINE
from arbitre.engine.scenario.runs import Frame
from arbitre.study.cards import Card, Kind, Text
from arbitre.study.material import Material
from arbitre.study.situations import duels, tables, variants
from arbitre.study.situations.situation import Puzzle, Situation, is_allowed
from arbitre_corpus.errors import ArbitreError

FAMILIES = (*duels.FAMILIES, *tables.FAMILIES, *variants.FAMILIES)
NAMES = (
    "Alex", "Bianca", "Camille", "Diego", "Emma", "Farid", "Gina", "Hugo", "Inès", "Jules", "Kim",
    "Léa", "Marc", "Nora", "Omar", "Paula", "Quentin", "Rosa", "Sami",
)  # fmt: skip
_SEEDS, _MOST_IN_A_FAMILY, _MOST_WITH_ONE_ANSWER = 16, 8, 4
_PLAIN_TURNS = {"variant": "two-player", "players": 2, "steps": [{"end_turn": 1}, {"end_turn": 2}]}


def situation_cards(material: Material) -> Iterator[Card]:
    """None at all from an excerpt, which the engine cannot run."""
    graph = material.graph
    try:
        era = era_for(graph, graph.latest)
    except ArbitreError:
        return
    executable = {key for key, b in bind(graph, graph.latest).items() if b.status != "unverified"}
    for family in FAMILIES:
        puzzles = [family(Random(f"{family.__name__} {seed}")) for seed in range(_SEEDS)]
        answers: Counter[str] = Counter()
        for name, puzzle in {_name(puzzle): puzzle for puzzle in puzzles}.items():
            about = tuple(map(material.key_named, puzzle.about))
            if answers.total() == _MOST_IN_A_FAMILY or not executable.issuperset(about):
                continue
            found = solve(family.__name__, puzzle, era)
            if found and answers[repr(found.options[0])] < _MOST_WITH_ONE_ANSWER:
                answers[repr(found.options[0])] += 1
                yield Card(Kind.SITUATION, name, about[0], Text(), about, situation=found)


def solve(family: str, puzzle: Puzzle, era: Era) -> Situation | None:
    """The engine's answer, unless the run is undetermined or rests on a rule that has changed."""
    steps = list(puzzle.scenario.get("steps", ()))
    names = list(NAMES[: puzzle.scenario["players"]])
    played = run(
        read_scenario({**puzzle.scenario, "names": names, "steps": [*steps, *puzzle.then]}), era
    )
    asked = played.frames[len(steps) + 1 :]
    if (
        played.outcome == "undetermined"
        or len(asked) < len(puzzle.then)
        or (played.stop and puzzle.answer is not is_allowed)
        or _rests_on_a_changed_rule(played.frames if puzzle.opening else asked, era)
    ):
        return None
    answer = puzzle.answer(played)
    wrong = [
        option
        for i, option in enumerate(puzzle.options)
        if option not in (answer, *puzzle.options[:i])
    ]
    if puzzle.opening:
        trace = [e for frame in played.frames for e in frame.events if e.kind in puzzle.opening]
    else:
        trace = [e for frame in asked for e in frame.events if e.kind not in ROUTINE]
    if any(rule.status == "borrowed" for event in trace for rule in event.references):
        return None
    table = _without_answer(played.frames[len(steps)].table, bool(puzzle.opening))
    return Situation(
        family, puzzle.question, puzzle.facts, table, (answer, *wrong[:3]), tuple(trace)
    )


def _rests_on_a_changed_rule(frames: Sequence[Frame], era: Era) -> bool:
    """The rules that any turn goes through decide no puzzle, unless it is about them."""
    rules = {rule for frame in frames for rule in frame.references if rule.status != "executable"}
    return bool(rules) and not rules <= run(read_scenario(_PLAIN_TURNS), era).references


def _without_answer(table: dict[str, Any], is_opening: bool) -> dict[str, Any]:
    """Who is in range is for the candidate to work out, as is how a game starts."""
    seats = [seat | {"in_range": None} for seat in table["seats"]]
    if is_opening:
        return table | {"seats": [seat | {"hand": 0} for seat in seats], "markers": [], "turns": []}
    return table | {"seats": seats}


def _name(puzzle: Puzzle) -> str:
    """The same table and question keep one name, whichever seed gives them."""
    asked = repr((puzzle.scenario, puzzle.then)).encode()
    return f"{puzzle.question}-{blake2b(asked, digest_size=3).hexdigest()}"
