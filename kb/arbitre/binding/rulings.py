"""Which common rulings hold in an edition, and the rules that they rest on there."""

from dataclasses import dataclass
from functools import lru_cache

from arbitre.binding.locating import locate
from arbitre.graph import RuleGraph
from arbitre.text.edition_names import is_dated
from arbitre.translations import Status
from arbitre_corpus.primer.content import WHOLE_ERA
from arbitre_corpus.primer.rulings import Ruling, rulings


@dataclass(frozen=True, slots=True)
class CommonRuling:
    """A ruling, placed in one edition."""

    ruling: Ruling
    keys: tuple[str, ...]
    """Its rules there, the main one first."""
    changed: tuple[str, ...]
    """Those that it cites, by their number in `WHOLE_ERA`, that have been reworded or removed."""

    @property
    def status(self) -> Status:
        """Outdated as soon as one of its rules has changed."""
        return Status.OUTDATED if self.changed else Status.CURRENT


@lru_cache(maxsize=4)
def rulings_in(graph: RuleGraph, edition: str) -> tuple[CommonRuling, ...]:
    """As with notes, one whose rules differ is kept in a later edition and not in an older one."""
    is_later = is_dated(edition) and edition > WHOLE_ERA
    found = []
    for ruling in rulings():
        located = {key: locate(graph, WHOLE_ERA, key, edition) for key in ruling.rules}
        keys = tuple(dict.fromkeys(rule.key for rules in located.values() for rule in rules))
        changed = tuple(key for key, rules in located.items() if not any(r.same for r in rules))
        if keys and (is_later or not changed):
            found.append(CommonRuling(ruling, keys, changed))
    return tuple(found)
