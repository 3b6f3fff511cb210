"""What the project states of the official editions, where the aligner errs or finds nothing.

The files of `official/` name rules by number. `wordings.tsv`, which `tools/record_corrections.py`
writes, knows the same rules by their wordings, so a correction never lands on another rule.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from arbitre.lineage.gaps import Prints
from arbitre.lineage.recorded import wording_in_context
from arbitre.lineage.stated import StatedLink, read_links
from arbitre.lineage.step import Keys, Pair
from arbitre.text.edition_names import is_dated

OLD, HEIR, STRANGER = "old", "heir", "stranger"
"""The parts that a rule plays in a correction. A stranger is one that the aligner wrongly links."""


class Correction(NamedTuple):
    """A stated link, in the numbers of the two editions at hand."""

    link: StatedLink
    heirs: Keys
    strangers: Keys
    is_complete: bool
    """The rule has no other heir."""


@cache
def stated_corrections() -> tuple[StatedLink, ...]:
    """All of them, oldest first."""
    paths = sorted(files(__package__).joinpath("official").iterdir(), key=str)
    tomls = (path for path in paths if path.name.endswith(".toml"))
    return tuple(link for path in tomls for link in read_links(path.read_bytes(), path.name))


def corrections_between(
    start: str, end: str, fingerprints: Callable[[str], Prints]
) -> dict[str, list[Correction]]:
    """By old key, those stated for this step or one that it skips, whose rule is recognised."""
    links = [k for k in stated_corrections() if start <= k.old_edition and k.new_edition <= end]
    if not (links and is_dated(start) and is_dated(end)):
        return {}
    earlier, later = (holders_of_wordings(fingerprints(edition)) for edition in (start, end))
    found = defaultdict(list)
    for link in links:
        is_own_step = (start, end) == (link.old_edition, link.new_edition)
        heirs, strangers = (
            _recognise(link, part, later, is_own_edition=end == link.new_edition)
            for part in (HEIR, STRANGER)
        )
        # A removed rule may have come back in an edition that the step skips.
        is_complete = len(heirs) == len(link.new) and (is_own_step or bool(heirs))
        for key in _recognise(link, OLD, earlier, is_own_edition=start == link.old_edition):
            found[key].append(Correction(link, heirs, strangers, is_complete))
    return dict(found)


def corrected(pairs: Iterable[Pair], corrections: Mapping[str, list[Correction]]) -> list[Pair]:
    """The aligner's links, less those that the corrections rule out, and with those they state."""
    kept = [
        (old, new)
        for old, new in pairs
        if old not in corrections
        or not any(each.is_complete or new in each.strangers for each in corrections[old])
    ]
    stated = [(old, new) for old, own in corrections.items() for each in own for new in each.heirs]
    return list(dict.fromkeys(kept + stated))


def holders_of_wordings(prints: Prints) -> dict[str, list[str]]:
    """The keys that have each wording, under the same title."""
    holders = defaultdict(list)
    for key in prints:
        holders[wording_in_context(prints, key)].append(key)
    return dict(holders)


def _recognise(
    link: StatedLink, part: str, holders: Mapping[str, list[str]], *, is_own_edition: bool
) -> Keys:
    """The keys of the rules that play this part. A wording that two rules share names neither."""
    found = []
    for key, own, *anywhere in _wordings().get((link.old_edition, link.old, part), ()):
        keys = [holder for mark in anywhere for holder in holders.get(mark, ())]
        if is_own_edition and key in holders.get(own, ()):
            found.append(key)
        elif len(keys) == 1:
            found += keys
    return tuple(found)


@cache
def _wordings() -> dict[tuple[str, str, str], list[list[str]]]:
    rows = defaultdict(list)
    for line in files(__package__).joinpath("wordings.tsv").read_text("utf-8").splitlines():
        edition, old, part, *rule = line.split("\t")
        rows[edition, old, part].append(rule)
    return dict(rows)
