"""Everything that `arbitre show` says of a rule."""

from collections.abc import Iterator
from typing import Any

from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre.translations import Status, translated_languages, translation_of
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.note_sheet import note_lines, note_sheets

Sheet = dict[str, Any]


def rule_sheet(graph: RuleGraph, name: str, number: str, language: str | None) -> Sheet:
    """The sheet as JSON. Its translation is the French unless another language is asked for."""
    edition = graph.edition(name)
    key = graph.find(edition.id, number)
    children, cited_by, cited_by_glossary = _relations(graph, edition).get(key, ([], [], []))
    notes = note_sheets(graph, edition.id)
    return {
        "number": key,
        "edition": edition.id,
        "primer": graph.is_primer,
        "text": edition.text_of(key),
        "examples": edition.examples_of(key),
        "references": edition.cites(key),
        "cited_by": cited_by,
        "cited_by_glossary": cited_by_glossary,
        "children": [
            {"number": k, "text": edition.text_of(k), "note": notes.get(k)} for k in children
        ],
        "translation": translation_sheet(graph, edition.id, key, language),
        "note": notes.get(key),
    }


def _relations(graph: RuleGraph, edition: Edition) -> dict[str, list[list[str]]]:
    """What is under each key, and what cites it. It is kept, since it takes reading every rule."""

    def find() -> dict[str, object]:
        backlinks = {key: edition.cited_by(key) for key in edition.keys}
        rows = {k: (edition.children(k), by.rules, by.glossary) for k, by in backlinks.items()}
        return {key: row for key, row in rows.items() if any(row)}

    version = digest_of(code_digest(__name__), graph.lineage.version(edition.id))
    return dict(graph.corpus.cache.remember(f"relations/{edition.id}", version, find))


def translation_sheet(graph: RuleGraph, edition: str, key: str, language: str | None) -> Sheet:
    """The French, unless a language other than English is asked for."""
    language = (language or "fr").lower()
    if language not in ("en", "fr", *translated_languages(graph)):
        raise ArbitreError(f"The library holds no text in the language {language!r}.")
    language = "fr" if language == "en" else language
    found = translation_of(graph, edition, key, language)
    sheet: Sheet = {"status": found.status, "language": language, "number": None, "text": None}
    if found.status is Status.MISSING:
        return sheet
    translated = graph.edition(found.edition, language)
    return sheet | {
        "number": found.keys[0],
        "edition": found.edition,
        "source": graph.holdings(found.edition)[language].witnesses[0].name,
        "credit": graph.holdings(found.edition)[language].witnesses[0].credited,
        "text": "\n".join(map(translated.text_of, found.keys)),
        "examples": [example for k in found.keys for example in translated.examples_of(k)],
        "english": "\n".join(map(graph.edition(found.edition).text_of, found.keys)),
    }


def rule_lines(sheet: Sheet, language: str | None) -> Iterator[str]:
    """The sheet for a terminal. A translation is shown when one is asked for or held.

    With no current translation, a reader who asks for French gets the note first.
    """
    language, translation = language and language.lower(), sheet["translation"]
    note_leads = language == "fr" and (
        sheet["primer"] or translation["status"] is not Status.CURRENT
    )
    yield f"{sheet['number']}  (edition {sheet['edition']})"
    if note_leads and (french := list(note_lines(sheet, "fr"))):
        yield from (*french, "", "[en]" if sheet["primer"] else "[en] the rule:")
    yield sheet["text"]
    yield from (f"  Example: {example}" for example in sheet["examples"])
    yield from (f"  {child['number']}  {child['text']}" for child in sheet["children"])
    if citing := [*sheet["cited_by"], *sheet["cited_by_glossary"]]:
        yield f"\nCited by: {'; '.join(citing)}"
    if language == "en":
        if not sheet["primer"] and (english := list(note_lines(sheet, "en"))):
            yield from ("", *english)
    elif translation["status"] is not Status.MISSING:
        if not (note_leads and sheet["primer"]):
            yield from translation_lines(translation)
    elif language:
        yield f"\n[{translation['language']}] missing: no translation in the library reaches it."


def translation_lines(translation: Sheet) -> Iterator[str]:
    """A translation, with whose it is and how it stands."""
    yield (
        f"\n[{translation['language']}] {translation['status']}: rule {translation['number']} "
        f"of edition {translation['edition']}, an unofficial translation ({translation['credit']})"
    )
    yield translation["text"]
    yield from (f"  - {example}" for example in translation["examples"])
    if translation["status"] is Status.OUTDATED:
        yield "The English rule or its examples have changed since. The text translated was:"
        yield translation["english"]
