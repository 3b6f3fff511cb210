"""The names by which a title or a glossary head is asked for."""

import re
from functools import cache

from arbitre_corpus.glossary import senses

_ASIDE = re.compile(r"\s*\((?:obsolete|informal)[^)]*\)", re.IGNORECASE)
_CLASSIFIER = re.compile(r"^Handling | (?:Rule|Variant|Options?|Clause|Order|Cards|Step)$")


@cache
def names(head: str) -> tuple[str, ...]:
    """Each sense, then the same without a word that only says what kind of thing it is."""
    whole = senses(_ASIDE.sub("", head))
    return tuple(dict.fromkeys([*whole, *(_CLASSIFIER.sub("", name) for name in whole)]))
