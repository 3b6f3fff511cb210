"""What a study card is."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from arbitre.diff.words import Piece
from arbitre.study.situations.situation import Situation

BLANK = "_____"
"""Stands in a prompt for the words that are asked for."""


class Kind(StrEnum):
    """What a card asks. The value opens its id, so it never changes."""

    MEANING = "meaning"
    KEYWORD = "keyword"
    TERM = "term"
    TO_FRENCH = "to-french"
    TO_ENGLISH = "to-english"
    CLOZE = "cloze"
    ORDER = "order"
    EXAMPLE = "example"
    CHANGE = "change"
    SITUATION = "situation"
    RULING = "ruling"
    EXAM = "exam"
    POLICY = "policy"
    QUESTION = "question"
    MENTOR = "mentor"


@dataclass(frozen=True, slots=True)
class Author:
    """Who stands behind some unofficial French. With no name, it is model-written."""

    name: str = ""
    is_translator: bool = False


@dataclass(frozen=True, slots=True)
class Text:
    """Plain text in one language or both."""

    english: str = ""
    french: str = ""
    french_by: Author | None = None
    """Given where the French stands for the rules' own words."""

    def read_in(self, language: str) -> tuple[str, str]:
        """The best text for a reader of this language, and the language that it is in."""
        if self.french and (language == "fr" or not self.english):
            return self.french, "fr"
        return self.english, "en"


@dataclass(frozen=True, slots=True)
class Reason:
    """One step of an explanation, with the keys that it rests on."""

    text: Text
    rules: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Shown:
    """A Magic card that a question shows, real or described."""

    name: Text
    cost: str
    type: Text
    text: Text
    stats: str
    is_real: bool
    """Its English is then Oracle text, and stays beside the French."""


class Fate(StrEnum):
    """What has become of a rule since a mentor cited it."""

    CURRENT = "current"
    CHANGED = "changed"
    GONE = "gone"
    UNCHECKED = "unchecked"
    """The library lacks the text that would tell."""


@dataclass(frozen=True, slots=True)
class Citation:
    """A rule or a section of policy, as a mentor cited it."""

    key: str
    edition: str
    fate: Fate
    keys: tuple[str, ...] = ()
    """What it is in the latest edition."""


@dataclass(frozen=True, slots=True)
class Card:
    """One question. With no options, the candidate recalls the answer and grades it."""

    kind: Kind
    subject: str
    """The key of the rule that it is made from, or else a name that no edition changes."""
    key: str
    """The rule or section that it is filed under."""
    prompt: Text
    rules: tuple[str, ...] = ()
    """The rules that decide the answer. They are shown with it."""
    options: tuple[Text, ...] = ()
    """The right one first, or steps in their order."""
    answer: Text | None = None
    """What is to be recalled, where that is not `rules`."""
    attested_by: tuple[str, ...] = ()
    """The sources of a term's French. With none, it is model-written."""
    release: str = ""
    changes: tuple[Piece, ...] = ()
    situation: Situation | None = None
    story: Text | None = None
    """What has happened, told before the prompt."""
    explanation: tuple[Reason, ...] = ()
    mistakes: tuple[Text, ...] = ()
    """For each wrong option in turn, the mistake that leads to it."""
    topic: str = ""
    """Its topic in the syllabus, where its rule does not tell."""
    family: str = ""
    """Shared by the cards that ask one question with other cards or numbers."""
    shown: tuple[Shown, ...] = ()
    board: Mapping[str, Any] | None = None
    """The story, as the board opens it."""
    level: str = ""
    """The first level of the syllabus that studies it, where its rules do not tell."""
    author: str = ""
    """The mentor who wrote it."""
    citations: tuple[Citation, ...] = ()
