"""Finding splits and merges: sentences that left one rule for another."""

from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

from rapidfuzz.distance import Indel

from arbitre.lineage.aligner.ledger import Ledger
from arbitre.lineage.aligner.look_alikes import look_alikes
from arbitre.lineage.aligner.outline import are_kin, name_other_keywords
from arbitre.lineage.aligner.sentences import statements_of
from arbitre.lineage.step import Pair
from arbitre.text.similarity import Vocabulary, shorthand

_FEWEST_WORDS = 6
_STAYED, _REWORDED_IN_PLACE = 0.85, 0.58
_STOCK = 4
_COPIED = 0.76
_MOVED_NEARBY, _MOVED_AFAR = 0.55, 0.7
_MARGIN = 0.12
_SHARE_NEARBY, _SHARE_AFAR = 0.28, 0.4
# All web addresses are alike, so one says nothing of where a sentence went.
_WEB = shorthand("www").line


class _Sentence(NamedTuple):
    key: str
    text: str
    stayed: float
    """How well the rule's main match accounts for it."""


_Move = tuple[float, _Sentence, _Sentence]


def moved_sentences(old: Ledger, new: Ledger, vocabulary: Vocabulary) -> list[Pair]:
    """Links between rules of which one has lost, and the other gained, a good part of its text."""
    near, far = _moves(old, new, vocabulary)
    lost: defaultdict[Pair, int] = defaultdict(int)
    gained: defaultdict[Pair, int] = defaultdict(int)
    gone, come = set(), set()
    for _, source, target in sorted(near + far, reverse=True):
        # A sentence may be cut in two, or two may be joined, but each counts once.
        lost[source.key, target.key] += len(shorthand(source.text).line) * (source not in gone)
        gained[source.key, target.key] += len(shorthand(target.text).line) * (target not in come)
        gone.add(source)
        come.add(target)
    # A stray sentence between two long rules would tie their whole futures together.
    shares = {(s.key, t.key): _SHARE_NEARBY for _, s, t in near}
    return [
        (before, after)
        for before, after in lost
        if shares.get((before, after), _SHARE_AFAR)
        <= max(
            lost[before, after] / len(shorthand(old.outline.texts[before]).line),
            gained[before, after] / len(shorthand(new.outline.texts[after]).line),
        )
    ]


def _moves(old: Ledger, new: Ledger, vocabulary: Vocabulary) -> tuple[list[_Move], list[_Move]]:
    """The sentences that went to a neighbouring rule, and those that went further."""
    left = _unaccounted(old, new, vocabulary)
    arrived = _unaccounted(new, old, vocabulary) if left else {}
    near, far = [], []
    for source, target in look_alikes(left, arrived):
        score = vocabulary.similarity(source.text, target.text)
        least, most = sorted((source.stayed, target.stayed))
        if score < max(_MOVED_NEARBY, least + _MARGIN, most):
            continue
        heir, ancestor = old.main.get(source.key), new.main.get(target.key)
        if are_kin(heir, target.key) or are_kin(ancestor, source.key):
            near.append((score + _MARGIN, source, target))
        elif score >= _MOVED_AFAR and not (
            most
            and old.outline.is_under_keyword(source.key)
            and new.outline.is_under_keyword(target.key)
        ):
            far.append((score, source, target))
    # A stock sentence that many rules lose or gain at once has not moved anywhere.
    takers, givers = (Counter(move[side] for move in far) for side in (1, 2))
    settled = {source for _, source, _ in near}
    return near, [
        (score, source, target)
        for score, source, target in far
        if max(takers[source], givers[target]) < _STOCK
        and not (old.outline.is_stock(source.text) or new.outline.is_stock(target.text))
        and not name_other_keywords(old.outline, new.outline, source.key, target.key)
        # One that went to a neighbour was at most copied to a distant rule.
        and source not in settled
        # A sentence that is also still at home counts only where it makes a new rule.
        if max(source.stayed, target.stayed) < _REWORDED_IN_PLACE
        or (score >= _COPIED and not min(source.stayed, target.stayed))
    ]


def _unaccounted(here: Ledger, there: Ledger, vocabulary: Vocabulary) -> dict[_Sentence, str]:
    """The sentences that their rule's main match does not have."""
    outline, found = here.outline, {}
    for key in sorted([*here.free, *here.reworded], key=outline.positions.__getitem__):
        text, match = outline.texts[key], there.outline.texts.get(here.main.get(key, ""), "")
        # Most rewordings change a word or two, too few for a sentence to have moved.
        is_slight = Indel.distance(shorthand(text).line, shorthand(match).line) < _FEWEST_WORDS
        if is_slight or outline.is_title(key):
            continue
        kept = {shorthand(sentence).line: sentence for sentence in statements_of(match)}
        for sentence in statements_of(text):
            words = shorthand(sentence).line
            if len(words) >= _FEWEST_WORDS and words not in kept and _WEB not in words:
                closest = max(kept, key=partial(Indel.normalized_similarity, words))
                stayed = vocabulary.similarity(sentence, kept[closest]) if match else 0
                if stayed < _STAYED:
                    found[_Sentence(key, sentence, stayed)] = sentence
    return found
