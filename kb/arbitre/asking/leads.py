"""The rules that a question's cards point to. Mirrored by `leads.js`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, pairwise
from math import sqrt

from arbitre.asking.bearing import Bearing, unnamed
from arbitre.asking.guide import Guide
from arbitre.asking.situations import asked_facts, called_for, card_facts, fact_of
from arbitre.cards.governing import Ground
from arbitre.search.answers import Leads
from arbitre.search.index import Scope, rarity
from arbitre.search.readings import runs
from arbitre.search.scoring import strength
from arbitre_corpus.cards.model import Card


def leads_of(
    scope: Scope,
    guide: Guide,
    words: str,
    grounds: Mapping[Card, Sequence[Ground]],
    rulings: Sequence[Bearing],
) -> Leads:
    """From the situation, from each card's own rules, and from the wording of their rulings."""
    weights = scope.weights
    facts = [card_facts(scope, guide, card, own, rulings) for card, own in grounds.items()]
    chances = called_for(scope, guide, asked_facts(scope, guide, words), facts)
    situation = _best(
        _with_subrules(scope, key, weights["situation"] * chance) for key, chance in chances.items()
    )
    governing = _best(
        _governed(scope, guide, each, key)
        for each in chain.from_iterable(grounds.values())
        for key in each.rules
    )
    like_rulings = _best(
        _alike(scope, unnamed(each.text, each.card), weights["like_ruling"] * (1 + each.fit) / 2)
        for each in rulings[: weights["most_leading_rulings"]]
    )
    usual = {key: weights["often_cited"] for *_, keys in guide["situations"] for key in keys}
    worth: dict[str, float] = defaultdict(float)
    for found in (situation, governing, like_rulings, usual):
        for key, value in found.items():
            worth[key] += value
    return Leads(worth, {*situation, *governing})


def _best(findings: Iterable[dict[str, float]]) -> dict[str, float]:
    best: dict[str, float] = {}
    for found in findings:
        for key, value in found.items():
            best[key] = max(best.get(key, 0), value)
    return best


def _with_subrules(scope: Scope, key: str, worth: float) -> dict[str, float]:
    members = scope.members.get(key, ())
    return {each: worth * (1 if each == key else scope.weights["subrule"]) for each in members}


def _governed(scope: Scope, guide: Guide, ground: Ground, key: str) -> dict[str, float]:
    """A rule with its subrules, or all under a title: the more they are, the less each gains."""
    members = scope.members.get(key, [])
    kind = ground.reason if ground.keyword else "rule" if "." in key else "section"
    is_usual = fact_of(ground) in guide["usual"]
    worth = scope.weights[f"card_{kind}"] * (scope.weights["usual_fact"] if is_usual else 1)
    each = worth / sqrt(sqrt(len(members) or 1))
    return {member: each for member in members if kind == "rule" or member != key}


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
