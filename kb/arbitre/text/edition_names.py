"""The ids of editions: their order, and the other names that people give them."""

from collections.abc import Container
from datetime import date
from functools import cache

from arbitre_corpus.books import document_option
from arbitre_corpus.catalogue import CATALOGUE, of
from arbitre_corpus.errors import ArbitreError

PROSE = "melee-prose"
DRAFT = "2004-draft"
AMENDED_BY_DRAFT = "2004-06-01"
FIRST_MULTIPLAYER = "2005-08-01"

# The prose states no date. All that is known is that it is older than the draft.
_SORTS_AS = {PROSE: "0001-01-01", DRAFT: "2004-07-01"}
_SET_CODES = {entry.edition: entry.set_code for entry in CATALOGUE}


def is_dated(edition: str) -> bool:
    """Whether this is an edition that was in force, not the prose or the draft."""
    return edition not in _SORTS_AS


def age_order(edition: str) -> tuple[str, str]:
    """A sort key that puts the oldest first."""
    return _SORTS_AS.get(edition, edition), edition


@cache
def days_between(one: str, other: str) -> int:
    """How far apart two editions are."""
    first, second = (date.fromisoformat(age_order(edition)[0]) for edition in (one, other))
    return abs((first - second).days)


def set_code(edition: str) -> str:
    """The set that came out with this edition, where the catalogue knows it."""
    return _SET_CODES.get(edition, "")


def resolve(name: str, held: Container[str], latest: str, book: str = "") -> str:
    """The id that a user means. A set code that names two editions means the later one."""
    wanted = name.strip().lower()
    if wanted == "latest":
        return latest
    if wanted in held:
        return wanted
    named = [e.edition for e in of(book) if wanted and wanted in (e.edition, e.set_code.lower())]
    for edition in reversed(named):
        if edition in held:
            return edition
    option = document_option(book)
    if named:
        fetch = f"arbitre fetch {named[-1]}{option}"
        raise ArbitreError(f"Edition {named[-1]} is not in the library: get it with `{fetch}`.")
    raise ArbitreError(
        f"No edition in the library is called {name!r}: see `arbitre editions{option}`."
    )
