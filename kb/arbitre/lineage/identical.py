"""The surest matches: rules whose wording did not change."""

from collections import Counter
from collections.abc import Hashable, Mapping

from arbitre.lineage.outline import Outline
from arbitre_corpus.numbers import parent_of

_LEVELS = 3


def identical(old: Outline, new: Outline) -> dict[str, str]:
    """Pairs with a wording that occurs once in each edition, or once under a matched parent."""
    matched = _sole_holders(old.wordings, new.wordings)
    if not (old.whole and new.whole):
        # An excerpt lacks the other holders of its boilerplate, so a title alone proves nothing.
        matched = {key: other for key, other in matched.items() if not old.is_title(key)}
    taken = set(matched.values())
    free_old = [key for key in old.keys if key not in matched]
    free_new = [key for key in new.keys if key not in taken]
    for _ in range(_LEVELS):
        found = _sole_holders(
            {
                key: (matched[parent_of(key)], old.wordings[key])
                for key in free_old
                if key not in matched and parent_of(key) in matched
            },
            {key: (parent_of(key), new.wordings[key]) for key in free_new if key not in taken},
        )
        matched |= found
        taken.update(found.values())
    return matched


def _sole_holders(old: Mapping[str, Hashable], new: Mapping[str, Hashable]) -> dict[str, str]:
    before, after = Counter(old.values()), Counter(new.values())
    holders = dict(zip(new.values(), new, strict=True))
    return {key: holders[name] for key, name in old.items() if before[name] == 1 == after.get(name)}
