"""Finding splits and merges: sentences that left one rule for another."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from rapidfuzz.distance import Indel

from arbitre.lineage.outline import Outline, are_kin
from arbitre.lineage.sentences import statements_of
from arbitre.lineage.similarity import Vocabulary, look_alikes, words_of
from arbitre.lineage.step import Pair

_FEWEST_WORDS = 6
_STAYED, _REWORDED_IN_PLACE = 0.85, 0.58
_STOCK = 4
_COPIED = 0.76
_MOVED_NEARBY, _MOVED_AFAR = 0.55, 0.7
_MARGIN = 0.12
_SHARE_NEARBY, _SHARE_AFAR = 0.28, 0.4


class _Sentence(NamedTuple):
    key: str
    text: str
    stayed: float
    """How well the rule's main match accounts for it."""


_Move = tuple[float, _Sentence, _Sentence]


def moved_sentences(
    old: Outline, new: Outline, matched: Mapping[str, str], vocabulary: Vocabulary
) -> list[Pair]:
    """Links between rules of which one has lost, and the other gained, a good part of its text."""
    near, far = _moves(old, new, matched, vocabulary)
    lost: defaultdict[Pair, int] = defaultdict(int)
    gained: defaultdict[Pair, int] = defaultdict(int)
    gone, come = set(), set()
    for _, source, target in sorted(near + far, reverse=True):
        # A sentence may be cut in two, or two may be joined, but each counts once.
        lost[source.key, target.key] += len(words_of(source.text)) * (source not in gone)
        gained[source.key, target.key] += len(words_of(target.text)) * (target not in come)
        gone.add(source)
        come.add(target)
    # A stray sentence between two long rules would tie their whole futures together.
    shares = {(s.key, t.key): _SHARE_NEARBY for _, s, t in near}
    return [
        (before, after)
        for before, after in lost
        if shares.get((before, after), _SHARE_AFAR)
        <= max(
            lost[before, after] / len(words_of(old.texts[before])),
            gained[before, after] / len(words_of(new.texts[after])),
        )
    ]


def _moves(
    old: Outline, new: Outline, matched: Mapping[str, str], vocabulary: Vocabulary
) -> tuple[list[_Move], list[_Move]]:
    """The sentences that went to a neighbouring rule, and those that went further."""
    sources = {after: before for before, after in matched.items()}
    left = _unaccounted(old, new, matched, vocabulary)
    arrived = _unaccounted(new, old, sources, vocabulary) if left else {}
    near, far = [], []
    for source, target in look_alikes(left, arrived):
        score = vocabulary.similarity(source.text, target.text)
        least, most = sorted((source.stayed, target.stayed))
        if score < max(_MOVED_NEARBY, least + _MARGIN, most):
            continue
        if are_kin(matched.get(source.key), target.key) or are_kin(
            sources.get(target.key), source.key
        ):
            near.append((score + _MARGIN, source, target))
        elif score >= _MOVED_AFAR and not (
            most and old.is_under_keyword(source.key) and new.is_under_keyword(target.key)
        ):
            far.append((score, source, target))
    # A stock sentence that many rules lose or gain at once has not moved anywhere.
    takers, givers = (Counter(move[side] for move in far) for side in (1, 2))
    return near, [
        (score, source, target)
        for score, source, target in far
        if max(takers[source], givers[target]) < _STOCK
        # A sentence that is also still at home counts only where it makes a new rule.
        if max(source.stayed, target.stayed) < _REWORDED_IN_PLACE
        or (score >= _COPIED and not min(source.stayed, target.stayed))
    ]


def _unaccounted(
    here: Outline, there: Outline, matched: Mapping[str, str], vocabulary: Vocabulary
) -> dict[_Sentence, str]:
    """The sentences that their rule's main match does not have."""
    found = {}
    for key, wording in here.wordings.items():
        main = matched.get(key, "")
        if there.wordings.get(main) == wording or here.is_title(key):
            continue
        # Most rewordings change a word or two, too few for a sentence to have moved.
        if (
            Indel.distance(words_of(here.texts[key]), words_of(there.texts.get(main, "")))
            < _FEWEST_WORDS
        ):
            continue
        kept = statements_of(there.texts.get(main, ""))
        kept_words = set(map(words_of, kept))
        for sentence in statements_of(here.texts[key]):
            words = words_of(sentence)
            # All web addresses are alike, so one says nothing of where a sentence went.
            if len(words) >= _FEWEST_WORDS and words not in kept_words and "www" not in words:
                stayed = vocabulary.similarity(sentence, _closest(sentence, kept))
                if stayed < _STAYED:
                    found[_Sentence(key, sentence, stayed)] = sentence
    return found


def _closest(sentence: str, candidates: list[str]) -> str:
    words = words_of(sentence)
    return max(candidates, key=lambda other: Indel.normalized_similarity(words, words_of(other)))
