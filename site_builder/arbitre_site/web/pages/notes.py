"""The notes as the browser reads them: a file for each era, language and section."""

from collections import defaultdict
from collections.abc import Iterator

from arbitre.binding.notes import definitions_in
from arbitre.graph import RuleGraph
from arbitre.references.resolution import Targets
from arbitre_corpus.books import BOOKS
from arbitre_corpus.document import Document, Extent
from arbitre_corpus.numbers import section_of
from arbitre_corpus.primer.content import LANGUAGES, WHOLE_ERA
from arbitre_corpus.primer.corrected import corrected_notes
from arbitre_corpus.primer.policy_notes import policy_notes
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.rich_text import as_json, segments


def parts(site: Site) -> Iterator[Part]:
    """The primer needs none of the rules' notes, which are its text."""
    if not site.graph.is_primer:
        yield Part("notes", lambda: _of_rules(site.graph))
    yield Part("definitions", lambda: _of_glossary(site.graph))
    yield Part("policy notes", _of_policy)


def _of_rules(graph: RuleGraph) -> Iterator[File]:
    files: dict[str, dict[str, object]] = defaultdict(dict)
    for note in corrected_notes(graph.corrections):
        for era, key in note.rules.items():
            targets = _targets(graph, era)
            for language, text in note.text.items():
                files[f"{era}/{language}-{section_of(key) or 0}"][key] = text and {
                    "text": as_json(segments(text, targets)),
                    "examples": [as_json(segments(e, targets)) for e in note.examples[language]],
                    "by": note.corrected_by.get(language, ""),
                }
    return (json_file(f"data/notes/{name}.json", notes) for name, notes in files.items())


def _of_glossary(graph: RuleGraph) -> Iterator[File]:
    targets = _targets(graph, WHOLE_ERA)
    for language in LANGUAGES:
        notes = {
            head: {
                "text": as_json(segments(found.definition.text[language], targets)),
                "by": found.definition.corrected_by.get(language, ""),
                "status": found.status,
                "era": WHOLE_ERA,
            }
            for head, found in definitions_in(graph, graph.latest).items()
        }
        yield json_file(f"data/notes/{language}-glossary.json", notes)


def _of_policy() -> Iterator[File]:
    for notes in (policy_notes(book, language) for book in BOOKS for language in LANGUAGES):
        yield json_file(
            f"data/{notes.book}/notes/{notes.edition}/{notes.language}-0.json",
            {note.key: {"text": [note.text], "by": ""} for note in notes.rules},
        )


def _targets(graph: RuleGraph, era: str) -> Targets:
    if graph.lineage.joins(era):
        return graph.edition(era).targets
    return Targets(Document(era, "en", Extent(whole=False), rules=()))
