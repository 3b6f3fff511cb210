"""Where the rulebook's own citations went, which is its authors' word on where a rule went."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from arbitre.lineage.aligner.outline import Outline
from arbitre.lineage.aligner.sentences import sentences_of
from arbitre.lineage.step import Pair
from arbitre.references.grammar import find_citations
from arbitre.text.similarity import shorthand
from arbitre.text.wording import mask_citations


def moves_in_rules(old: Outline, new: Outline, matched: Iterable[Pair]) -> Iterator[Pair]:
    """An (old number, new number) for each citation that moved within these pairs of rules."""
    before, after = old.texts, new.texts
    for key, other in matched:
        if before[key] != after[other]:
            yield from _moves(before[key], after[other])


def moves_in_glossary(old: Outline, new: Outline) -> Iterator[Pair]:
    """The same within the definitions of each term."""
    definitions = {entry.term: entry.definition for entry in new.edition.document.glossary}
    for entry in old.edition.document.glossary:
        if definitions.get(entry.term, entry.definition) != entry.definition:
            yield from _moves(entry.definition, definitions[entry.term])


def _moves(before: str, after: str) -> list[Pair]:
    """A citation that stays says nothing: it may simply have been forgotten."""
    if not (find_citations(before) and find_citations(after)):
        return []
    cited = [[citation.first for citation in find_citations(text)] for text in (before, after)]
    if cited[0] == cited[1]:
        return []
    is_same_text = mask_citations(before) == mask_citations(after)
    if len(cited[0]) == len(cited[1]) and (
        is_same_text or shorthand(before).line == shorthand(after).line
    ):
        moves = list(zip(*cited, strict=True))
    else:
        old, new = _citing_sentences(before), _citing_sentences(after)
        moves = [
            move
            for words, numbers in old.items()
            if len(numbers) == len(new.get(words, ()))
            for move in zip(numbers, new[words], strict=True)
        ]
    return [(source, target) for source, target in moves if source != target]


def _citing_sentences(text: str) -> dict[str, list[str]]:
    found = defaultdict(list)
    for sentence in sentences_of(text):
        for citation in find_citations(sentence):
            found[shorthand(sentence).line].append(citation.first)
    return found
