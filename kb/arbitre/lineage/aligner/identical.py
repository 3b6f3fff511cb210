"""The surest matches: rules whose wording did not change."""

from arbitre.lineage.aligner.ledger import Ledger, match
from arbitre.lineage.aligner.outline import Outline, sole_holders
from arbitre_corpus.numbers import parent_of


def identical(old: Outline, new: Outline) -> tuple[Ledger, Ledger]:
    """Match each wording that occurs once in each edition, or once under a matched parent."""
    homes = new.by_wording
    matched = {key: homes[name] for name, key in old.by_wording.items() if name in homes}
    if not (old.whole and new.whole):
        # An excerpt lacks the other holders of its boilerplate, so a title alone proves nothing.
        matched = {key: other for key, other in matched.items() if not old.is_title(key)}
    sources = dict(zip(matched.values(), matched, strict=True))
    before, after = Ledger(old, matched), Ledger(new, sources)
    while found := _under_matched_parents(before, after):
        for key, other in found.items():
            match(before, after, key, other)
    return before, after


def _under_matched_parents(old: Ledger, new: Ledger) -> dict[str, str]:
    before, after = old.outline.wordings, new.outline.wordings
    wanted = {k: (old.main[parent_of(k)], before[k]) for k in old.free if parent_of(k) in old.main}
    homes = sole_holders({key: (parent_of(key), after[key]) for key in new.free})
    return {key: homes[name] for name, key in sole_holders(wanted).items() if name in homes}
