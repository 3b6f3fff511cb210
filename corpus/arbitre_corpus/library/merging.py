"""Several witnesses of one edition made into one document."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from arbitre_corpus.document import Diagnostic, Document, Extent, Rule
from arbitre_corpus.numbers import order
from arbitre_corpus.typography import fold

DISAGREEMENT = "witnesses-disagree"
_PUNCTUATION = str.maketrans("", "", ".,;:()[]<>")


def merge(named: Sequence[tuple[str, Document]]) -> Document:
    """The first witness wins. Each later one adds what the earlier do not speak for."""
    merged = named[0][1]
    for name, lesser in named[1:]:
        merged = _absorb(merged, lesser, name)
    return merged


def _absorb(best: Document, lesser: Document, name: str) -> Document:
    rules = {rule.key: rule for rule in best.rules}
    for rule in lesser.rules:
        held = rules.get(rule.key)
        if held is None and not best.extent.covers(rule.key):
            rules[rule.key] = rule
        elif held and rule.last_changed and not held.last_changed and _agree(held, rule):
            rules[rule.key] = replace(held, last_changed=rule.last_changed)
    headings = {h.number: h for h in (*lesser.headings, *best.headings)}
    terms = {entry.term for entry in best.glossary}
    heads = {entry.english for entry in best.glossary if entry.english}
    more_terms = [e for e in lesser.glossary if e.term not in terms and e.english not in heads]
    numbers = sorted({*best.extent.numbers, *lesser.extent.numbers}, key=lambda n: (order(n), n))
    whole = best.extent.whole or lesser.extent.whole
    return replace(
        best,
        extent=Extent(
            whole, () if whole else tuple(numbers), best.extent.glossary or lesser.extent.glossary
        ),
        rules=_in_order(rules, best),
        headings=best.headings
        if best.extent.whole
        else tuple(sorted(headings.values(), key=lambda heading: order(heading.number))),
        glossary=(*best.glossary, *(() if best.extent.glossary else more_terms)),
        introduction=best.introduction or lesser.introduction,
        amendments=best.amendments or lesser.amendments,
        diagnostics=(
            *best.diagnostics,
            *(() if best.extent.whole else _from(name, lesser.diagnostics)),
            *_disagreements(best, lesser, name),
        ),
    )


def _in_order(rules: dict[str, Rule], best: Document) -> tuple[Rule, ...]:
    """A witness keeps its own order, misnumbered rules included, until another adds to it."""
    if len(rules) == len(best.rules):
        return tuple(rules.values())
    return tuple(sorted(rules.values(), key=lambda rule: order(rule.key)))


def _from(name: str, diagnostics: tuple[Diagnostic, ...]) -> Iterator[Diagnostic]:
    return (replace(found, message=f"{name}: {found.message}") for found in diagnostics)


def _disagreements(best: Document, lesser: Document, name: str) -> Iterator[Diagnostic]:
    held = {rule.key: rule for rule in best.rules}
    given = {rule.key: rule for rule in lesser.rules}
    for key in {**held, **given}:
        if key not in given:
            complaint = "lacks" if lesser.extent.covers(key) else ""
        elif key not in held:
            complaint = "alone has" if best.extent.covers(key) else ""
        else:
            complaint = "" if _agree(held[key], given[key]) else "has another wording of"
        if complaint:
            message = f"{name} {complaint} {key}; the better witness is kept."
            yield Diagnostic(DISAGREEMENT, 0, message)


def _agree(one: Rule, other: Rule) -> bool:
    first, second = (" ".join((rule.text, *rule.examples)) for rule in (one, other))
    return first == second or _words(first) == _words(second)


def _words(text: str) -> str:
    """Copies differ in capitals, brackets and full stops without disagreeing."""
    return fold(text).casefold().translate(_PUNCTUATION)
