"""Which of a rule's texts a hit shows. Mirrored by `showing.js`."""

from collections.abc import Mapping
from typing import NamedTuple

from arbitre.search.index import Place, Scope
from arbitre.search.readings import Reading
from arbitre.search.scoring import Match, rounded


class Ranked(NamedTuple):
    """A place, with the positions to highlight in its passage."""

    place: Place
    positions: set[int]


def shown(
    scope: Scope, key: str, language: str, matched: Mapping[int, Match], readings: list[Reading]
) -> Ranked:
    """A current text in the query's language, whichever text earned the hit.

    The rule or its translation comes before its note, unless the note fits far better.
    """

    def fit(place: Place) -> tuple[object, ...]:
        is_note, match = place.origin == "primer", matched.get(place.passage)
        score = match.score * (scope.weights["note_beside_rule"] if is_note else 1) if match else 0
        in_language = scope.shapes[place.passage].language == language
        is_readable = in_language and (place.origin != "outdated" or bool(match))
        is_current = place.origin != "outdated"
        return is_readable, is_current, in_language or not is_note, rounded(score), not is_note

    # The calls that lead to a section of policy are only words to find it by.
    texts = (place for place in scope.texts[key] if place.kind != "call")
    place = max(texts, key=lambda place: (*fit(place), place.last))
    if match := matched.get(place.passage):
        return Ranked(place, match.positions)
    starts = ((each, at) for each in readings for at in each.found.get(place.passage, ()))
    return Ranked(place, {at + n for each, at in starts for n in range(len(each.stems))})
