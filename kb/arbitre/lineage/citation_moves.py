"""Where the rulebook's own citations went, which is its authors' word on where a rule went."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from arbitre.lineage.outline import Outline
from arbitre.lineage.sentences import sentences_of
from arbitre.lineage.similarity import words_of
from arbitre.lineage.step import Pair
from arbitre.references.grammar import find_citations


def moves_in_rules(old: Outline, new: Outline, matched: Iterable[Pair]) -> Iterator[Pair]:
    """An (old number, new number) for each citation that moved within these pairs of rules."""
    for before, after in matched:
        if old.texts[before] != new.texts[after]:
            yield from _moves(old.texts[before], new.texts[after])


def moves_in_glossary(old: Outline, new: Outline) -> Iterator[Pair]:
    """The same within the definitions of each term."""
    definitions = {entry.term: entry.definition for entry in new.edition.document.glossary}
    for entry in old.edition.document.glossary:
        if definitions.get(entry.term, entry.definition) != entry.definition:
            yield from _moves(entry.definition, definitions[entry.term])


def _moves(before: str, after: str) -> list[Pair]:
    """A citation that stays says nothing: it may simply have been forgotten."""
    cited = [[citation.first for citation in find_citations(text)] for text in (before, after)]
    if not all(cited) or cited[0] == cited[1]:
        return []
    if len(cited[0]) == len(cited[1]) and words_of(before) == words_of(after):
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


def _citing_sentences(text: str) -> dict[tuple[str, ...], list[str]]:
    found = defaultdict(list)
    for sentence in sentences_of(text):
        for citation in find_citations(sentence):
            found[words_of(sentence)].append(citation.first)
    return found
