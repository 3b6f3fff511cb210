"""The places that answer a query, best first. Mirrored by `ranking.js`."""

import re
from collections import Counter
from collections.abc import Iterator

from arbitre.search.index import Place, Scope
from arbitre.search.query import Query, parse
from arbitre.search.readings import readings_of
from arbitre.search.scoring import Match, matches, rounded
from arbitre.search.showing import Ranked, shown
from arbitre.text.typed_numbers import typed_number
from arbitre_corpus.numbers import is_within, order


def ranked(scope: Scope, text: str, hint: str | None, section: str) -> Iterator[Ranked]:
    """Rules asked for by number, then those that hold the words. A rule may come twice."""
    places = {
        passage: inside
        for passage, held in scope.places.items()
        if (inside := [p for p in held if is_within(p.rule, section)] if section else held)
    }
    if number := typed_number(text):
        yield from _numbered(scope, places, number, hint)
        return
    pattern = re.compile(scope.settings["analysis"]["number_in_query"])
    for found in pattern.findall(text)[: scope.weights["most_numbers"]]:
        number = f"{found[0]}.{int(found[1])}{found[2].lower()}"
        yield from (r for r in _numbered(scope, places, number, hint) if r.place.number == number)
    yield from _worded(scope, places, parse(scope, pattern.sub(" ", text), hint))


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
        and place.kind != "glossary"
        and is_within(place.number.partition("~")[0], number.partition("~")[0])
    ]
    return (Ranked(place, set()) for place in sorted(found, key=preference))


def _worded(scope: Scope, places: dict[int, list[Place]], query: Query) -> Iterator[Ranked]:
    required = [at for at, word in enumerate(query.words) if word.quoted]
    scores: dict[str, float] = {}
    best: dict[str, Place] = {}
    readings = readings_of(scope, query)
    kept: dict[int, Match] = {}
    matched = matches(scope, readings, required, places)
    for passage, match in sorted(matched.items(), key=lambda m: (-rounded(m[1].score), m[0])):
        if len(scores) >= scope.weights["most_hits"]:
            break
        if not _holds_phrases(scope, query, passage):
            continue
        kept[passage] = match
        for place in places[passage]:
            key = scope.identity(place)
            scores[key] = max(scores.get(key, 0), match.score * place.weight)
            if key not in best or place.last > best[key].last:
                best[key] = place

    def best_first(key: str) -> tuple[object, ...]:
        place = best[key]
        return -rounded(scores[key]), -place.last * scope.history, order(place.rule), place.number

    # The subrules of one rule, or its wordings over the years, must not crowd out all else.
    families: Counter[str] = Counter()
    for key in sorted(scores, key=best_first):
        place = best[key]
        family = place.rule.rstrip("abcdefghijklmnopqrstuvwxyz") or place.number
        family = place.title if scope.history else family
        most = scope.weights["most_hits" if scope.history else "most_in_family"]
        for _ in range(min(families[family], most)):
            scores[key] *= scope.weights["same_family"]
        families[family] += 1
    return (
        shown(scope, key, query.language, kept, readings) for key in sorted(scores, key=best_first)
    )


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
