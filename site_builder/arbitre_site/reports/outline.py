"""A diff arranged for reading: a summary, the changes of substance by section, then the folds."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from textwrap import shorten

from arbitre.diff import Difference, EditionDiff
from arbitre.diff.findings import GLOSSARY
from arbitre.diff.swaps import SWAPS, Swap, swaps_between
from arbitre.edition import Edition
from arbitre.lineage.fingerprints import COSMETIC, Change
from arbitre.releases.commented import Commented
from arbitre.releases.comments import Comment
from arbitre.vocabulary.termbase import term_for
from arbitre.vocabulary.termbase.terms import Termbase
from arbitre_corpus.numbers import parent_of
from arbitre_site.language.slugs import slug
from arbitre_site.language.titles import Title
from arbitre_site.reports.passages import Passage, edits_in, passages_of

TRULY_REMOVED = "truly-removed"
_COUNTED = [change.value for change in Change if change not in COSMETIC]
_COUNTED.insert(_COUNTED.index(Change.REMOVED), TRULY_REMOVED)
_LONGEST_NAME = 45
_RECURS, _MOST_RECURRING, _LONGEST_RECURRING = 5, 8, 60
_WORD = re.compile(r"[^\W\d_]{2}")


@dataclass(frozen=True)
class Row:
    """A difference with what it takes to show it."""

    found: Difference
    anchors: tuple[str, ...]
    keyword: str
    """The keyword that a subrule belongs to, which its own text may never name.

    A section of policy has its own title here.
    """
    comments: Sequence[Comment] = ()

    @cached_property
    def passages(self) -> list[Passage]:
        """Marked on demand, since a plain report only counts the folded rows."""
        return passages_of(self.found)

    @property
    def name(self) -> str:
        """What a list calls it: its keyword, its title or its first words."""
        return self.keyword or shorten(self.found.new_text, _LONGEST_NAME, placeholder="…")


@dataclass(frozen=True, slots=True)
class Section:
    """The changes of substance in one section, or in the glossary."""

    number: str
    title: Title
    rows: list[Row]


@dataclass(frozen=True, slots=True)
class Report:
    """What every format shows."""

    diff: EditionDiff
    language: str
    """Of the rules."""
    counts: dict[str, int]
    sections: list[Section]
    recurring: list[tuple[str, str, int]]
    """Edits made to many rules that may change their meaning, and so are not folded."""
    swaps: list[tuple[Swap, list[Row]]]
    punctuation: list[Row]
    followed: list[Row]
    renumbered: list[Row]


def labels_of(found: Difference) -> tuple[str, ...]:
    """Its changes as a reader is told them, which is more exact than their names in JSON."""
    if found.is_truly_removed:
        return (TRULY_REMOVED,)
    if found.is_punctuation:
        return ("punctuation", *filter(COSMETIC.__contains__, found.changes))
    return found.changes


def counts_of(differences: Iterable[Difference]) -> dict[str, int]:
    """The changes of substance, by kind. A rule that changed in two ways counts under both."""
    counts: Counter[str] = Counter()
    for found in differences:
        if not found.folded:
            counts.update(labels_of(found) if found.kind == "rule" else [found.kind])
    return {name: counts[name] for name in (*_COUNTED, "heading", "term") if counts[name]}


def row_of(
    found: Difference,
    old: Edition,
    new: Edition,
    comments: Sequence[Comment] = (),
    *,
    anchored: bool = True,
) -> Row:
    """A rule is anchored at its new key, and a removed one at `old-` and its last key."""
    edition, keys = (new, found.new) if found.new else (old, found.old)
    names = [f"glossary-{slug(key)}" if found.kind == "term" else key for key in keys]
    return Row(
        found,
        tuple(name if found.new else f"old-{name}" for name in names if anchored),
        "" if found.kind == "term" else _keyword_of(edition, keys[0]),
        comments,
    )


def _keyword_of(edition: Edition, key: str) -> str:
    if edition.document.book:
        return edition.name_of(key)
    parent = parent_of(key)
    return edition.text_of(parent) if parent in edition.rules and edition.is_title(parent) else ""


def report_of(
    diff: EditionDiff,
    old: Edition,
    new: Edition,
    termbase: Termbase | None = None,
    comments: Commented | None = None,
) -> Report:
    """Arrange a diff of these two texts. French titles are the project's, or `termbase`'s."""
    rows: dict[str, list[Row]] = {
        "": [],
        "editorial": [],
        "punctuation": [],
        "citations-followed": [],
        "renumbered": [],
    }
    for found in diff.differences:
        rows[found.folded].append(
            row_of(found, old, new, comments.get(found, ()) if comments else ())
        )
    sections: dict[tuple[str, str], list[Row]] = {}
    for row in rows[""]:
        sections.setdefault(_section_of(row.found, old, new), []).append(row)
    swaps: dict[str, list[Row]] = {}
    for row in rows["editorial"]:
        for position, name in enumerate(row.found.swaps):
            again = row_of(row.found, old, new, anchored=False) if position else row
            swaps.setdefault(name, []).append(again)
    return Report(
        diff,
        new.document.language,
        counts_of(diff.differences),
        [
            Section(number, _title(title, number, termbase), rows)
            for (number, title), rows in sections.items()
        ],
        _recurring(rows[""]),
        [(SWAPS[name], swaps[name]) for name in SWAPS if name in swaps],
        rows["punctuation"],
        rows["citations-followed"],
        rows["renumbered"],
    )


def _section_of(found: Difference, old: Edition, new: Edition) -> tuple[str, str]:
    # A section that is gone may have left its number to another, and must not take that title.
    return found.section, (old if found.section_is_gone else new).name_of(found.section)


def _title(english: str, number: str, termbase: Termbase | None) -> Title:
    if number == GLOSSARY:
        return Title("Glossary", "Glossaire")
    find = termbase.term_for if termbase else term_for
    term = find(english, "chapter" if len(number) == 1 else "section")
    return Title(english, term.french[:1].upper() + term.french[1:] if term else "")


def _recurring(rows: Sequence[Row]) -> list[tuple[str, str, int]]:
    counts: Counter[tuple[str, str]] = Counter()
    for row in rows:
        if edits := [edit for p in row.passages if p.is_edited for edit in edits_in(p.pieces)]:
            counts.update(dict.fromkeys(edits).keys())
    return [
        (old, new, count)
        for (old, new), count in counts.most_common()
        if count >= _RECURS
        and len(old + new) <= _LONGEST_RECURRING
        and _WORD.search(f"{old} {new}")
        and not swaps_between(old, new)
    ][:_MOST_RECURRING]
