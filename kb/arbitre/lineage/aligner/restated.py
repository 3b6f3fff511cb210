"""Finding rules that live on inside another, which has an ancestor of its own or none."""

from collections import defaultdict

from arbitre.lineage.aligner.ledger import Ledger
from arbitre.lineage.aligner.look_alikes import look_alikes
from arbitre.lineage.aligner.sentences import sentences_of
from arbitre.lineage.step import Pair
from arbitre.text.similarity import Vocabulary, shorthand

_FEWEST_WORDS = 8
_RELATED, _RESTATED = 0.44, 0.62
_SENTENCE_RESTATED, _SENTENCE_GAINED = 0.65, 0.2


def restated(old: Ledger, new: Ledger, vocabulary: Vocabulary) -> list[Pair]:
    """For each unlinked rule, the new or reworded one that now says what it said, if any does."""
    before, after = old.outline, new.outline
    lost = {key: before.texts[key] for key in old.unlinked() if not before.is_title(key)}
    # The true heir may lie outside an excerpt.
    if not (lost and before.whole and after.whole):
        return []
    changed = {k: after.texts[k] for k in (*new.free, *new.reworded) if not after.is_title(k)}
    heirs = defaultdict(list)
    for key, other in look_alikes(lost, changed):
        # Keywords are defined in stock sentences.
        if before.is_under_keyword(key) and after.is_under_keyword(other):
            continue
        was = before.texts.get(new.main.get(other, ""), "")
        if likeness := _restatement(lost[key], changed[other], was, vocabulary):
            heirs[key].append((likeness, other))
    return [(key, max(found)[1]) for key, found in heirs.items()]


def _restatement(lost: str, host: str, host_before: str, vocabulary: Vocabulary) -> float:
    """The likeness of two rules if the one takes up the other, or a sentence of it; else 0."""
    likeness = vocabulary.similarity(lost, host)
    if likeness < _RELATED:
        return 0

    def is_taken_up(text: str) -> bool:
        # Rules on the same pattern differ by their rarest word, which names their subject.
        words = shorthand(text).line
        return len(words) >= _FEWEST_WORDS and vocabulary.shares_rarest_word(text, host)

    def closest(sentence: str, text: str) -> float:
        return max(vocabulary.similarity(sentence, other) for other in sentences_of(text))

    if likeness >= _RESTATED and is_taken_up(lost):
        return likeness
    for sentence in filter(is_taken_up, sentences_of(lost)):
        least = max(_SENTENCE_RESTATED, closest(sentence, host_before) + _SENTENCE_GAINED)
        if closest(sentence, host) >= least:
            return likeness
    return 0
