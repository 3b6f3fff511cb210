"""Giving each reworded rule its one main successor, from the surest matches to the least sure."""

from collections import Counter

from arbitre.lineage.citation_moves import moves_in_glossary, moves_in_rules
from arbitre.lineage.outline import Outline
from arbitre.lineage.similarity import Vocabulary, look_alikes
from arbitre.lineage.step import Pair
from arbitre.lineage.structure import Structure

_THRESHOLDS = (1.25, 1.1, 0.95, 0.85, 0.75, 0.68, 0.63, 0.63)
_LEAST_LIKENESS = 0.27
_CITED = (0, 0.25, 0.35)
_SAME_EXAMPLES = 0.15
_STRANGER, _SOME_SUPPORT = 0.25, 0.12
_LATE = 0.68


class Matcher:
    """Extends a set of sure matches. Each round's matches are evidence for the next."""

    def __init__(
        self, old: Outline, new: Outline, vocabulary: Vocabulary, *, use_citations: bool
    ) -> None:
        self._old, self._new, self._vocabulary = old, new, vocabulary
        self._use_citations = use_citations
        self._likeness: dict[Pair, float] = {}
        self.cited: Counter[Pair] = Counter(moves_in_glossary(old, new) if use_citations else ())
        """How many citations moved from one number to another."""

    def extend(self, sure: dict[str, str]) -> dict[str, str]:
        """The sure matches, with every other that the evidence bears out."""
        matched, taken = dict(sure), set(sure.values())
        free_old = {key: text for key, text in self._old.texts.items() if key not in matched}
        free_new = {key: text for key, text in self._new.texts.items() if key not in taken}
        candidates: list[Pair] = []
        fresh = list(sure.items())
        scores: dict[Pair, float] = {}
        for threshold in _THRESHOLDS:
            # The first round settles the rules that stayed in place, and spares them the search.
            is_second = threshold == _THRESHOLDS[1]
            if is_second:
                candidates += look_alikes(free_old, free_new)
            if fresh or is_second:
                if self._use_citations:
                    self.cited.update(moves_in_rules(self._old, self._new, fresh))
                structure = Structure(self._old, self._new, matched, ([*free_old], [*free_new]))
                guesses = [(key, other) for key in free_old for other in structure.guesses(key)]
                candidates = [
                    pair
                    for pair in dict.fromkeys([*candidates, *guesses, *self.cited])
                    if pair[0] in free_old and pair[1] in free_new
                ]
                scores = {pair: self._score(pair, structure) for pair in candidates}
            fresh = []
            good = [pair for pair, score in scores.items() if score >= threshold]
            for before, after in sorted(good, key=scores.__getitem__, reverse=True):
                if before in free_old and after in free_new:
                    fresh.append((before, after))
                    del free_old[before], free_new[after]
            matched.update(fresh)
        return matched

    def _score(self, pair: Pair, structure: Structure) -> float:
        if pair not in self._likeness:
            self._likeness[pair] = self._compare(*pair)
        likeness, cited = self._likeness[pair], min(self.cited.get(pair, 0), 2)
        inherited = structure.inheritance(pair)
        if likeness < _LEAST_LIKENESS and not cited and inherited < 0.4:
            return 0
        titles = self._old.is_title(pair[0]), self._new.is_title(pair[1])
        if any(titles):
            # A title has too few words to go by: it is what it heads, or what is cited instead.
            vouched = 0.5 * inherited + 0.2 * cited
            if vouched < 0.2 and likeness < (0.45 if all(titles) else 0.9):
                return 0
            likeness = max(likeness, min(vouched, 0.5))
        support = structure.support(pair)
        score = likeness + support + _CITED[cited]
        is_whole = self._old.whole and self._new.whole
        if not (is_whole or any(titles) or structure.same_section(pair)):
            # The true owner of a look-alike is not in the excerpt to claim it.
            score -= _STRANGER
        elif support < _SOME_SUPPORT and self._joins_keywords(pair):
            # Keywords are defined in stock sentences, and seldom hand one over.
            score -= _STRANGER
        is_boilerplate = self._old.wordings[pair[0]] == self._new.wordings[pair[1]]
        if is_boilerplate and not structure.same_parent(pair):
            # It waits for a late round, by when its parent will have shown where it belongs.
            return min(score, _LATE + score / 100)
        return score

    def _joins_keywords(self, pair: Pair) -> bool:
        return self._old.is_under_keyword(pair[0]) and self._new.is_under_keyword(pair[1])

    def _compare(self, before: str, after: str) -> float:
        similarity = self._vocabulary.similarity
        likeness = similarity(self._old.texts[before], self._new.texts[after])
        old, new = self._old.edition.examples_of(before), self._new.edition.examples_of(after)
        if old and new and similarity(" ".join(old), " ".join(new)) > 0.6:
            likeness += _SAME_EXAMPLES
        return likeness
