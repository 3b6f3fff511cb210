"""Telling a change of punctuation from a change of words."""

import re
from functools import lru_cache
from hashlib import blake2b

from arbitre.text.wording import mask_citations
from arbitre_corpus.typography import fold

# A mark inside a number counts, and so does the colon that makes a symbol a cost.
_PUNCTUATION = re.compile(r"[;!()]|(?<![0-9])[.,]|[.,](?![0-9])|(?<![}\]]):")


@lru_cache(maxsize=65_536)
def bare_wording(text: str) -> str:
    """A short name that two texts share when only their punctuation or capitals differ.

    It is looser than "same wording", and decides nothing but what a report folds.
    """
    bare = _PUNCTUATION.sub("", fold(mask_citations(text))).lower()
    return blake2b(bare.encode(), digest_size=5).hexdigest()
