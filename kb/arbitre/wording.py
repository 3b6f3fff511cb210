"""The one definition of "same wording"."""

from functools import lru_cache
from hashlib import blake2b

from arbitre.references.grammar import find_citations
from arbitre_corpus.typography import fold

CITATION_MASK = "§"


def mask_citations(text: str) -> str:
    """The text with each recognised citation, noun included, replaced by one sign."""
    pieces, position = [], 0
    for citation in find_citations(text):
        pieces += [text[position : citation.lead], CITATION_MASK]
        position = citation.end
    return "".join([*pieces, text[position:]])


@lru_cache(maxsize=65_536)
def wording_of(text: str) -> str:
    """A short name that two texts share exactly when they have the same wording."""
    return blake2b(fold(mask_citations(text)).encode(), digest_size=6).hexdigest()
