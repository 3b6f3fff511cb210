"""Finding splits and merges: sentences that left one rule for another."""

import re
from collections.abc import Mapping

from arbitre.edition import Edition
from arbitre.lineage.similarity import Vocabulary, words_of
from arbitre.lineage.step import Pair

_BREAK = re.compile(r"""(?<=[.!?])[”")]*\s+(?=[“"(]?[A-Z])|\n""")
_SHORTEST = 8
_MOVED = 0.72
_STAYED = 0.6


def sentences_of(text: str) -> list[str]:
    """The sentences of a rule."""
    return _BREAK.split(text)


def moved_sentences(
    old: Edition, new: Edition, matched: Mapping[str, str], vocabulary: Vocabulary
) -> list[Pair]:
    """The further links that the one-to-one matches leave out."""
    left = _unaccounted(old, new, matched, vocabulary)
    arrived = _unaccounted(new, old, {b: a for a, b in matched.items()}, vocabulary)
    best: dict[str, tuple[float, str]] = {}
    for source, target in vocabulary.candidates(left, arrived):
        score = vocabulary.similarity(left[source], arrived[target])
        if score > best.get(source, (_MOVED, ""))[0]:
            best[source] = score, target
    return [(source.split()[0], target.split()[0]) for source, (_, target) in best.items()]


def _unaccounted(
    here: Edition, there: Edition, matched: Mapping[str, str], vocabulary: Vocabulary
) -> dict[str, str]:
    """The sentences that their rule's match does not have, each under "key position"."""
    found = {}
    for key, rule in here.rules.items():
        other = there.text_of(matched[key]) if key in matched else ""
        if other == rule.text or words_of(other) == words_of(rule.text):
            continue
        kept = sentences_of(other)
        for position, sentence in enumerate(sentences_of(rule.text)):
            if len(words_of(sentence)) >= _SHORTEST and all(
                vocabulary.similarity(sentence, candidate) < _STAYED for candidate in kept
            ):
                found[f"{key} {position}"] = sentence
    return found
