"""A step of a run as sentences with their citations."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from arbitre.engine.citing.events import ROUTINE, Reference
from arbitre.engine.scenario.runs import Frame
from arbitre.graph import RuleGraph
from arbitre_corpus.numbers import order
from arbitre_site.language.narration import narrate
from arbitre_site.web.views.engine_links import rule_href


@dataclass(frozen=True, slots=True)
class Citation:
    """A rule, as one era cites it."""

    number: str
    href: str
    previewed: str
    """Its key, if it is a rule of the latest edition."""
    other_edition: str
    """The edition that it belongs to, if that is not the era's."""
    unverified: bool


@dataclass(frozen=True, slots=True)
class Line:
    """One event."""

    category: str
    text: str
    citations: tuple[Citation, ...]


@dataclass(frozen=True, slots=True)
class StepAccount:
    """One step in one era."""

    edition: str
    lines: list[Line]
    consulted: tuple[Citation, ...]
    """The era's other rules that had a say."""
    stops: bool


@lru_cache(maxsize=4096)
def citation(graph: RuleGraph, edition: str, rule: Reference) -> Citation:
    """How an era's run cites a rule."""
    href = rule_href(graph, rule.edition, rule.key)
    return Citation(
        rule.number,
        href,
        rule.key if href and rule.edition == graph.latest else "",
        "" if rule.edition == edition else rule.edition,
        rule.status == "unverified",
    )


def tell(
    graph: RuleGraph, edition: str, frame: Frame, language: str, names: Sequence[str], stops: bool
) -> StepAccount:
    """`stops` says that the run ends early at this step."""

    def cited(rules: Iterable[Reference]) -> tuple[Citation, ...]:
        return tuple(citation(graph, edition, rule) for rule in rules)

    events = [event for event in frame.events if event.kind not in ROUTINE] or frame.events[-1:]
    lines = [Line(e.category, narrate(e, language, names), cited(e.references)) for e in events]
    others = {*frame.consulted, *(rule for event in frame.events for rule in event.references)}
    others -= {rule for event in events for rule in event.references}
    own = sorted(
        (r for r in others if r.edition == edition), key=lambda r: (order(r.key), r.status)
    )
    return StepAccount(edition, lines, tuple(dict.fromkeys(cited(own))), stops)
