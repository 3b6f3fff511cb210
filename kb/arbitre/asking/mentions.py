"""The cards that a question names. Mirrored by `mentions.js`."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from arbitre_corpus.cards.names import name_words

_WORD = re.compile(r"[^\W_]+(?:['’‘`ʼ][sS]\b)?")
_PLURAL = re.compile(r"(?<=\w{3})[sx]\b")
_SENTENCE_END = re.compile(r"[.?!\n]")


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


class Names(NamedTuple):
    """The settings of `naming.toml`, and every form of a name."""

    naming: Mapping[str, Any]
    lines: list[str]
    """Sorted, each with tabs between a form's words, card, rank, doubt and whether it is a part."""

    def form(self, words: str) -> list[str]:
        """The fields after these words, if they are a form."""
        at = bisect_left(self.lines, f"{words}\t")
        held, *fields = self.lines[at].split("\t") if at < len(self.lines) else [""]
        return fields if held == words else []


class Mention(NamedTuple):
    """A name in a question."""

    card: str
    start: int
    end: int
    is_part: bool
    """Only a part of the name was typed, so another card may be meant."""
    is_word_too: bool
    """It may be meant as a plain word, so it is searched as one and its card leads to no rule."""


class _Candidate(NamedTuple):
    mention: Mention
    doubt: int
    rank: int
    capitals: int
    """Its words with a capital that does not merely open a sentence."""
    opens_with_capital: bool
    before: str
    """The word before it in its sentence."""


def loosely(words: str) -> str:
    """`name_words` without the endings of plurals and possessives."""
    return _PLURAL.sub("", words)


def mentions_in(text: str, names: Names) -> list[Mention]:
    """In the question's order."""
    candidates = sorted(
        _candidates(text, names),
        key=lambda each: (-each.capitals, each.mention.start - each.mention.end),
    )
    # Whoever capitalises one name capitalises the others.
    is_careful = any(each.capitals and each.doubt <= Doubt.WORD for each in candidates)
    taken: list[Mention] = []
    for each in candidates:
        start, end = each.mention.start, each.mention.end
        is_free = all(end <= other.start or other.end <= start for other in taken)
        if is_free and _is_name(each, text, names.naming, is_careful=is_careful):
            taken.append(each.mention)
    whole = [mention for mention in taken if not mention.is_part]
    return [_resolved(text, each, whole) for each in sorted(taken, key=lambda each: each.start)]


def _candidates(text: str, names: Names) -> Iterator[_Candidate]:
    found = list(_WORD.finditer(text))
    words = [name_words(word[0]) for word in found]
    ends = [0, *(word.end() for word in found)]
    opens = [
        not at or bool(_SENTENCE_END.search(text[ends[at] : word.start()]))
        for at, word in enumerate(found)
    ]
    upper = [text != text.upper() and word[0][0] != word[0][0].lower() for word in found]
    for first in range(len(words)):
        for end in range(first + 1, min(first + names.naming["longest_name"], len(words)) + 1):
            key = " ".join(words[first:end])
            if form := names.form(key) or names.form(loosely(key)):
                card, (rank, doubt, is_part) = form[0], map(int, form[1:])
                if doubt and any(opens[first + 1 : end]):
                    continue
                capitals = sum(upper[at] and not opens[at] for at in range(first, end))
                is_word_too = doubt >= Doubt.PLAIN and not capitals
                mention = Mention(card, found[first].start(), ends[end], bool(is_part), is_word_too)
                before = "" if opens[first] else words[first - 1]
                yield _Candidate(mention, doubt, rank, capitals, upper[first], before)


def _is_name(
    candidate: _Candidate, text: str, naming: Mapping[str, Any], *, is_careful: bool
) -> bool:
    mention, doubt, rank, capitals, opens_with_capital, before = candidate
    is_cast = before in naming["casting"]
    is_owned = is_cast or before in naming["owning"]
    is_known, is_famous = (0 < rank <= naming[level] for level in ("well_known", "famous"))
    if doubt == Doubt.TERM:
        return is_cast and capitals > 0
    if doubt == Doubt.NONE or capitals:
        return True
    if doubt == Doubt.WORD:
        return is_known if opens_with_capital else not is_careful and (is_cast or is_famous)
    is_alone = not _WORD.search(text[: mention.start] + text[mention.end :])
    if doubt == Doubt.PLAIN:
        is_likely = is_cast or (is_owned and is_famous)
        is_first = is_alone or (opens_with_capital and is_known)
        return not mention.is_part and (is_first or (is_likely and not is_careful))
    is_long = text == text.lower() and mention.end - mention.start >= naming["long_enough"]
    return is_alone or opens_with_capital or (not is_careful and (is_owned or is_known or is_long))


def _resolved(text: str, mention: Mention, whole: list[Mention]) -> Mention:
    """A part of a name means the card that the question names in full, if there is one."""

    def typed(each: Mention) -> str:
        return f" {loosely(name_words(text[each.start : each.end]))} "

    fuller = (each for each in whole if mention.is_part and typed(mention) in typed(each))
    return next((mention._replace(card=each.card, is_part=False) for each in fuller), mention)
