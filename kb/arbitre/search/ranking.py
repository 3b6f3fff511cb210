"""The places that answer a query, best first. Mirrored by `ranking.js`."""

import re
from collections.abc import Container, Iterator
from itertools import islice

from arbitre.search.answers import Leads, best_first
from arbitre.search.index import Place, Scope
from arbitre.search.query import Query, parse
from arbitre.search.readings import Reading, readings_of
from arbitre.search.scoring import Match, matches, rounded
from arbitre.search.sentences import quoted_whole
from arbitre.search.showing import Ranked, shown
from arbitre.text.typed_numbers import typed_number
from arbitre_corpus.numbers import is_within, order


def ranked(
    scope: Scope, text: str, hint: str | None, section: str, leads: Leads
) -> Iterator[Ranked]:
    """Rules quoted or asked for by number, then those with the words. A rule may come twice."""
    places = {
        passage: inside
        for passage, held in scope.places.items()
        if (inside := [p for p in held if is_within(p.rule, section)] if section else held)
    }
    if number := typed_number(text):
        yield from _numbered(scope, places, number, hint)
        return
    pattern = re.compile(scope.settings["analysis"]["number_in_query"])
    query = parse(scope, pattern.sub(" ", text), hint)
    for language in query.languages:
        yield from quoted_whole(scope, places, text, language)
    for found in pattern.findall(text)[: scope.weights["most_numbers"]]:
        number = f"{found[0]}.{int(found[1])}{found[2].lower()}"
        yield from (r for r in _numbered(scope, places, number, hint) if r.place.number == number)
    yield from _worded(scope, places, query, leads)


def _numbered(
    scope: Scope, places: dict[int, list[Place]], number: str, hint: str | None
) -> Iterator[Ranked]:
    def preference(place: Place) -> tuple[object, ...]:
        language = scope.shapes[place.passage].language
        newest = -place.last if scope.history else 0
        outdated, is_note = place.origin == "outdated", place.origin == "primer"
        return order(place.number), newest, outdated, language != hint, is_note, language != "en"

    found = [
        place
        for held in places.values()
        for place in held
        if place.number[0] == number[0]
        and place.kind in ("rule", "primer")
        and is_within(place.number.partition("~")[0], number.partition("~")[0])
    ]
    return (Ranked(place, set()) for place in sorted(found, key=preference))


def _worded(
    scope: Scope, places: dict[int, list[Place]], query: Query, leads: Leads
) -> Iterator[Ranked]:
    readings = readings_of(scope, query)
    kept = best_matches(scope, places, query, readings)
    # A quoted phrase is asked of every hit.
    keys = best_first(scope, places, kept, None if any(w.quoted for w in query.words) else leads)
    return (shown(scope, key, query.language, kept, readings) for key in keys)


def best_matches(
    scope: Scope, places: Container[int], query: Query, readings: list[Reading]
) -> dict[int, Match]:
    """By passage, best first."""
    required = [at for at, word in enumerate(query.words) if word.quoted]
    matched = matches(scope, readings, required, places)
    passages = sorted(matched, key=lambda passage: (-rounded(matched[passage].score), passage))
    holding = (passage for passage in passages if _holds_phrases(scope, query, passage))
    return {passage: matched[passage] for passage in islice(holding, scope.weights["most_hits"])}


def _holds_phrases(scope: Scope, query: Query, passage: int) -> bool:
    """A phrase is looked for to the letter in its own language. In another, its terms suffice."""
    language = scope.shapes[passage].language
    if not query.phrases or language != query.language:
        return True
    stem = scope.analyzer.language(language).stem

    def spelt(text: str) -> str:
        return " " + "".join(f"{stem(word.text)} " for word in scope.analyzer.words(text))

    text = spelt(scope.store.text(passage))
    return all(spelt(phrase) in text for phrase in query.phrases)
