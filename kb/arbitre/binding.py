"""Which of the engine's functions stand for a rule, in any edition of the graph."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from arbitre.anchors import locate
from arbitre.edition_names import age_order, days_between
from arbitre.engine import ERAS, LATEST, Era, era
from arbitre.engine.citations import QUESTIONS, Function
from arbitre.engine.eras import AMENDED, borrowed, cited, references_in
from arbitre.engine.events import Reference
from arbitre.graph import RuleGraph
from arbitre_corpus.errors import ArbitreError

Found = dict[Function, tuple[Reference, ...]]


@dataclass(frozen=True, slots=True)
class RuleBinding:
    """The code that stands for one rule of one edition."""

    status: str
    """`executable`, or `unverified` when the rule has changed since its nearest citation."""
    functions: tuple[Function, ...]
    cited_edition: str
    cited_number: str


def bind(graph: RuleGraph, edition: str) -> dict[str, RuleBinding]:
    """The rules of an edition that have code, by key."""
    edition = graph.resolve(edition)
    held = graph.lineage.fingerprints(edition) if graph.lineage.joins(edition) else {}
    by_key: dict[str, dict[Function, Reference]] = defaultdict(dict)
    for function, references in _follow(graph, edition)[1].items():
        for reference in references:
            if reference.edition == edition and reference.key in held:
                by_key[reference.key][function] = reference
    return {key: _binding(found, edition) for key, found in by_key.items()}


def _binding(found: dict[Function, Reference], edition: str) -> RuleBinding:
    best = min(
        found.values(),
        key=lambda r: (r.status != "executable", days_between(r.cited_edition, edition)),
    )
    functions = tuple(function for function, r in found.items() if r.status == best.status)
    return RuleBinding(best.status, functions, best.cited_edition, best.cited_number)


def era_for(graph: RuleGraph, name: str) -> Era:
    """The era to run for an edition. The engine's own five need nothing from the library."""
    name = name.strip().lower()
    whole = {info.id for info in graph.editions if info.whole and not graph.is_primer}
    edition = (
        name if name in ERAS else LATEST if name == "latest" and not whole else graph.resolve(name)
    )
    if edition == LATEST or (
        edition in ERAS and (graph.is_primer or not graph.lineage.joins(edition))
    ):
        return era(edition)
    # Without its neighbours, a reworded rule would look like one that does not exist.
    if missing := [e for e in _neighbours(edition) if e not in whole]:
        raise ArbitreError(
            f"Running edition {edition} needs the full text of the editions that the engine was "
            f"written against: get it with `arbitre fetch {' '.join(missing)}`."
        )
    answers, found = _follow(graph, edition)
    return Era(
        edition,
        answers,
        {function: found.get(function) or borrowed(function) for function in cited()},
    )


def _neighbours(edition: str) -> list[str]:
    if edition in ERAS:
        return []
    dated = ERAS[2:]
    earlier = [each for each in dated if age_order(each) < age_order(edition)]
    return [*earlier[-1:], *dated[len(earlier) :][:1]]


@lru_cache(maxsize=8)
def _follow(graph: RuleGraph, edition: str) -> tuple[dict[Function, Function], Found]:
    """Each question's answer in an edition, and the rules of every function in use there."""
    located: dict[tuple[str, str], tuple[Reference, ...]] = {}

    def reach(source: str, number: str) -> tuple[Reference, ...]:
        if (source, number) not in located:
            located[source, number] = tuple(
                Reference(
                    edition, rule.key, "executable" if rule.same else "unverified", source, number
                )
                for rule in locate(graph, source, number, edition)
            )
        return located[source, number]

    found: Found = {}
    for function, citations in cited().items():
        own = references_in(function, edition, "executable")
        own = own or references_in(function, AMENDED.get(edition, edition), "executable")
        # The engine was checked against the prose and the draft, so lineage has nothing to add.
        if own or edition in ERAS[:2]:
            found[function] = own
            continue
        reached = [
            tuple(r for n in numbers for r in reach(source, n))
            for source, numbers in citations.items()
        ]
        found[function] = min(filter(None, reached), key=_doubt, default=())
    answers = era(edition).answers if edition in ERAS else _choose_answers(found, located)
    unused = {rule for rules in QUESTIONS.values() for rule in rules} - set(answers.values())
    return dict(answers), {
        function: rules for function, rules in found.items() if function not in unused
    }


def _doubt(references: tuple[Reference, ...]) -> tuple[float, int]:
    changed = sum(reference.status != "executable" for reference in references) / len(references)
    return changed, days_between(references[0].cited_edition, references[0].edition)


def _choose_answers(
    found: Found, located: dict[tuple[str, str], tuple[Reference, ...]]
) -> dict[Function, Function]:
    unchanged_since = defaultdict(set)
    for (source, _), references in located.items():
        for reference in references:
            if reference.status == "executable" and source in ERAS:
                unchanged_since[reference.key].add(source)

    def stands(asked: Function, rule: Function) -> bool:
        """Not if all that it reaches is worded as in an era known to answer otherwise."""
        return any(
            reference.status == "executable"
            or all(era(e).answers.get(asked) is rule for e in unchanged_since[reference.key])
            for reference in found[rule]
        )

    candidates = {
        asked: [rule for rule in rules if stands(asked, rule)] for asked, rules in QUESTIONS.items()
    }
    return {
        asked: min(rules, key=lambda rule: _doubt(found[rule]))
        for asked, rules in candidates.items()
        if rules
    }
