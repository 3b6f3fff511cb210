"""The one definition of "same wording"."""

from functools import cache
from hashlib import blake2b

from arbitre.references.grammar import find_citations
from arbitre_corpus.typography import fold

CITATION_MASK = "§"
WORDING_LENGTH = 12


@cache
def mask_citations(text: str) -> str:
    """The text with each recognised citation, noun included, replaced by one sign."""
    pieces, position = [], 0
    for citation in find_citations(text):
        pieces += [text[position : citation.lead], CITATION_MASK]
        position = citation.end
    return "".join([*pieces, text[position:]])


@cache
def wording_of(text: str) -> str:
    """A short name that two texts share exactly when they have the same wording."""
    return _name_of(mask_citations(text))


@cache
def _name_of(masked: str) -> str:
    return blake2b(fold(masked).encode(), digest_size=WORDING_LENGTH // 2).hexdigest()
