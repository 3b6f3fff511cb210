"""How well each section of policy answers a query. Mirrored by `sections.js`."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from arbitre.search.index import Place, Scope
from arbitre.search.readings import Reading
from arbitre.search.scoring import Match, rounded, worth_of
from arbitre.search.subject import Asked, is_in_a_call


def favouring_calls(asked: Asked) -> Asked:
    """A story is full of words that are rare and say nothing. The calls have those that tell."""
    scope, less = asked.scope, asked.scope.weights["outside_calls"]
    readings = [
        each if is_in_a_call(scope, each) else replace(each, weight=each.weight * less)
        for each in asked.readings
    ]
    return replace(asked, readings=readings)


def by_best_passages(scope: Scope, matched: Mapping[int, Match]) -> dict[str, float]:
    """A section earns most from its best passage, and less from the best of its other texts."""
    weights = scope.weights
    texts: dict[str, dict[str, float]] = defaultdict(dict)
    for passage, match in matched.items():
        for place in scope.places[passage]:
            score = match.score * _share(scope, place, "call", is_named=match.names_subject)
            text = f"{place.kind} {place.origin} {scope.shapes[passage].language}"
            texts[place.number][text] = max(texts[place.number].get(text, 0), score)
    scores = {}
    for key, of_texts in texts.items():
        best = sorted(of_texts.values(), reverse=True)[: weights["most_texts"]]
        total = sum(score * weights["further_text"] ** rank for rank, score in enumerate(best))
        scores[key] = total * scope.texts[key][0].weight / 100
    return scores


def section_scores(
    asked: Asked, by_passage: Mapping[str, float], is_regular: bool
) -> dict[str, float]:
    """About 1 for the best. A long question's words are spread over a section's paragraphs."""
    weights, whole = asked.scope.weights, _as_wholes(asked.scope, asked.readings)
    levels = (
        {"JAR": weights["own_level"], "IPG": weights["other_level"]}
        if is_regular
        else {"JAR": weights["unasked_level"]}
    )
    best_passage, best_whole = max(by_passage.values()), max(whole.values())
    return {
        key: rounded(
            levels.get(key[:3], 1)
            * (
                (1 - weights["as_a_whole"]) * by_passage.get(key, 0) / best_passage
                + weights["as_a_whole"] * (score / best_whole) ** 2
            )
        )
        for key, score in whole.items()
    }


def _as_wholes(scope: Scope, readings: list[Reading]) -> dict[str, float]:
    """BM25 over all the texts of a section together."""
    weights = scope.weights
    effect, saturation = weights["section_length_effect"], weights["section_saturation"]
    gains: dict[str, dict[int, float]] = defaultdict(dict)
    lengths = {
        key: sum(scope.shapes[place.passage].length for place in places)
        for key, places in scope.texts.items()
    }
    for reading in readings:
        counts: dict[str, float] = defaultdict(float)
        for passage, positions in reading.found.items():
            for place in scope.places[passage]:
                share = _share(scope, place, "call_in_whole", is_named=min(positions) < 0)
                counts[place.number] += min(len(positions), 2) * share
        worth = worth_of(scope, reading, readings)
        for key, held in counts.items():
            count = held / (1 - effect + effect * lengths[key] / weights["usual_section"])
            for word in range(reading.start, reading.end):
                gain = worth * count / (count + saturation)
                gains[key][word] = max(gains[key].get(word, 0), gain)
    return {key: sum(own.values()) * scope.texts[key][0].weight for key, own in gains.items()}


def _share(scope: Scope, place: Place, of_a_call: str, *, is_named: bool) -> float:
    share = scope.weights[of_a_call] if place.kind == "call" else 1
    return float(share * (scope.weights["unnamed_niche"] if place.is_niche and not is_named else 1))
