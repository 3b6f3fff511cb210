"""Everything that `arbitre show` says of a section of policy."""

from collections.abc import Iterator
from dataclasses import asdict

from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre.policy.levels import level_of
from arbitre.policy.notes import renumbered_note, section_notes
from arbitre.policy.unpaired import unpaired_sections
from arbitre.translations import Status
from arbitre_corpus import catalogue
from arbitre_corpus.document import Rule
from arbitre_corpus.numbers import number_in_book
from arbitre_corpus.sections import (
    PART_HEADINGS,
    URGENT_FIRST,
    Kind,
    body_of,
    paragraphs_of,
    parts_of,
    penalty_of,
)
from arbitre_site.cli.note_sheet import note_lines
from arbitre_site.cli.rule_sheet import Sheet, translation_lines, translation_sheet
from arbitre_site.language.strings import Strings


def policy_json(edition: Edition) -> Sheet:
    """What `parse` gives for a whole document."""
    document = edition.document
    return {
        "document": document.book.upper(),
        "language": document.language,
        "effective": document.edition or None,
        "sections": [
            {
                "number": number_in_book(s.number),
                **_section_json(s),
                "references": edition.cites(s.key),
            }
            for s in document.rules
        ],
        "diagnostics": list(map(asdict, document.diagnostics)),
    }


def _section_json(section: Rule) -> Sheet:
    parts = {} if Kind.DEFINITION not in section.kinds else parts_of(section)
    return {
        "title": section.title,
        "text": body_of(section),
        "penalty": penalty_of(section) or None,
        "parts": {kind.name.lower(): [p.text for p in part] for kind, part in parts.items()},
        "paragraphs": [asdict(p) | {"kind": p.kind.name.lower()} for p in paragraphs_of(section)],
    }


def section_sheet(graph: RuleGraph, name: str, number: str, language: str | None) -> Sheet:
    """The sheet as JSON. Its translation is the French unless another language is asked for."""
    edition = graph.edition(name)
    key = graph.find(edition.id, number)
    note = section_notes(graph, edition.id).get(key)
    return {
        "number": key,
        "document": graph.book.upper(),
        "edition": edition.id,
        "later_editions": catalogue.between(edition.id, book=graph.book),
        "level": level_of(edition),
        "primer": graph.is_primer,
        **_section_json(edition.rules[key]),
        "references": edition.cites(key),
        "cited_by": edition.cited_by(key).rules,
        "children": [
            {"number": k, "title": edition.rules[k].title, "note": None}
            for k in edition.children(key)
        ],
        "translation": translation_sheet(graph, edition.id, key, language),
        "unpaired_translations": [
            {
                "edition": each.edition,
                "language": each.language,
                "credit": each.credit,
                "title": each.section.title,
                "text": body_of(each.section),
            }
            for each in unpaired_sections(graph, key)
        ],
        "note": note
        and {
            **{
                code: renumbered_note(graph, edition.id, body_of(text))
                for code, text in note.texts.items()
            },
            "status": note.status,
            "edition": note.era,
            "number": note.key,
            "examples": {code: [] for code in note.texts},
            "corrected_by": {},
        },
    }


def section_lines(sheet: Sheet, language: str | None) -> Iterator[str]:
    """The sheet for a terminal. With no current translation, French gets the note first."""
    language, translation = language and language.lower(), sheet["translation"]
    t = Strings("fr" if language == "fr" else "en")
    yield f"{sheet['number']}  {sheet['title']}  (edition {sheet['edition']})"
    yield t(f"policy.level-{sheet['level']}")
    if sheet["primer"]:
        yield t("policy.primer", document=sheet["document"])
    if later := sheet["later_editions"]:
        yield t("policy.later-known", date=t.edition(later[-1]))
    note_leads = language == "fr" and (
        sheet["primer"] or translation["status"] is not Status.CURRENT
    )
    if note_leads and (french := list(note_lines(sheet, "fr"))):
        yield from ("", *french, "", "[en]")
    yield from _text_lines(sheet)
    yield from (f"  {child['number']}  {child['title']}" for child in sheet["children"])
    if sheet["cited_by"]:
        yield f"\nCited by: {'; '.join(sheet['cited_by'])}"
    if language == "en":
        if not sheet["primer"] and (english := list(note_lines(sheet, "en"))):
            yield from ("", *english)
    elif translation["status"] is not Status.MISSING and not sheet["primer"]:
        yield from translation_lines(translation)
    for each in sheet["unpaired_translations"]:
        if language in (None, each["language"]):
            caution = t(
                "policy.unpaired", edition=t.edition(each["edition"]), source=each["credit"]
            )
            yield from (f"\n[{each['language']}] {caution}", each["title"], each["text"])


def _text_lines(sheet: Sheet) -> Iterator[str]:
    """An infraction opens on its penalty and remedy."""
    if not sheet["parts"]:
        yield from ("", sheet["text"]) if sheet["text"] else ()
        return
    yield f"\nPenalty: {sheet['penalty'] or 'not found'}"
    for part in URGENT_FIRST:
        if texts := sheet["parts"].get(part.name.lower()):
            yield f"\n{part.name.capitalize()}" if part in PART_HEADINGS else ""
            yield from texts
