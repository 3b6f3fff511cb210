"""The search for the attack, or the block, that obeys the most requirements."""

from __future__ import annotations

from typing import NamedTuple

from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameObject

Pair = tuple[GameObject, Entity]
"""A creature, with what it attacks or one of the creatures that it blocks."""
Pairs = frozenset[Pair]
MOST_TRIED = 5_000
NOTHING = "no"


class Limit(NamedTuple):
    """If one of `when` is declared, the number of creatures declared `among` these is bounded."""

    when: Pairs
    among: Pairs
    refusal: Illegal
    least: int = 0
    most: int = 999

    def count(self, declared: Pairs) -> int:
        return len({creature for creature, _ in declared & self.among})


class Requirement(NamedTuple):
    subject: GameObject
    obeyed_by: Pairs
    """Any one of these is enough."""


class Puzzle(NamedTuple):
    """All that bears on one declaration."""

    pairs: list[Pair]
    """Those that no restriction forbids, and that cost nothing."""
    room: dict[GameObject, int]
    """How many pairs each creature can be in."""
    limits: list[Limit]
    requirements: list[Requirement]

    def obeyed(self, declared: Pairs) -> int:
        return sum(bool(each.obeyed_by & declared) for each in self.requirements)

    def can_add(self, declared: Pairs, pair: Pair) -> bool:
        more = declared | {pair}
        return sum(each[0] is pair[0] for each in more) <= self.room[pair[0]] and not any(
            pair in each.among and each.count(more) > each.most for each in self.limits
        )


def enforce(limits: list[Limit], declared: Pairs) -> None:
    for limit in limits:
        if limit.when & declared and not limit.least <= limit.count(declared) <= limit.most:
            raise limit.refusal


def reaching(game: Game, puzzle: Puzzle, goal: int, start: Pairs = frozenset()) -> Pairs | None:
    """A legal declaration that adds to `start`, and obeys at least that many requirements."""
    waiting, seen = [start], {start}
    while waiting:
        if len(seen) > MOST_TRIED:
            raise game.undetermined("too-many-declarations", amount=MOST_TRIED)
        declared = waiting.pop()
        free = [p for p in puzzle.pairs if p not in declared and puzzle.can_add(declared, p)]
        unmet = [r.obeyed_by for r in puzzle.requirements if not r.obeyed_by & declared]
        gains = {pair: sum(pair in each for each in unmet) for pair in free}
        missing = goal - puzzle.obeyed(declared)
        if missing > _most_to_gain(puzzle, unmet, gains):
            continue
        short = [e for e in puzzle.limits if e.when & declared and e.count(declared) < e.least]
        if not short and missing <= 0:
            return declared
        useful = [pair for pair in free if (pair in short[0].among if short else gains[pair])]
        more = [declared | {pair} for pair in sorted(useful, key=gains.__getitem__)]
        waiting += [each for each in more if each not in seen]
        seen.update(more)
    return None


def _most_to_gain(puzzle: Puzzle, unmet: list[Pairs], gains: dict[Pair, int]) -> int:
    best = {
        creature: gains[creature, other] for creature, other in sorted(gains, key=gains.__getitem__)
    }
    by_creature = sum(gain * puzzle.room[creature] for creature, gain in best.items())
    return min(by_creature, sum(not each.isdisjoint(gains) for each in unmet))


def best(game: Game, puzzle: Puzzle, so_far: Pairs = frozenset()) -> Pairs:
    """That one, unless a legal declaration obeys more requirements."""
    while (better := reaching(game, puzzle, puzzle.obeyed(so_far) + 1)) is not None:
        so_far = better
    return so_far


def neglected(game: Game, puzzle: Puzzle, declared: Pairs) -> GameObject | None:
    """The subject of a requirement that a better declaration would obey."""
    better = best(game, puzzle, declared)
    missed = (r for r in puzzle.requirements if r.obeyed_by & better and not r.obeyed_by & declared)
    return next((requirement.subject for requirement in missed), None)


def forced(game: Game, puzzle: Puzzle, topic: str) -> list[Pair]:
    """What requirements make of a declaration that nobody states. Any freedom left is asked."""
    goal, chosen = puzzle.obeyed(best(game, puzzle)), list[Pair]()
    for creature in dict.fromkeys(each for each, _ in puzzle.pairs) if goal else ():
        while True:
            so_far = frozenset(chosen)
            without = puzzle._replace(pairs=[p for p in puzzle.pairs if p[0] is not creature])
            options: list[Entity | str] = [
                pair[1]
                for pair in puzzle.pairs
                if pair[0] is creature and pair not in so_far and puzzle.can_add(so_far, pair)
                if reaching(game, puzzle, goal, so_far | {pair}) is not None
            ]
            options += [NOTHING] * (reaching(game, without, goal, so_far) is not None)
            if options[1:]:
                game.explain("declaration-open", subject=creature)
            if isinstance(answer := game.choose(creature.controller, topic, options), str):
                break
            chosen.append((creature, answer))
        puzzle = without
    return chosen
