"""Choosing which texts to show side by side, where links leave a choice."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from arbitre.lineage.step import Pair

Group = tuple[list[str], list[str]]

_WORD = re.compile("[a-z]{3,}")


@lru_cache(maxsize=16_384)
def words_in(text: str) -> frozenset[str]:
    """Those of three letters or more, in lower case."""
    return frozenset(_WORD.findall(text.lower()))


def likeness(old: str, new: str) -> float:
    """The share of their words that two texts have in common."""
    before, after = words_in(old), words_in(new)
    shared = len(before & after)
    return shared / (len(before) + len(after) - shared) if shared else 0


def best_pairs(ranked: Sequence[Pair]) -> dict[str, str]:
    """One to one, from pairs listed best first."""
    pairs: dict[str, str] = {}
    taken: set[str] = set()
    for old, new in ranked:
        if old not in pairs and new not in taken:
            pairs[old] = new
            taken.add(new)
    return pairs


def groups_of(links: Sequence[Pair], score: Callable[[str, str], float]) -> list[Group]:
    """Small groups that hold each linked key once.

    Over many editions, splits and merges chain dozens of rules together, and one diff of them
    all would be unreadable. So the most alike are paired, and the others join their best link.
    """
    heirs, sources = Counter(old for old, _ in links), Counter(new for _, new in links)
    ranked = sorted(links, key=lambda p: -score(*p) if heirs[p[0]] + sources[p[1]] > 2 else 0)
    groups: list[Group] = [([old], [new]) for old, new in best_pairs(ranked).items()]
    of_old, of_new = ({group[side][0]: group for group in groups} for side in (0, 1))
    for old, new in ranked:
        if old not in of_old:
            of_old[old] = of_new[new]
            of_old[old][0].append(old)
        elif new not in of_new:
            of_new[new] = of_old[old]
            of_new[new][1].append(new)
    return groups
