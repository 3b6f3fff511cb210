"""Which rules define each term of the glossary."""

import re
from functools import lru_cache

from arbitre.edition import Edition
from arbitre.search.indexing.heads import names

_MOST_CITED = 4
_POINTER = re.compile(r"(?:\bSee (?=[A-Z])|obsolete term for (?:the )?)([^.;]*)[.;]")


def defining_rules(edition: Edition) -> dict[str, tuple[str, ...]]:
    """By head, the sections and rules that it cites, or else that the term it points to cites."""
    cited = {}
    for item in edition.document.glossary:
        keys = edition.targets.cited_in([item.definition])
        keys = tuple(key for key in keys if key in edition and len(key) > 1)
        # The long definitions of early editions cite every rule that they touch on.
        cited[item.term] = keys if len(keys) <= _MOST_CITED else keys[:1]
    by_name = {head.lower(): keys for head, keys in cited.items()}
    for item in edition.document.glossary:
        if not cited[item.term]:
            pointed = (by_name.get(term.lower()) for term in _POINTER.findall(item.definition))
            cited[item.term] = next(filter(None, pointed), ())
    return cited


def narrowed(edition: Edition, key: str, head: str) -> str:
    """Where a head cites a whole section, the rule in it that gets to the term soonest."""
    children = edition.children(key)
    if not children or _first_mention(head, edition.text_of(key)) is not None:
        return key
    below = [*children, *(subrule for child in children for subrule in edition.children(child))]
    mentions = {rule: _first_mention(head, edition.text_of(rule)) for rule in below}
    found = {rule: at for rule, at in mentions.items() if at is not None}
    return min(found, key=found.__getitem__, default=key)


@lru_cache(maxsize=32_768)
def _first_mention(head: str, text: str) -> int | None:
    # Without its last letter, "ability" finds its plural.
    found = (text.lower().find(name.lower().removesuffix("y")) for name in names(head))
    return min((at for at in found if at >= 0), default=None)
