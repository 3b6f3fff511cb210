"""An era: the functions that answer for one edition, with the rules that they cite there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from arbitre.engine.citing.citations import CITATIONS, QUESTIONS, Applied, Function
from arbitre.engine.citing.events import Reference, ScenarioError

PROSE_ERA, DRAFT_ERA = "melee-prose", "2004-draft"
OFFICIAL_ERAS = ("2008-02-01", "2011-09-30", "2026-08-07")
NUMBERED_ERAS = (DRAFT_ERA, *OFFICIAL_ERAS)
ERAS = (PROSE_ERA, *NUMBERED_ERAS)
"""The editions that the engine was written against, oldest first."""
LATEST = ERAS[-1]
AMENDED = {DRAFT_ERA: "2004-06-01"}
"""The edition whose rules stand wherever a draft does not change them."""


@dataclass(frozen=True, slots=True)
class Era:
    edition: str
    answers: Mapping[Function, Function] = field(hash=False)
    references: Mapping[Function, tuple[Reference, ...]] = field(hash=False)
    _narrowed: dict[Applied, tuple[Reference, ...]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def rules_of(self, applied: Applied) -> tuple[Reference, ...]:
        """An edition of which no number is named keeps all that the function cites there."""
        if not applied.numbers:
            return self.references[applied.function]
        if applied not in self._narrowed:
            self._narrowed[applied] = self._narrow(*applied)
        return self._narrowed[applied]

    def _narrow(self, function: Function, numbers: tuple[str, ...]) -> tuple[Reference, ...]:
        named = {e for e, keys in cited()[function].items() if not set(keys).isdisjoint(numbers)}

        def applying(rules: tuple[Reference, ...]) -> tuple[Reference, ...]:
            return tuple(
                r for r in rules if r.cited_number in numbers or r.cited_edition not in named
            )

        return applying(self.references[function]) or applying(borrowed(function))


@cache
def cited() -> dict[Function, dict[str, tuple[str, ...]]]:
    """The numbers that each function cites, by edition."""
    found: dict[Function, dict[str, tuple[str, ...]]] = {}
    for edition, number, function in CITATIONS:
        numbers = found.setdefault(function, {})
        numbers[edition] = (*numbers.get(edition, ()), number)
    return found


def is_of_an_era(function: Function) -> bool:
    """Whether it cites one of the five eras, rather than only editions between them."""
    return any(edition in (*ERAS, *AMENDED.values()) for edition in cited()[function])


def references_in(function: Function, edition: str, status: str) -> tuple[Reference, ...]:
    """A function's own citations of one edition."""
    numbers = cited()[function].get(edition, ())
    return tuple(Reference(edition, number, status, edition, number) for number in numbers)


def borrowed(function: Function) -> tuple[Reference, ...]:
    """What a function cites in an era for which no rule of its own is known."""
    editions = cited()[function]
    return references_in(function, max(editions, key=lambda e: (e[:1].isdigit(), e)), "borrowed")


@cache
def era(edition: str = LATEST) -> Era:
    """One of `ERAS`, or `latest`. Any other edition needs lineage: see `arbitre.binding`."""
    edition = LATEST if edition == "latest" else edition
    if edition not in ERAS:
        raise ScenarioError(f"The engine alone knows only these eras: {', '.join(ERAS)}.")
    own = {
        function: references_in(function, edition, "executable")
        or references_in(function, AMENDED.get(edition, edition), "executable")
        for function in cited()
    }
    chosen = {asked: rule for asked, rules in QUESTIONS.items() for rule in rules if own[rule]}
    return Era(edition, chosen, {rule: found or borrowed(rule) for rule, found in own.items()})
