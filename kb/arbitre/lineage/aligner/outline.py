"""An edition as the aligner sees it."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from functools import cache, cached_property
from typing import TypeVar

from arbitre.edition import Edition
from arbitre.text.similarity import Vocabulary, shorthand
from arbitre.text.wording import wording_of
from arbitre_corpus.numbers import parent_of

Name = TypeVar("Name", bound=Hashable)

_NEARBY = 4
_STOCK_HOLDERS = 4
_SMALL_EDITION = 1200
_SAMPLED_SHARE, _LARGEST_SAMPLE = 0.25, 1000


class Outline:
    """The keys in reading order, headings included, with their texts."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.whole = edition.document.extent.whole
        self.keys, self.texts = edition.keys, edition.texts
        self.wordings = dict(zip(self.keys, map(wording_of, self.texts.values()), strict=True))
        self.positions = dict(zip(self.keys, range(len(self.keys)), strict=True))
        self.by_wording = sole_holders(self.wordings)
        self.is_title = cache(edition.is_title)
        self._children: dict[str, list[str]] = {}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The rarity of words, which a sample of a large edition is enough to tell."""
        size = len(self.keys)
        if size < _SMALL_EDITION:
            return Vocabulary(self.texts.values())
        # Drawn by the wording's name, a hash in hex, so that neighbouring editions draw alike.
        below = f"{int(min(_SAMPLED_SHARE, _LARGEST_SAMPLE / size) * 0x10000):04x}"
        return Vocabulary([self.texts[key] for key, name in self.wordings.items() if name < below])

    def children(self, key: str) -> Sequence[str]:
        """The keys one level under it. Few are ever asked for, so each is found on demand."""
        if key not in self._children:
            family, self._children[key] = {key}, []
            for index in range(self.positions[key] + 1, len(self.keys)):
                below = self.keys[index]
                if parent_of(below) not in family:
                    break
                family.add(below)
                if parent_of(below) == key:
                    self._children[key].append(below)
        return self._children[key]

    def is_under_keyword(self, key: str) -> bool:
        """Whether it is a subrule of a rule that is only a title."""
        parent = parent_of(key)
        return "." in parent and self.is_title(parent)

    def is_stock(self, sentence: str) -> bool:
        """Whether so many rules say it that it tells nothing of where any of them came from."""
        return sum(sentence in text for text in self.texts.values()) >= _STOCK_HOLDERS

    def beside(self, key: str, direction: int) -> Sequence[str]:
        """The few keys after a key (1) or before it (-1), nearest first."""
        index = self.positions[key]
        if direction > 0:
            return self.keys[index + 1 : index + 1 + _NEARBY]
        return self.keys[max(0, index - _NEARBY) : index][::-1]


def sole_holders(names: Mapping[str, Name]) -> dict[Name, str]:
    """The key of each name that only one key has."""
    holders = dict(zip(names.values(), names, strict=True))
    if len(holders) < len(names):
        for name, count in Counter(names.values()).most_common():
            if count == 1:
                break
            del holders[name]
    return holders


def are_kin(one: str | None, other: str) -> bool:
    """Whether two keys of one edition are siblings, or a rule and its subrule."""
    return one is not None and not {one, parent_of(one)}.isdisjoint((other, parent_of(other)))


def name_other_keywords(old: Outline, new: Outline, before: str, after: str) -> bool:
    """Whether each of two subrules names the keyword that it is under, and not the other's."""
    if not (old.is_under_keyword(before) and new.is_under_keyword(after)):
        return False
    was, now = shorthand(old.texts[before]).line, shorthand(new.texts[after]).line
    old_name = shorthand(old.texts[parent_of(before)]).line
    new_name = shorthand(new.texts[parent_of(after)]).line
    return old_name in was and new_name in now and old_name not in now and new_name not in was
