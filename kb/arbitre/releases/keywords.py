"""The keywords that a release brings into the rules."""

from collections.abc import Iterable

from arbitre.diff import Difference
from arbitre.edition import Edition
from arbitre_corpus.numbers import parent_of


def new_keywords(differences: Iterable[Difference], old: Edition, new: Edition) -> list[str]:
    """The key of each one's title. A keyword that is only renamed or moved is not new."""
    before, after = _keywords(old), _keywords(new)
    names = set(before.values())
    return [
        key
        for found in differences
        if found.kind == "rule" and before.keys().isdisjoint(found.old)
        for key in found.new
        if key in after and after[key] not in names
    ]


def _keywords(edition: Edition) -> dict[str, str]:
    sections = {number for number, title in edition.titles.items() if "Keyword" in title}
    return {
        key: edition.text_of(key).casefold()
        for key in edition.rules
        if key[:3] in sections and parent_of(key) in sections and edition.is_title(key)
    }
