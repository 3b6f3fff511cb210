"""Which of the engine's functions stand for a rule, in any edition of the graph."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from math import inf

from arbitre.binding.locating import locate
from arbitre.binding.reasons import Reason, reasons
from arbitre.engine import ERAS, LATEST, Era, era
from arbitre.engine.citing.citations import HOLDS, QUESTIONS, SILENT, Function
from arbitre.engine.citing.eras import (
    AMENDED,
    DRAFT_ERA,
    NUMBERED_ERAS,
    PROSE_ERA,
    borrowed,
    cited,
    is_of_an_era,
    references_in,
)
from arbitre.engine.citing.events import Reference
from arbitre.graph import RuleGraph
from arbitre.lineage.recorded import recorded, wording_in_context
from arbitre.lineage.recorded.sketching import likeness, recorded_sketches, sketch_of
from arbitre.text.edition_names import age_order, days_between
from arbitre_corpus.errors import ArbitreError

Found = dict[Function, tuple[Reference, ...]]


@dataclass(frozen=True, slots=True)
class RuleBinding:
    """The code that stands for one rule of one edition."""

    status: str
    """`executable`, `partial`, or `unverified` when it has changed since its nearest citation."""
    functions: tuple[Function, ...]
    cited_edition: str
    cited_number: str
    missing: Mapping[str, str] = field(default_factory=dict)
    """By language, what the code of a partial rule leaves out."""


def bind(graph: RuleGraph, edition: str) -> dict[str, RuleBinding]:
    """The rules of an edition that have code, by key."""
    edition = graph.resolve(edition)
    held = graph.lineage.fingerprints(edition) if graph.lineage.joins(edition) else {}
    by_key: dict[str, dict[Function, Reference]] = defaultdict(dict)
    for function, references in _follow(graph, edition)[1].items():
        for reference in references:
            if reference.edition == edition and reference.key in held:
                by_key[reference.key][function] = reference
    gaps = reasons(graph, edition, ["partial"])
    return {key: _binding(found, edition, gaps.get(key)) for key, found in by_key.items()}


def _binding(found: dict[Function, Reference], edition: str, gap: Reason | None) -> RuleBinding:
    best = min(
        found.values(),
        key=lambda r: (r.status != "executable", days_between(r.cited_edition, edition)),
    )
    functions = tuple(function for function, r in found.items() if r.status == best.status)
    if gap and best.status == "executable":
        return RuleBinding("partial", functions, best.cited_edition, best.cited_number, gap.text)
    return RuleBinding(best.status, functions, best.cited_edition, best.cited_number)


def era_for(graph: RuleGraph, name: str) -> Era:
    """The era to run for an edition. The engine's own five need nothing from the library."""
    name = name.strip().lower()
    whole = {info.id for info in graph.editions if info.whole and not graph.is_primer}
    if name == "latest" and not whole:
        name = LATEST
    edition = name if name in ERAS else graph.resolve(name)
    if edition in ERAS and edition not in whole:
        return own_era(edition)
    # In an excerpt, a rule that is left out would look like one that does not exist.
    if edition not in whole:
        raise ArbitreError(
            f"Running edition {edition} needs its full English text: "
            f"get it with `arbitre fetch {edition}`."
        )
    answers, found = _follow(graph, edition)
    return Era(edition, answers, {rule: found.get(rule) or borrowed(rule) for rule in cited()})


@cache
def own_era(edition: str) -> Era:
    """One of the engine's five eras, citing also the rules whose recorded wording is the same."""
    plain = era(edition)
    wordings = Counter(recorded(edition).values())
    keys = {wording: key for key, wording in recorded(edition).items() if wordings[wording] == 1}
    references = {}
    for function, found in plain.references.items():
        twins = tuple(
            Reference(edition, keys[wording], "executable", rule.edition, rule.key)
            for rule in found
            if rule.status == "borrowed"
            and (wording := recorded(rule.edition).get(rule.key, "")) in keys
        )
        references[function] = twins or found
    return Era(edition, plain.answers, references)


