"""Giving each reworded rule its one main successor, from the surest matches to the least sure."""

from collections import Counter
from collections.abc import Iterable

from arbitre.lineage.aligner.citation_moves import moves_in_glossary, moves_in_rules
from arbitre.lineage.aligner.ledger import Ledger, match
from arbitre.lineage.aligner.look_alikes import look_alikes
from arbitre.lineage.aligner.outline import name_other_keywords
from arbitre.lineage.aligner.structure import Structure
from arbitre.lineage.step import Pair
from arbitre.text.similarity import Vocabulary

_THRESHOLDS = (1.25, 1.1, 0.95, 0.85, 0.75, 0.68, 0.63, 0.63)
_LEAST_LIKENESS = 0.27
_CITED = (0, 0.25, 0.35)
_SAME_EXAMPLES = 0.15
_STRANGER, _SOME_SUPPORT = 0.25, 0.12
_LATE = 0.68


class Matcher:
    """Extends a set of sure matches. Each round's matches are evidence for the next."""

    def __init__(
        self, old: Ledger, new: Ledger, vocabulary: Vocabulary, *, use_citations: bool
    ) -> None:
        self._ledgers, self._old, self._new = (old, new), old.outline, new.outline
        self._vocabulary, self._use_citations = vocabulary, use_citations
        self._likeness: dict[Pair, float] = {}
        self.cited = Counter(moves_in_glossary(self._old, self._new) if use_citations else ())
        """How many citations moved from one number to another."""

    def match_the_rest(self) -> None:
        """Enter in the ledgers every further match that the evidence bears out."""
        old, new = self._ledgers
        fresh = list(old.main.items())
        scores: dict[Pair, float] = {}
        for threshold in _THRESHOLDS:
            if self._use_citations:
                self.cited.update(moves_in_rules(self._old, self._new, fresh))
            # The first round settles the rules that stayed in place, and spares them the search.
            if threshold == _THRESHOLDS[1]:
                texts = ({k: side.outline.texts[k] for k in side.free} for side in (old, new))
                scores = self._scores([*scores, *look_alikes(*texts)])
            elif fresh:
                scores = self._scores(scores)
            fresh = []
            good = [pair for pair, score in scores.items() if score >= threshold]
            for before, after in sorted(good, key=scores.__getitem__, reverse=True):
                if before in old.free and after in new.free:
                    fresh.append((before, after))
                    match(old, new, before, after)

    def _scores(self, candidates: Iterable[Pair]) -> dict[Pair, float]:
        """For the pairs still free, among these and those that structure or citations suggest."""
        old, new = (side.free for side in self._ledgers)
        if not (old and new):
            return {}
        structure = Structure(*self._ledgers)
        guesses = [(key, other) for key in old for other in structure.guesses(key) if other in new]
        free = [p for p in (*candidates, *guesses, *self.cited) if p[0] in old and p[1] in new]
        return {pair: self._score(pair, structure) for pair in dict.fromkeys(free)}

    def _score(self, pair: Pair, structure: Structure) -> float:
        if (likeness := self._likeness.get(pair)) is None:
            likeness = self._likeness[pair] = self._compare(*pair)
        cited = min(self.cited[pair], 2) if pair in self.cited else 0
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
        elif self._joins_keywords(pair) and not structure.same_parent(pair):
            # Keywords are defined in stock sentences, and seldom hand one over.
            if name_other_keywords(self._old, self._new, *pair):
                return 0
            score -= _STRANGER * (support < _SOME_SUPPORT)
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
