"""Which multiplayer rules a game uses, so that it cites no other."""

from collections.abc import Iterable
from typing import NamedTuple

from arbitre.engine.citing.events import Reference

_RENUMBERED = "2009-07-11"
"""The edition that moved the multiplayer rules from chapter 6 to chapter 8."""


class Scope(NamedTuple):
    """One function often applies a core rule together with an option's version of it."""

    multiplayer: bool
    limited_range: bool
    attack_multiple: bool

    def keep(self, references: Iterable[Reference]) -> tuple[Reference, ...]:
        return tuple(filter(self._uses, references))

    def _uses(self, rule: Reference) -> bool:
        chapter, section = rule.cited_number[0], rule.cited_number[1:3]
        if chapter != ("6" if rule.cited_edition < _RENUMBERED else "8"):
            return True
        options = {"01": self.limited_range, "02": self.attack_multiple}
        return self.multiplayer and options.get(section, True)
