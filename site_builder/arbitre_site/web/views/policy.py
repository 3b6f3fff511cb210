"""A section of policy, cut into the parts that a page shows, in the order that a call needs."""

from dataclasses import dataclass

from arbitre.diff.words import Piece, diff_words
from arbitre.graph import RuleGraph
from arbitre.policy.crossing import graph_of
from arbitre.policy.notes import section_notes
from arbitre.policy.unpaired import Unpaired, unpaired_sections
from arbitre.translations import Status, Translation
from arbitre_corpus.books import document_option
from arbitre_corpus.document import Rule
from arbitre_corpus.primer.policy_notes import french_penalty, part_name
from arbitre_corpus.primer.typeset import bind_punctuation
from arbitre_corpus.sections import (
    PART_HEADINGS,
    URGENT_FIRST,
    Kind,
    Paragraph,
    paragraphs_of,
    parts_of,
    penalty_of,
)
from arbitre_site.language.strings import LANGUAGES
from arbitre_site.language.titles import Title, title_of
from arbitre_site.web.site import Site
from arbitre_site.web.views.notes import NoteView
from arbitre_site.web.views.policy_text import as_a_note_means, as_the_text_means, passage_of
from arbitre_site.web.views.rich_text import Passage
from arbitre_site.web.views.rules import Texts, TranslationView


@dataclass(frozen=True, slots=True)
class Heading:
    """What a list says of a section."""

    key: str
    title: Title
    penalty: Title | None
    variations: list[str]
    """Among `upgrade` and `downgrade`, those that it provides for."""


@dataclass(frozen=True, slots=True)
class PartView(Texts):
    """One part of an infraction, or the whole of another section."""

    name: str
    headings: dict[str, str]
    """By language. An upgrade has none, since its first word says what it is."""


def heading_of(graph: RuleGraph, edition: str, key: str) -> Heading:
    """The penalty is the text's own, never a note's."""
    text = graph.edition(edition)
    section = text.rules[key]
    penalty = penalty_of(section)
    return Heading(
        key,
        title_of(graph, text, key),
        Title(penalty, french_penalty(penalty)) if penalty else None,
        [kind.name.lower() for kind in (Kind.UPGRADE, Kind.DOWNGRADE) if kind in section.kinds],
    )


def part_views(rules: RuleGraph, book: Site, key: str) -> list[PartView]:
    """Of a section of the latest edition. A part that only a note or a translation has is kept."""
    graph, section = book.graph, book.latest.rules[key]
    meaning = (
        as_a_note_means(graph) if graph.is_primer else as_the_text_means(rules, graph.latest, key)
    )
    held = book.annotations.translations
    views = []
    for part in URGENT_FIRST if Kind.PENALTY in section.kinds else (None,):
        kind, english = part or Kind.TEXT, _paragraphs([section], part)
        notes = {} if graph.is_primer else _notes(graph, key, part)
        translations = [
            view
            for language in held
            if key in held[language]
            and (view := _translation(rules, key, part, language, held[language][key]))
        ]
        names = {code: part_name(kind, code) for code in LANGUAGES if kind in PART_HEADINGS}
        if english or notes or translations:
            passage = passage_of(english, graph.book, meaning)
            views.append(PartView(passage, translations, notes, {}, kind.name.lower(), names))
    return views


def unpaired_views(graph: RuleGraph, key: str) -> list[tuple[Unpaired, Passage]]:
    """Their citations are no links, since nothing tells what those numbers meant."""
    return [
        (each, passage_of(paragraphs_of(each.section), graph.book, lambda _: ("", "")))
        for each in unpaired_sections(graph, key)
    ]


def _paragraphs(sections: list[Rule], part: Kind | None) -> list[Paragraph]:
    """Of one part, or else of all."""
    return [p for s in sections for p in (parts_of(s).get(part, []) if part else paragraphs_of(s))]


def _changes(
    graph: RuleGraph, edition: str, keys: tuple[str, ...], key: str, part: Kind | None
) -> tuple[Piece, ...]:
    """From the English that was explained or translated to today's, if the library has both."""
    if not graph.lineage.joins(edition) or not all(k in graph.edition(edition) for k in keys):
        return ()
    then, now = [graph.edition(edition).rules[k] for k in keys], [graph.edition().rules[key]]
    old, new = ("\n".join(p.text for p in _paragraphs(each, part)) for each in (then, now))
    # What sums up an infraction has no English of its own, and rests on all of it.
    return diff_words(old, new) if old or new else diff_words(then[0].text, now[0].text)


def _notes(graph: RuleGraph, key: str, part: Kind | None) -> dict[str, NoteView]:
    note = section_notes(graph, graph.latest).get(key)
    if note is None:
        return {}
    is_outdated = note.status is Status.OUTDATED
    changes = _changes(graph, note.era, (note.key,), key, part) if is_outdated else ()
    return {
        language: NoteView(
            passage_of(paragraphs, graph.book, as_a_note_means(graph)),
            note.status,
            note.era,
            "",
            changes,
            document_option(graph.book),
        )
        for language, text in note.texts.items()
        if (paragraphs := _paragraphs([text], part))
    }


def _translation(
    rules: RuleGraph, key: str, part: Kind | None, language: str, found: Translation
) -> TranslationView | None:
    graph = graph_of(rules, key)
    source = graph.edition(found.edition, language)
    paragraphs = [
        Paragraph(each.kind, bind_punctuation(each.text, language))
        for each in _paragraphs([source.rules[k] for k in found.keys], part)
    ]
    if not paragraphs:
        return None
    meaning = as_the_text_means(rules, found.edition, found.keys[0])
    is_outdated = found.status is Status.OUTDATED
    return TranslationView(
        language,
        found.status,
        found.edition,
        found.keys,
        graph.holdings(found.edition)[language].witnesses[0].credited,
        passage_of(paragraphs, graph.book, as_a_note_means(graph) if graph.is_primer else meaning),
        _changes(graph, found.edition, found.keys, key, part) if is_outdated else (),
    )