def _neighbours(edition: str) -> list[str]:
    """The engine's eras just before and just after an edition."""
    if edition in ERAS:
        return [edition]
    earlier = [each for each in NUMBERED_ERAS if age_order(each) < age_order(edition)]
    later = [each for each in NUMBERED_ERAS if each not in earlier]
    return [*earlier[-1:], *later[:1]]


@lru_cache(maxsize=8)
def _follow(graph: RuleGraph, edition: str) -> tuple[Mapping[Function, Function], Found]:
    """Each question's answer in an edition, and the rules of every function in use there."""
    distance = cache(lambda source: days_between(source, edition))

    @cache
    def reach(source: str, number: str) -> tuple[Reference, ...]:
        return tuple(
            Reference(
                edition, rule.key, "executable" if rule.same else "unverified", source, number
            )
            for rule in locate(graph, source, number, edition)
        )

    def rules_of(function: Function) -> tuple[Reference, ...]:
        own = references_in(function, edition, "executable")
        own = own or references_in(function, AMENDED.get(edition, edition), "executable")
        # For these three, every rule that has code is cited outright.
        if own or edition in (PROSE_ERA, DRAFT_ERA, LATEST):
            return own
        reached = []
        for source in sorted(cited()[function], key=distance):
            rules = tuple(
                rule for number in cited()[function][source] for rule in reach(source, number)
            )
            if rules and not _share_changed(rules):
                return rules
            # What the last era has dropped does not come back by a rewording.
            if source == LATEST or age_order(edition) < age_order(LATEST):
                reached.append(rules)
        return min(filter(None, reached), key=_share_changed, default=())

    found = {function: rules_of(function) for function in cited()}
    answers = era(edition).answers if edition in ERAS else _choose_answers(graph, edition, found)
    unused = {rule for rules in QUESTIONS.values() for rule in rules} - set(answers.values())
    return answers, {function: rules for function, rules in found.items() if function not in unused}


def _share_changed(references: tuple[Reference, ...]) -> float:
    return sum(reference.status != "executable" for reference in references) / len(references)


@cache
def _wordings_of(source: str) -> frozenset[str]:
    return frozenset([*recorded(source).values(), *recorded(AMENDED.get(source, source)).values()])


def _choose_answers(graph: RuleGraph, edition: str, found: Found) -> dict[Function, Function]:
    """For each question, the answer settled for this edition, or else the nearest in wording."""
    if not graph.lineage.joins(edition):
        return {}
    fingerprints, neighbours = graph.lineage.fingerprints(edition), _neighbours(edition)

    def stands(asked: Function, rule: Function, reference: Reference) -> bool:
        """Reworded, it needs a neighbour that agrees, and none with these words that differs."""
        wording = wording_in_context(fingerprints, reference.key)
        agrees = {each: era(each).answers.get(asked) is rule for each in neighbours}
        against = any(wording in _wordings_of(each) for each in neighbours if not agrees[each])
        return reference.status == "executable" or (any(agrees.values()) and not against)

    def nearness(reference: Reference) -> float:
        if reference.status == "executable":
            return inf
        then = recorded_sketches(reference.cited_edition)[reference.cited_number]
        return likeness(then, sketch_of(graph.edition(edition).text_of(reference.key)))

    chosen = {}
    for asked, rules in QUESTIONS.items():
        if any(span.covers(edition) for span in SILENT.get(asked, ())):
            continue
        able = [rule for rule in rules if any(s.covers(edition) for s in HOLDS.get(rule, ()))] or [
            rule
            for rule in filter(is_of_an_era, rules)
            if any(stands(asked, rule, each) for each in found[rule])
        ]
        if able:
            chosen[asked] = max(able, key=lambda rule: max(map(nearness, found[rule]), default=0))
    return chosen
