"""The order in which a deck for Anki brings a level's new cards."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from random import Random

from arbitre.study.deck import Entry
from arbitre.study.syllabus import sort_of, syllabus


def mixed(entries: Sequence[Entry], level: str) -> list[Entry]:
    """Topics and sorts of card take turns by their weights, as in `assets/js/study/mixing.js`."""
    weights = {id_: topic.weights[level] for id_, topic in syllabus().topics.items()}
    shuffled = Random(level).sample(list(entries), len(entries))
    apart = _in_turns(shuffled, lambda entry: (entry.family, 1))
    by_sort = _in_turns(apart, _lane(syllabus().shares))
    return _in_turns(by_sort, lambda entry: (entry.topic, weights.get(entry.topic) or 1))


def _lane(shares: Mapping[str, int]) -> Callable[[Entry], tuple[str, int]]:
    return lambda entry: (f"{entry.topic} {sort_of(entry.card)}", shares[sort_of(entry.card)])


def _in_turns(entries: list[Entry], lane_of: Callable[[Entry], tuple[str, int]]) -> list[Entry]:
    """Each lane keeps its order, and comes round as often as its weight says."""
    taken: Counter[str] = Counter()
    turns = defaultdict(list)
    for entry in entries:
        lane, weight = lane_of(entry)
        taken[lane] += 1
        turns[(taken[lane] - 0.5) / weight].append(entry)
    return [entry for turn in sorted(turns) for entry in turns[turn]]
