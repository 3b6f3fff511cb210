"""Rule numbers: `8` is a chapter, `807` a section, `807.4` a rule, `807.4d` a subrule.

A section of policy is named with its document: `IPG 2`, `IPG 2.1`, `MTR Appendix B`.
"""

import re
from functools import cache
from typing import NamedTuple

_NUMBER = re.compile(r"([0-9]|[0-9]{3})(?:\.([0-9]{1,4})([a-z]{0,2}))?(?:~([0-9]+))?")
INTRODUCTION, APPENDIX = "Introduction", "Appendix"
_POLICY = re.compile(
    rf"(IPG|JAR|MTR) (?:{INTRODUCTION}|{APPENDIX} ([A-Z])|([0-9]+)(?:\.([0-9]+))?)(?:~([0-9]+))?"
)
_KEY = re.compile(rf"{_POLICY.pattern}|\S+")


class Parts(NamedTuple):
    """A number taken apart, in an order that sorts as the rulebook does."""

    chapter: int
    section: int
    rule: int
    letter_count: int
    letters: str
    occurrence: int


@cache
def parts(key: str) -> Parts | None:
    """Take a number or a rule's key apart. The slug of a prose passage has no parts."""
    match = _NUMBER.fullmatch(key)
    if match is None:
        return None
    head, rule, letters, occurrence = match.groups(default="")
    section = int(head) if len(head) == 3 else 0
    return Parts(
        int(head[0]), section, int(rule or -1), len(letters), letters, int(occurrence or 1)
    )


@cache
def order(key: str) -> Parts:
    """A sort key. Slugs tie, so that a stable sort leaves prose in its own order."""
    if match := _POLICY.fullmatch(key):
        _, letter, chapter, section, occurrence = match.groups()
        rank = 100 + ord(letter) if letter else int(chapter or 0)
        return Parts(rank, 0, int(section or -1), 0, "", int(occurrence or 1))
    return parts(key) or Parts(0, 0, -1, 0, "", 1)


@cache
def book_of(key: str) -> str:
    """`ipg` for `IPG 2.1`; empty for a key of the rules."""
    return key[:3].lower() if _POLICY.fullmatch(key) else ""


def number_in_book(key: str) -> str:
    """`2.1` for `IPG 2.1`."""
    return key.partition(" ")[2]


def keys_in(listed: str) -> list[str]:
    """The keys that were joined with spaces, though those of policy hold some."""
    if listed == listed.lower():
        return listed.split()
    return [match[0] for match in _KEY.finditer(listed)]


@cache
def section_of(key: str) -> str:
    """`807` for `807.4d`; empty for a chapter or a slug. A section of policy is its own."""
    if book_of(key):
        return key
    found = parts(key)
    return key[:3] if found and found.section else ""


def chapter_of(key: str) -> str:
    """`8` for `807.4d`; empty for a slug."""
    return key[0] if parts(key) else ""


@cache
def parent_of(key: str) -> str:
    """The number one level up; empty for a chapter or a slug."""
    if book_of(key):
        return key.partition(".")[0] if "." in key else ""
    found = parts(key)
    if found is None or not found.section:
        return ""
    if found.letters:
        return f"{found.section}.{found.rule}"
    return key[:3] if found.rule >= 0 else key[0]


def is_within(key: str, outer: str) -> bool:
    """Whether `key` is `outer` or lies under it: 702.6a is within 702.6, and 702.60 is not."""
    while key and key != outer:
        key = parent_of(key)
    return bool(key)
