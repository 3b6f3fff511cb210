"""Finding the draft's descendants in a later edition, without the editions in between.

`heirs.tsv` holds a name for every wording that they have had, which
`tools/record_draft_heirs.py` takes from a library of all editions.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from arbitre.edition_names import FIRST_MULTIPLAYER
from arbitre.fingerprints import Fingerprint
from arbitre_corpus.numbers import parent_of, section_of


def heirs_in(there: Mapping[str, Fingerprint], edition: str) -> dict[str, list[str]]:
    """For each key of the first multiplayer edition that the draft leads to, its keys `there`."""
    if edition == FIRST_MULTIPLAYER:
        return {key: [key] for key in there}
    holders = defaultdict(list)
    for key, found in there.items():
        holders[found.wording].append(key)
    heirs: defaultdict[str, list[str]] = defaultdict(list)
    for landed, wording, *title in _rows()[1]:
        twins = holders.get(wording, [])
        # Sections share boilerplate, so the title over it has to agree, where there is one.
        heirs[landed] += (key for key in twins if title_over(there, key) in (*title, ""))
    return {landed: list(dict.fromkeys(keys)) for landed, keys in heirs.items()}


def title_over(prints: Mapping[str, Fingerprint], key: str) -> str:
    """The wording of a rule's section, or of a section's chapter."""
    over = prints.get(section_of(key) if "." in key else parent_of(key))
    return over.wording if over else ""


def last_recorded() -> str:
    """The latest edition whose wordings are recorded."""
    return _rows()[0]


@cache
def _rows() -> tuple[str, list[list[str]]]:
    last, *lines = files(__package__).joinpath("heirs.tsv").read_text("ascii").splitlines()
    return last, [line.split() for line in lines]
