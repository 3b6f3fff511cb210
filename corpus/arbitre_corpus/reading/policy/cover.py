"""What a tournament document says of itself: which it is, and its date."""

import re
from dataclasses import dataclass

from arbitre_corpus.reading.dates import dates_in
from arbitre_corpus.reading.policy.cues import CUES, bare, opens_with
from arbitre_corpus.reading.policy.passages import Passage

_MAGIC = r"(?:(?:de |pour )?magic(?:\W{0,4}(?:the gathering|l'assemblee))?(?:\W?tm)?\W{0,4})?"
_TITLES = {
    book: re.compile(rf"\W{{0,3}}(?:le )?{_MAGIC}(?:{title})\W{{0,3}}{_MAGIC}(?:\(?\w{{2,3}}\))?")
    for book, title in CUES["titles"].items()
}
_SQUEEZED = re.compile("|".join(CUES["titles"].values()).replace(" ", ""))
_RULE = re.compile(r"^\s*[0-9]{3}\.[0-9]", re.MULTILINE)
_MOST_RULES = 5
_OPENING, _NEAR, _LONGEST_DATING = 150, 5, 100


@dataclass(frozen=True, slots=True)
class Cover:
    """The top of a document."""

    book: str
    title: int
    """The index of its passage."""


def may_be_policy(text: str) -> bool:
    """A quick look, which spares the rules a second reading. They mention these titles too."""
    opening = text[:40_000]
    squeezed = "".join(bare(line).replace(" ", "") for line in opening.splitlines())
    return len(_RULE.findall(opening)) < _MOST_RULES and _SQUEEZED.search(squeezed) is not None


def cover_of(passages: list[Passage]) -> Cover | None:
    """A site's menu may name all three documents, so the title is the last before the date."""
    titles = [
        Cover(book, index)
        for index, passage in enumerate(passages[:_OPENING])
        for book, pattern in _TITLES.items()
        if pattern.fullmatch(bare(_without_date(passage.cells[0])))
    ]
    dated = next((i for i, each in enumerate(passages[:_OPENING]) if is_dating(each)), -1)
    near = [cover for cover in titles if 0 <= dated - cover.title <= _NEAR]
    return near[-1] if near else next(iter(titles), None)


def is_dating(passage: Passage) -> bool:
    """Whether it dates the document."""
    return bool(date_of([passage], "en"))


def date_of(passages: list[Passage], language: str) -> str:
    """The first date that follows a cue. A page may also bear the day on which it was made."""
    for cell in (cell for passage in passages for cell in passage.cells):
        for text in (cell, cell.removeprefix(_without_date(cell)).strip()):
            if len(text) < _LONGEST_DATING and opens_with(text, "dating"):
                for day in dates_in(text, day_first=language != "en"):
                    return day
    return ""


def _without_date(text: str) -> str:
    """A title may share its paragraph with the date."""
    starts = (word.start() for word in re.finditer(r"(?<= )\w", text[:_LONGEST_DATING]))
    return text[: next((at for at in starts if opens_with(text[at:], "dating")), len(text))].strip()
