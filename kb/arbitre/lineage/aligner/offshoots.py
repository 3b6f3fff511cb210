"""Finding rules that were drawn out of another, in words too new for any sentence to match.

Read backwards, the same searches find the rules that another absorbed.
"""

from arbitre.lineage.aligner.ledger import Ledger
from arbitre.lineage.aligner.outline import are_kin
from arbitre.lineage.aligner.sentences import sentences_of
from arbitre.lineage.step import Pair
from arbitre.text.similarity import Vocabulary, shorthand

_FEWEST_WORDS = 6
_DRAWN, _LEFT_BEHIND = 0.58, 0.2
_TWIN, _FAVOURED_TWIN, _AS_CLOSE, _CLOSER, _UNCHANGED = 0.58, 0.46, 0.88, 0.1, 0.9


def drawn_from_neighbours(here: Ledger, there: Ledger, vocabulary: Vocabulary) -> list[Pair]:
    """For each unmatched rule, the reworded neighbour that best accounts for it, if any does."""
    near, far = here.outline, there.outline
    best: dict[str, tuple[float, str]] = {}
    for key in here.reworded if there.free else ():
        if near.is_title(key):
            continue
        main = here.main[key]
        neighbours = [*far.beside(main, -1), *far.beside(main, 1), *far.children(main)]
        for other in dict.fromkeys(filter(there.free.__contains__, neighbours)):
            if are_kin(main, other) and not far.is_title(other):
                texts = near.texts[key], far.texts[main], far.texts[other]
                score = _descent(*texts, vocabulary, same_number=key == other)
                if score > best.get(other, (0, ""))[0]:
                    best[other] = score, key
    return [(key, other) for other, (_, key) in best.items()]


def _descent(
    source: str, kept: str, offshoot: str, vocabulary: Vocabulary, *, same_number: bool
) -> float:
    closest = vocabulary.similarity(source, kept)
    if closest >= _UNCHANGED or len(shorthand(offshoot).line) < _FEWEST_WORDS:
        return 0
    # A rule restated once for each of its cases is in each of them.
    likeness = vocabulary.similarity(source, offshoot)
    favoured = same_number or likeness >= closest + _CLOSER
    if likeness >= max(_FAVOURED_TWIN if favoured else _TWIN, _AS_CLOSE * closest):
        return likeness
    drawn, stayed = (
        max(vocabulary.containment(offshoot, sentence) for sentence in sentences_of(text))
        for text in (source, kept)
    )
    return drawn if drawn >= max(_DRAWN, stayed + _LEFT_BEHIND) else 0
