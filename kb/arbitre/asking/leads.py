"""The rules that a question's cards point to. Mirrored by `leads.js`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt

from arbitre.asking.bearing import Bearing, unnamed
from arbitre.cards.governing import Ground
from arbitre.search.answers import Leads
from arbitre.search.index import Scope, rarity
from arbitre.search.readings import runs
from arbitre.search.scoring import strength


def leads_of(scope: Scope, grounds: Iterable[Ground], rulings: Sequence[Bearing]) -> Leads:
    """The rules that govern the cards, and those worded like their rulings."""
    weights = scope.weights
    governing = _best(_governed(scope, each.reason, key) for each in grounds for key in each.rules)
    like_rulings = _best(
        _alike(scope, unnamed(each.text, each.card), weights["like_ruling"] * (1 + each.fit) / 2)
        for each in rulings
    )
    worth: dict[str, float] = defaultdict(float)
    for found in (governing, like_rulings):
        for key, value in found.items():
            worth[key] += value
    return Leads(worth, governing)


def _best(findings: Iterable[dict[str, float]]) -> dict[str, float]:
    best: dict[str, float] = {}
    for found in findings:
        for key, value in found.items():
            best[key] = max(best.get(key, 0), value)
    return best


def _governed(scope: Scope, reason: str, key: str) -> dict[str, float]:
    """A rule with its subrules, or a section: the more they are, the less each one gains."""
    members = scope.members.get(key, ())
    usual = scope.weights["card_rule" if "." in key else "card_section"]
    worth = scope.weights.get(f"sign_{reason}", usual / sqrt(sqrt(len(members) or 1)))
    return dict.fromkeys(members, worth)


def _alike(scope: Scope, text: str, worth: float) -> dict[str, float]:
    """BM25 on the rarer words of an English text and their pairs, the best rule earning `worth`."""
    weights, weak = scope.weights, scope.analyzer.language("en").weak
    stems = scope.analyzer.stems(text, "en")
    rare = dict.fromkeys(s for s in stems if s not in weak and scope.rarity(s) >= weights["rare"])
    scores: dict[int, float] = defaultdict(float)
    for stem in rare:
        value = scope.rarity(stem)
        for passage, positions in scope.postings("en", stem).items():
            scores[passage] += value * strength(scope, scope.shapes[passage], positions)
    for pair in dict.fromkeys(pairwise(stems)):
        if pair[0] in rare and pair[1] in rare:
            found = runs(scope, "en", list(pair))
            for passage in found:
                scores[passage] += rarity(scope.sizes["en"], len(found))
    rules: dict[str, float] = {}
    for passage, score in scores.items():
        for place in scope.places[passage]:
            for key in scope.rules_of(place):
                rules[key] = max(rules.get(key, 0), score)
    top = max([weights["good_likeness"], *rules.values()])
    shares = {key: score / top for key, score in rules.items()}
    return {key: worth * s * s for key, s in shares.items() if s >= weights["least_likeness"]}
