"""The passages of which a query is a whole sentence. Mirrored by `sentences.js`."""

import re
from collections.abc import Mapping

from arbitre.search.index import Place, Scope
from arbitre.search.readings import runs
from arbitre.search.showing import Ranked
from arbitre_corpus.numbers import order

_SENTENCE_END = re.compile(r"[.?!](?![0-9])|\n")


def quoted_whole(
    scope: Scope, places: Mapping[int, list[Place]], text: str, language: str
) -> list[Ranked]:
    """Rules before notes. Nothing for a few words, or for a sentence that many rules repeat."""
    stems, wanted = scope.analyzer.stems(text, language), _spelt(scope, text)
    if not stems or len(scope.analyzer.words(text)) < scope.weights["shortest_sentence"]:
        return []
    found = [
        Ranked(place, set(range(starts[0], starts[0] + len(stems))))
        for passage, starts in runs(scope, language, stems).items()
        if passage in places and wanted in _spelt(scope, scope.store.text(passage))
        for place in places[passage]
    ]
    if len(found) > scope.weights["most_sentences"]:
        return []

    def preference(each: Ranked) -> tuple[object, ...]:
        place = each.place
        return place.kind != "rule", -place.last * scope.history, order(place.rule), place.number

    return sorted(found, key=preference)


def _spelt(scope: Scope, text: str) -> str:
    """Its words without case or accents, with a bar around each sentence."""
    sentences = (scope.analyzer.words(each) for each in _SENTENCE_END.split(text))
    return "|" + "".join(f"{' '.join(w.text for w in words)}|" for words in sentences if words)
