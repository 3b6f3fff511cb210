"""An edition as the aligner sees it."""

from collections.abc import Sequence
from functools import cached_property

from arbitre.edition import Edition
from arbitre.lineage.similarity import Vocabulary
from arbitre.wording import wording_of
from arbitre_corpus.numbers import parent_of

_NEARBY = 4
_LONGEST_TITLE = 70
_SMALL_EDITION = 1200


class Outline:
    """The keys in reading order, headings included, with their texts."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.whole = edition.document.extent.whole
        self.keys = edition.keys
        texts = edition.titles | {key: rule.text for key, rule in edition.rules.items()}
        self.texts = dict(zip(self.keys, map(texts.__getitem__, self.keys), strict=True))
        self.wordings = dict(zip(self.keys, map(wording_of, self.texts.values()), strict=True))
        self._positions = dict(zip(self.keys, range(len(self.keys)), strict=True))
        self._children: dict[str, list[str]] = {}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The rarity of words, which a quarter of a large edition is enough to tell."""
        below = "g" if len(self.keys) < _SMALL_EDITION else "4"
        return Vocabulary([self.texts[k] for k, name in self.wordings.items() if name < below])

    def position(self, key: str) -> int:
        """Its index in `keys`."""
        return self._positions[key]

    def children(self, key: str) -> Sequence[str]:
        """The keys one level under it. Few are ever asked for, so each is found on demand."""
        if key not in self._children:
            family, self._children[key] = {key}, []
            for index in range(self._positions[key] + 1, len(self.keys)):
                below = self.keys[index]
                if parent_of(below) not in family:
                    break
                family.add(below)
                if parent_of(below) == key:
                    self._children[key].append(below)
        return self._children[key]

    def is_title(self, key: str) -> bool:
        """Whether it only names what is under it, as a section or a keyword's rule does."""
        text = self.texts[key]
        if len(text) < _LONGEST_TITLE and text[-1:].isalnum():
            return len(text.split()) < 5 or bool(self.children(key))
        return key in self.edition.titles

    def is_under_keyword(self, key: str) -> bool:
        """Whether it is a subrule of a rule that is only a title."""
        parent = parent_of(key)
        return "." in parent and parent in self.texts and self.is_title(parent)

    def beside(self, key: str, direction: int) -> Sequence[str]:
        """The few keys after a key (1) or before it (-1), nearest first."""
        index = self._positions[key]
        if direction > 0:
            return self.keys[index + 1 : index + 1 + _NEARBY]
        return self.keys[max(0, index - _NEARBY) : index][::-1]


def are_kin(one: str | None, other: str) -> bool:
    """Whether two keys of one edition are siblings, or a rule and its subrule."""
    return one is not None and not {one, parent_of(one)}.isdisjoint((other, parent_of(other)))
