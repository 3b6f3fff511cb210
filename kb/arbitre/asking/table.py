"""Looking up the forms of card names. Mirrored by `table.js`."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from arbitre.search.spelling import is_near

_PLURAL = re.compile(r"(?<=\w{3})[sx]\b")


class Doubt(IntEnum):
    """How likely a form is to be something other than a card's name."""

    NONE = 0
    """Several words, one of them rare: Llanowar Elves."""
    SOME = 1
    """One rare word, or plain words that the notes never put together: Terror, Time Stop."""
    WORD = 2
    """One rare word of a longer name: Bolt, Snapcaster."""
    PLAIN = 3
    """The notes use it now and then: Clone."""
    TERM = 4
    """A term of the game: Lifelink, Exile."""


class Form(NamedTuple):
    """A way to write a card's name."""

    card: str
    rank: int
    doubt: int
    is_part: bool


class Names(NamedTuple):
    """The settings of `naming.toml`, and every form of a name."""

    naming: Mapping[str, Any]
    lines: list[str]
    """Sorted, each with tabs between a form's words, card, rank, doubt and whether it is a part."""

    def form(self, words: str) -> Form | None:
        """That of these words, or of their singular."""
        for key in (words, loosely(words)):
            at = bisect_left(self.lines, f"{key}\t")
            if at < len(self.lines) and self.lines[at].startswith(f"{key}\t"):
                _, card, rank, doubt, is_part = self.lines[at].split("\t")
                return Form(card, int(rank), int(doubt), is_part == "1")
        return None

    def nearest(self, words: list[str]) -> dict[int, Form]:
        """By how many of these first words it takes, the form that they misspell least.

        The initial is trusted, and so is one end of the name.
        """
        typed = [loosely(" ".join(words[:count])) for count in range(len(words) + 1)]
        start, end = (bisect_left(self.lines, words[0][:1] + last) for last in ("", "\uffff"))
        found = []
        for line in self.lines[start:end]:
            key = line.partition("\t")[0]
            count = key.count(" ") + 1
            if count < len(typed) and (
                key[:3] == typed[count][:3] or key[-2:] == typed[count][-2:]
            ):
                most = sum(len(key) >= length for length in self.naming["slips_from"])
                slips = next((n for n in range(1, most + 1) if is_near(typed[count], key, n)), 0)
                if slips and (form := self.form(key)) and form.doubt < Doubt.TERM:
                    found.append(((slips, not form.rank, form.rank, key), count, form))
        return {count: form for _, count, form in sorted(found, reverse=True)}


def loosely(words: str) -> str:
    """`name_words` without the endings of plurals and possessives."""
    return _PLURAL.sub("", words)
