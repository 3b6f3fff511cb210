"""Every way of reading the words of a query as terms of the index. Mirrored by `readings.js`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from arbitre.search.index import Postings, Scope
from arbitre.search.query import Query, QueryWord


@dataclass(frozen=True, slots=True)
class Reading:
    """Some words of the query, taken as a run of terms in one language."""

    start: int
    end: int
    source: str
    """The language that the words are taken to be in."""
    language: str
    stems: tuple[str, ...]
    weight: float
    found: Postings
    """Where the run starts."""


def readings_of(scope: Scope, query: Query) -> list[Reading]:
    """Those that some passage holds, each once, weighted by how likely it is to be meant."""
    live = [
        reading
        for language in scope.vocabulary
        for start in range(len(query.words))
        for reading in _from(scope, query.words, start, language)
        if reading.found
    ]
    # Judges mix their languages, but "main" is no main phase in a French sentence.
    understood = {
        at
        for reading in live
        if reading.source in query.languages and reading.language == "en"
        for at in range(reading.start, reading.end)
    }
    live = [
        reading
        for reading in live
        if reading.source in query.languages
        or not understood.issuperset(range(reading.start, reading.end))
    ]
    phrases = {(each.start, each.end) for each in live if each.end - each.start > 1}
    best: dict[tuple[object, ...], Reading] = {}
    for reading in live:
        weight = reading.weight * query.languages.get(reading.source, 1)
        span = reading.start, reading.end
        if any(outer != span and outer[0] <= span[0] and span[1] <= outer[1] for outer in phrases):
            weight *= scope.weights["inside_phrase"]
        key = (*span, reading.language, reading.stems)
        if key not in best or weight > best[key].weight:
            best[key] = replace(reading, weight=weight)
    return list(best.values())


def _from(scope: Scope, words: list[QueryWord], start: int, source: str) -> Iterator[Reading]:
    rules, word = scope.analyzer.language(source), words[start]

    def reading(length: int, language: str, stems: list[str], weight: float) -> Reading:
        if length == 1 and rules.is_weak(word.text):
            weight *= scope.weights["weak_word"]
        found = runs(scope, language, stems)
        return Reading(start, start + length, source, language, tuple(stems), weight, found)

    for stem, sureness in _stems(scope, word, source).items():
        yield reading(1, source, [stem], sureness)
        for length, english, weight in _meanings(scope, words[start:], source, stem):
            yield reading(length, "en", english.split(), weight * sureness)
    # French players conjugate the English: "dasher", "kické".
    if source == "fr" and not any(word.text in known for known in scope.vocabulary.values()):
        english = scope.analyzer.language("en").stem(rules.stem(word.text))
        yield reading(1, "en", [english], scope.weights["borrowed_word"])
    if start + 1 < len(words):
        joined = word.text + words[start + 1].text
        if joined in scope.vocabulary[source]:
            yield reading(2, source, [rules.stem(joined)], 1)
            for length, english, weight in _meanings(
                scope, [QueryWord(joined, {}, False)], source, rules.stem(joined)
            ):
                yield reading(length + 1, "en", english.split(), weight)


def _stems(scope: Scope, word: QueryWord, language: str) -> dict[str, float]:
    stem = scope.analyzer.language(language).stem
    guessed = map(stem, word.guesses.get(language, ()))
    return {**dict.fromkeys(guessed, scope.weights["guessed_word"]), stem(word.text): 1}


def _meanings(
    scope: Scope, words: list[QueryWord], language: str, stem: str
) -> list[tuple[int, str, float]]:
    """The thesaurus on the phrases that start these words: length, English and weight."""
    found = []
    for later, phrase, english, weight in (
        scope.settings["thesaurus"].get(language, {}).get(stem, ())
    ):
        stems = later.split()
        if len(stems) < len(words) and all(
            each in _stems(scope, word, language)
            for each, word in zip(stems, words[1:], strict=False)
        ):
            typed = [words[0].text, *words[0].guesses.get(language, ())]
            exact = bool(stems) or phrase.removesuffix("s") in (t.removesuffix("s") for t in typed)
            found.append((len(stems) + 1, english, weight, exact))
    # "Portée" and "porte" share a stem. The word as it was typed says which is meant.
    settled = any(exact and length == 1 for length, _, _, exact in found)
    doubt = scope.weights["other_inflection"] if settled or language == "en" else 1
    return [(n, english, weight * (1 if exact else doubt)) for n, english, weight, exact in found]


def runs(scope: Scope, language: str, stems: list[str]) -> Postings:
    """Where these terms start, one after another."""
    found = scope.postings(language, stems[0])
    for offset, stem in enumerate(stems[1:], start=1):
        following = scope.postings(language, stem) if found else {}
        narrowed = (
            (passage, [at for at in starts if at + offset in following[passage]])
            for passage, starts in found.items()
            if passage in following
        )
        found = {passage: starts for passage, starts in narrowed if starts}
    return found
