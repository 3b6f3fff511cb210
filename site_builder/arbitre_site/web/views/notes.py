"""The notes that explain a rule or a glossary entry of the latest edition."""

from dataclasses import dataclass

from arbitre.binding.notes import PlainDefinition, PlainWords
from arbitre.diff.words import Piece, diff_words
from arbitre.graph import RuleGraph
from arbitre.translations import Status
from arbitre_corpus.document import GlossaryEntry
from arbitre_corpus.glossary import look_up
from arbitre_corpus.primer.content import WHOLE_ERA
from arbitre_site.web.views.carried_text import carried
from arbitre_site.web.views.rich_text import Passage


@dataclass(frozen=True, slots=True)
class NoteView:
    """A note in one language, with what a reader needs to decide how far to trust it."""

    passage: Passage
    status: Status
    era: str
    by: str
    """Who corrected it. Blank when it is model-written."""
    changes: tuple[Piece, ...]
    """From the English that it explains to today's, if the library has both."""
    option: str = ""
    """What `fetch` needs to get that English, for a tournament document."""


def note_views(graph: RuleGraph, key: str, words: PlainWords) -> dict[str, NoteView]:
    """By language."""
    note, era = words.note, words.era
    changes: tuple[Piece, ...] = ()
    is_held = graph.lineage.joins(era) and words.key in graph.edition(era)
    if words.status is Status.OUTDATED and is_held:
        then = graph.edition(era).with_examples([words.key])
        changes = diff_words(then, graph.edition(graph.latest).with_examples([key]))
    return {
        language: NoteView(
            Passage(
                carried(graph, text, era),
                [carried(graph, example, era) for example in note.examples[language]],
            ),
            words.status,
            era,
            note.corrected_by.get(language, ""),
            changes,
        )
        for language, text in note.text.items()
        if text
    }


def definition_view(
    graph: RuleGraph, entry: GlossaryEntry, found: PlainDefinition, language: str
) -> NoteView:
    """The note of a glossary entry."""
    changes: tuple[Piece, ...] = ()
    is_comparable = found.status is Status.OUTDATED and graph.lineage.joins(WHOLE_ERA)
    if is_comparable and (then := look_up(graph.edition(WHOLE_ERA).document.glossary, entry.term)):
        changes = diff_words(then.definition, entry.definition)
    return NoteView(
        Passage(carried(graph, found.definition.text[language], WHOLE_ERA), []),
        found.status,
        WHOLE_ERA,
        found.definition.corrected_by.get(language, ""),
        changes,
    )
