"""Recognising a rule by the hash of its wording, when the library lacks its edition.

`wordings/<edition>.tsv` has a line for each rule: its key, the mark of its wording in that
edition, then the marks of wordings that it had in others. `tools/record_wordings.py` writes them.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from arbitre.lineage.fingerprints import Fingerprint
from arbitre.text.wording import WORDING_LENGTH
from arbitre_corpus.numbers import parent_of, section_of

LAST_RECORDED = "2026-08-07"
"""No wording of a later edition is in the tables."""
REVISED = {"2026-08-07": "2026-08-07-revised"}
"""The table that follows today's lineage, for an edition whose own table card ids have frozen."""
_TITLE_LENGTH = 4


class Match(NamedTuple):
    """A recorded rule that has had a given wording."""

    key: str
    same: bool
    """It has that wording in the recorded edition itself."""
    exact: bool
    """The title above it agrees, and so does its rank among rules of that very wording."""


def marks_of(prints: Mapping[str, Fingerprint]) -> dict[str, str]:
    """Each key's wording in context. A second rule with the same one ends in `~2`."""
    seen: Counter[str] = Counter()
    marks = {}
    for key in prints:
        mark = wording_in_context(prints, key)
        seen[mark] += 1
        marks[key] = mark if seen[mark] == 1 else f"{mark}~{seen[mark]}"
    return marks


def wording_in_context(prints: Mapping[str, Fingerprint], key: str) -> str:
    """The wording with the title above it, since several sections share some boilerplate."""
    title = prints.get(section_of(key) if "." in key else parent_of(key))
    return prints[key].wording + (title.wording[:_TITLE_LENGTH] if title else "")


@cache
def recorded(edition: str) -> dict[str, str]:
    """The wording in context of each recorded rule of an edition, in reading order."""
    return {key: _without_rank(own) for key, own, *_ in rows_of("wordings", edition) if own}


def matches(
    edition: str, there: Mapping[str, Fingerprint], former: Mapping[str, str] | None = None
) -> dict[str, list[Match]]:
    """For each key `there`, the recorded rules of `edition` that have had its wording.

    An excerpt may lack the title above a rule, which then goes by its wording alone.
    A key of `former` goes by the mark given there.
    """
    known, found = _by_wording(edition), {}
    for key, mark in {**marks_of(there), **(former or {})}.items():
        context = _without_rank(mark)
        found[key] = [
            Match(owner, same, recorded_mark == mark)
            for recorded_mark, owner, same in known.get(mark[:WORDING_LENGTH], ())
            if recorded_mark.startswith(context)
        ]
    return found


def _without_rank(mark: str) -> str:
    return mark.partition("~")[0]


@cache
def _by_wording(edition: str) -> dict[str, list[tuple[str, str, bool]]]:
    found = defaultdict(list)
    for key, own, *others in rows_of("wordings", edition):
        for mark in filter(None, (own, *others)):
            found[mark[:WORDING_LENGTH]].append((mark, key, mark == own))
    return dict(found)


@cache
def rows_of(table: str, edition: str) -> list[list[str]]:
    """The lines of an edition's table, or none if it is not recorded."""
    path = files(__package__).joinpath(table, f"{edition}.tsv")
    lines = path.read_text("utf-8").splitlines() if path.is_file() else []
    return [line.split("\t") for line in lines]
