"""What each amendment of the 2004 draft does to the edition that it amends."""

from collections.abc import Iterator

from arbitre.diff.descent import Descent
from arbitre.diff.editions import diff_editions, end_of
from arbitre.diff.findings import GLOSSARY, Difference
from arbitre.diff.rules import End, added, compared
from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import Change
from arbitre.text.edition_names import AMENDED_BY_DRAFT, DRAFT
from arbitre.text.wording import wording_of
from arbitre_corpus.document import Amendment
from arbitre_corpus.glossary import look_up
from arbitre_corpus.numbers import is_within, parts, section_of


def amended(graph: RuleGraph) -> Iterator[tuple[Amendment, list[Difference]]]:
    """A placeholder gives the rule as it stood. Without that edition, the draft's text is alone."""
    draft = end_of(graph, DRAFT)
    base = end_of(graph, AMENDED_BY_DRAFT) if graph.lineage.joins(AMENDED_BY_DRAFT) else None
    for amendment in draft.edition.document.amendments:
        found = []
        for target in amendment.targets:
            if not parts(target):
                found += _term(base, draft, target)
            elif amendment.placeholder:
                found += _as_it_stands(base, target, is_old=True) if base else []
            elif base is None:
                found += _as_it_stands(draft, target, is_old=False)
            elif target.isdigit():
                # A section is rewritten whole, so only lineage can say which rule became which.
                found += diff_editions(graph, AMENDED_BY_DRAFT, DRAFT).within(target).differences
            elif target not in draft.prints:
                continue
            elif amendment.action == "add" or target not in base.prints:
                found.append(added(draft.edition, target))
            else:
                same_numbers = Descent({}, frozenset(), frozenset())
                found.append(compared(base, draft, [target], [target], same_numbers, {}))
        yield amendment, found


def _as_it_stands(end: End, target: str, is_old: bool) -> list[Difference]:
    return [
        Difference(
            "rule", (key,) * is_old, (key,) * (not is_old), (), section_of(key),
            rule.text, rule.text, rule.examples, rule.examples,
        )
        for key, rule in end.edition.rules.items()
        if key == target or (target.isdigit() and is_within(key, target))
    ]  # fmt: skip


def _term(base: End | None, draft: End, term: str) -> list[Difference]:
    new = look_up(draft.edition.document.glossary, term)
    if new is None:
        return []
    old = (look_up(base.edition.document.glossary, term) if base else None) or new
    changes = (Change.REWORDED,) * (wording_of(old.definition) != wording_of(new.definition))
    return [
        Difference(
            "term", (old.term,), (new.term,), changes, GLOSSARY, old.definition, new.definition
        )
    ]
