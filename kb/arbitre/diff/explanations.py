"""What has been stated of the links that a rule went through, or of its end."""

from collections.abc import Iterable
from dataclasses import dataclass

from arbitre.lineage.fingerprints import Change
from arbitre.lineage.reasons import reason_for
from arbitre.lineage.store import Lineage
from arbitre.lineage.walk import Link, Trace


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why a rule of one edition leads to these of the next, or to none."""

    old_edition: str
    new_edition: str
    old: str
    new: tuple[str, ...]
    """Empty for a rule that was truly removed."""
    en: str
    fr: str
    model_labelled: bool
    """False for what the user states in `links.toml`."""
    missing: tuple[str, ...]
    """The releases between the two editions that the library lacks."""


def explanations_of(lineage: Lineage, links: Iterable[Link]) -> tuple[Explanation, ...]:
    """In the order of the links. One that only the aligner found has none."""
    found = (_explain(lineage, link, old) for link in links for old in link.old)
    return tuple(explanation for own in found for explanation in own)


def is_truly_removed(lineage: Lineage, trace: Trace) -> bool:
    """Whether a rule leads nowhere, and each part of it was read and found to have no heir."""
    ends = [
        reason_for(lineage, link.old_edition, old, link.new_edition, "")
        for link in trace.steps
        if Change.REMOVED in link.changes
        for old in lineage.step(link.old_edition, link.new_edition).removed.intersection(link.old)
    ]
    return trace.known and not trace.reaches and bool(ends) and all(ends)


def _explain(lineage: Lineage, link: Link, old: str) -> Iterable[Explanation]:
    editions = link.old_edition, link.new_edition
    heirs: dict[tuple[str, str, bool], list[str]] = {}
    for new in (*link.new, "") if Change.REMOVED in link.changes else link.new:
        if reason := reason_for(lineage, link.old_edition, old, link.new_edition, new):
            heirs.setdefault((reason["en"], reason["fr"], reason.model_labelled), []).append(new)
    for (en, fr, by_model), keys in heirs.items():
        missing = lineage.missing_between(*editions)
        yield Explanation(*editions, old, tuple(filter(None, keys)), en, fr, by_model, missing)
