"""How well each passage answers a query. Mirrored by `scoring.js`."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from heapq import nlargest
from itertools import pairwise

from arbitre.search.index import SLOT, Scope, Shape, rarity
from arbitre.search.readings import Reading


@dataclass(frozen=True, slots=True)
class Match:
    """A passage's score, and the positions of the terms that earned it."""

    score: float
    positions: set[int]
    names_subject: bool
    """A telling word of the query is in one of its headings."""
    likeness: float
    """For a common ruling, the share of the query in its question, times the converse share."""


@dataclass(frozen=True, slots=True)
class _Found:
    """One word of the query in one passage."""

    importance: float
    gain: float
    positions: list[int]


def matches(
    scope: Scope, readings: list[Reading], required: list[int], wanted: Container[int]
) -> dict[int, Match]:
    """The wanted passages that hold the required words and enough of the others."""
    importance: dict[int, float] = defaultdict(float)
    held: dict[int, dict[int, list[tuple[float, Reading]]]] = defaultdict(dict)
    worths = [(worth_of(scope, reading, readings), reading) for reading in readings]
    for pair in sorted(worths, key=lambda pair: -rounded(pair[0])):
        worth, reading = pair
        for word in range(reading.start, reading.end):
            importance[word] = max(importance[word], worth)
            for passage in reading.found:
                if passage in wanted:
                    held[passage].setdefault(word, []).append(pair)
    total = sum(importance.values())
    coverage = {
        passage: rounded(sum(found[0][0] for found in words.values()) / total)
        for passage, words in held.items()
        if all(word in words for word in required)
    }
    best = nlargest(scope.weights["shortlist"], coverage.values()) or [0]
    least = max(best[0] * scope.weights["least_coverage"], best[-1])
    return {
        passage: _match(scope, passage, held[passage], share, total)
        for passage, share in coverage.items()
        if share >= least
    }


def rounded(score: float) -> float:
    """For comparing: Python and JavaScript may differ in the last bit of a logarithm."""
    return int(score * 1e6 + 0.5) / 1e6


def worth_of(scope: Scope, reading: Reading, readings: list[Reading]) -> float:
    """What each of its words adds to a passage that holds it.

    Readings of the same words share their rarity, or the oddest translation would always win.
    It is taken from the English where there is any, since a translation may be a few pages.
    """
    rivals = [each for each in readings if (each.start, each.end) == (reading.start, reading.end)]
    language = "en" if any(each.language == "en" for each in rivals) else reading.language
    rivals = [each for each in rivals if each.language == language]
    surest = max(each.weight for each in rivals)
    holders = {passage for each in rivals if each.weight == surest for passage in each.found}
    count = max(len(holders), len(reading.found) if reading.language == language else 0)
    size, length = scope.sizes[language], reading.end - reading.start
    worth = reading.weight * rarity(size, count)
    if size * 4 < scope.sizes["en"]:
        worth *= scope.weights["thin_language"]
    return float(worth * (1 + scope.weights["longer_phrase"] * (length - 1)) / length)


def _match(
    scope: Scope,
    passage: int,
    words: dict[int, list[tuple[float, Reading]]],
    coverage: float,
    total: float,
) -> Match:
    weights, shape = scope.weights, scope.shapes[passage]
    found = []
    for word in sorted(words):
        gains = [worth * strength(scope, shape, r.found[passage]) for worth, r in words[word]]
        gain = max(gains) + weights["further_reading"] * (sum(gains) - max(gains))
        best = words[word][0][0]
        positions = [
            start + offset
            for worth, reading in words[word]
            if worth >= best * weights["lesser_reading"]
            for start in reading.found[passage]
            for offset in range(len(reading.stems))
        ]
        found.append(_Found(best, gain, positions))
    score = sum(each.gain for each in found)
    for before, after in pairwise(found):
        gaps = (abs(b - a) for a in before.positions for b in after.positions if a != b)
        near = min(before.importance, after.importance) / min([SLOT, *gaps])
        score += weights["nearness"] * near
    score *= coverage * (1 + _heading_bonus(scope, shape, found, total))
    telling = (each for each in found if each.importance >= weights["telling_word"])
    names_subject = any(at < 0 for each in telling for at in each.positions)
    is_ruling = scope.places[passage][0].kind == "ruling"
    likeness = _likeness(shape, found, total) if is_ruling else 0
    return Match(score, {at for each in found for at in each.positions}, names_subject, likeness)


def _likeness(shape: Shape, found: list[_Found], total: float) -> float:
    inside = [{at for at in each.positions if 0 <= at < shape.length} for each in found]
    asked = sum(each.importance for each, held in zip(found, inside, strict=True) if held)
    return rounded(asked / total * len(set().union(*inside)) / shape.length)


def strength(scope: Scope, shape: Shape, positions: list[int]) -> float:
    """BM25's saturating count, over the text, its examples and its headings."""
    weights = scope.weights
    count = heading = 0.0
    for at in positions:
        if at < 0:
            heading = max(
                heading, weights["in_context" if at >= -shape.contexts * SLOT else "in_name"]
            )
        elif at >= shape.length:
            count += weights["example"]
        else:
            count += 1 + weights["opening"] * (at < weights["opening_terms"])
    effect, saturation = weights["length_effect"], weights["saturation"]
    count = heading + count / (1 - effect + effect * shape.length / weights["usual_length"])
    return float(count * (saturation + 1) / (count + saturation))


def _heading_bonus(scope: Scope, shape: Shape, found: list[_Found], total: float) -> float:
    """Greatest when the query is the whole name of what the passage defines, and no more."""
    context = name = 0.0
    for slot, length in enumerate(shape.headings, start=1):
        start = -slot * SLOT
        filled: set[int] = set()
        share = 0.0
        for each in found:
            if inside := [at for at in each.positions if start <= at < start + length]:
                filled.update(inside)
                share += each.importance / total
        whole = len(filled) / max(length, 1)
        if slot <= shape.contexts:
            context = max(context, whole * whole * share)
        else:
            name = max(name, whole * whole * share ** scope.weights["name_share"])
    return float(scope.weights["whole_context"] * context + scope.weights["whole_name"] * name)
