"""From the scores of passages to the order of hits. Mirrored by `answers.js`."""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from arbitre.search.index import Place, Scope, family_of
from arbitre.search.relevance import with_rulings_held_back
from arbitre.search.scoring import Match, rounded
from arbitre_corpus.numbers import order


class Leads(NamedTuple):
    """What is known of a question besides its words."""

    worth: Mapping[str, float] = {}
    """By rule, where 1 is what the best match of the words earns."""
    named: Container[str] = ()
    """The rules whose keyword or variant is at stake."""


@dataclass(slots=True)
class _Answer:
    place: Place
    score: float = 0
    is_named: bool = False
    likeness: float = 0


def best_first(
    scope: Scope,
    places: Mapping[int, list[Place]],
    matched: Mapping[int, Match],
    leads: Leads | None,
) -> list[str]:
    """The identities of the hits. Without `leads`, each holds words of the query."""
    answers: dict[str, _Answer] = {}
    for passage, match in matched.items():
        for place in places[passage]:
            answer = answers.setdefault(scope.identity(place), _Answer(place))
            answer.score = max(answer.score, match.score * place.weight)
            answer.is_named |= match.names_subject
            answer.likeness = max(answer.likeness, match.likeness)
            if place.last > answer.place.last:
                answer.place = place
    # Cards must outweigh the few small words that may be left of a question.
    least = scope.weights["least_words"] if leads and leads.worth else 0
    top = max([least, *(answer.score for answer in answers.values())])
    for answer in answers.values():
        answer.score /= top
    if leads:
        _follow(scope, places, answers, _through_rulings(scope, answers))
        _follow(scope, places, answers, leads.worth)
    for key, answer in answers.items():
        is_named = answer.is_named or (leads and key in leads.named)
        if answer.place.is_niche and not is_named and not scope.history:
            answer.score *= scope.weights["unnamed_niche"]
    keys = _varied(scope, answers)
    likeness = {key: each.likeness for key, each in answers.items() if each.place.kind == "ruling"}
    return with_rulings_held_back(scope, keys, likeness, has_cards=bool(leads and leads.worth))


def _through_rulings(scope: Scope, answers: Mapping[str, _Answer]) -> dict[str, float]:
    """A common ruling that fits the question leads to its rules, most of all to the first.

    It gains as much itself, and so stays beside them.
    """
    weights = scope.weights
    worth: dict[str, float] = {}
    for identity, answer in answers.items():
        if answer.place.kind == "ruling":
            lead = weights["ruling_lead"] * answer.score * answer.score
            worth[identity] = lead
            for rank, key in enumerate(scope.rulings[answer.place.number]):
                share = weights["later_rule"] if rank else 1
                weight = max((place.weight for place in scope.texts.get(key, ())), default=0) / 100
                worth[key] = max(worth.get(key, 0), lead * share * weight)
    return worth


def _follow(
    scope: Scope, places: Container[int], answers: dict[str, _Answer], worth: Mapping[str, float]
) -> None:
    for key, lead in worth.items():
        held = scope.texts.get(key)
        if held and held[0].passage in places:
            answers.setdefault(key, _Answer(held[0])).score += lead


def _varied(scope: Scope, answers: dict[str, _Answer]) -> list[str]:
    """The subrules of one rule, or its wordings over the years, must not crowd out all else."""

    def rank(key: str) -> tuple[object, ...]:
        place, score = answers[key].place, rounded(answers[key].score)
        return -score, -place.last * scope.history, order(place.rule), place.number

    weights = scope.weights
    families: Counter[str] = Counter()
    for key in sorted(answers, key=rank):
        place = answers[key].place
        if place.kind == "ruling":
            family, earlier = place.kind, families[place.kind]
            answers[key].score *= weights["ruling"] * weights["further_ruling"] ** earlier
        else:
            family = place.title if scope.history else family_of(place.rule) or place.number
            earlier = min(
                families[family], weights["most_hits" if scope.history else "most_in_family"]
            )
            answers[key].score *= weights["same_family"] ** earlier
        families[family] += 1
    return sorted(answers, key=rank)
