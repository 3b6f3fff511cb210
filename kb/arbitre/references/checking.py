"""What is wrong in an edition's text: dangling references, and what its reader reported."""

from collections.abc import Iterator
from dataclasses import dataclass

from arbitre.references.grammar import find_citations
from arbitre.references.resolution import Resolution, Targets
from arbitre_corpus.document import Diagnostic, Document


@dataclass(frozen=True, slots=True)
class Dangling:
    """A citation of a number that its edition does not have."""

    kind: str
    """Where it stands: `rule`, `example` or `glossary`."""
    source: str
    """The key of that rule, or the glossary head."""
    number: str


@dataclass(frozen=True, slots=True)
class Findings:
    """The faults of one edition in one language."""

    edition: str
    language: str
    resolved: int
    outside: int
    """References beyond an excerpt, which cannot be checked."""
    dangling: tuple[Dangling, ...]
    diagnostics: tuple[Diagnostic, ...]


def check_document(text: Document, english: Document) -> Findings:
    """Resolve every reference of a text, given its English. A range counts for its two ends."""
    targets, english_targets = Targets(text), Targets(english)
    counts = dict.fromkeys(Resolution, 0)
    dangling = []
    for kind, source, passage in _passages(text):
        for citation in find_citations(passage):
            for number in dict.fromkeys((citation.first, citation.last)):
                resolution = targets.resolution(number)
                if resolution is Resolution.OUTSIDE:
                    # A translated excerpt cites the numbers of the English that it renders.
                    resolution = english_targets.resolution(number)
                counts[resolution] += 1
                if resolution is Resolution.DANGLING:
                    dangling.append(Dangling(kind, source, number))
    return Findings(
        text.edition,
        text.language,
        counts[Resolution.RESOLVED],
        counts[Resolution.OUTSIDE],
        tuple(dict.fromkeys(dangling)),
        text.diagnostics,
    )


def _passages(text: Document) -> Iterator[tuple[str, str, str]]:
    for rule in text.rules:
        yield "rule", rule.key, rule.text
        for example in rule.examples:
            yield "example", rule.key, example
    for entry in text.glossary:
        yield "glossary", entry.term, entry.definition
