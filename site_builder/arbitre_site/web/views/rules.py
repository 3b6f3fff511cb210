"""A rule of the latest edition, with everything that stands beside its text."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from arbitre.diff.words import Piece, diff_words
from arbitre.graph import RuleGraph
from arbitre.translations import Status, Translation
from arbitre.vocabulary.linking import links_in
from arbitre_corpus.numbers import parts
from arbitre_corpus.primer.typeset import bind_punctuation
from arbitre_site.language.titles import Title, title_of
from arbitre_site.web.site import Site
from arbitre_site.web.views.carried_text import carried
from arbitre_site.web.views.notes import NoteView, note_views
from arbitre_site.web.views.rich_text import Passage, segments


@dataclass(frozen=True, slots=True)
class TranslationView:
    """A translation, with what a reader needs to decide how far to trust it."""

    language: str
    status: Status
    edition: str
    numbers: tuple[str, ...]
    source: str
    passage: Passage
    changes: tuple[Piece, ...]
    """From the English that was translated to today's."""


@dataclass(frozen=True, slots=True)
class Texts:
    """A text with its translations and notes. It is the same in both languages of the site."""

    passage: Passage
    translations: list[TranslationView]
    notes: dict[str, NoteView]
    """By language."""
    corrected_by: dict[str, str]
    """On the primer, whose text is the note: who corrected it, by language."""

    def is_translated(self, language: str) -> bool:
        """Whether there is a text in this language."""
        return language == "en" or any(t.language == language for t in self.translations)

    def leads_with_note(self, language: str) -> bool:
        """Whether the note is the best that there is in this language, and so comes first."""
        current = {t.language for t in self.translations if t.status is Status.CURRENT}
        return language in self.notes and language not in ("en", *current)


@dataclass(frozen=True, slots=True)
class RuleView(Texts):
    """Those of a rule."""

    key: str
    number: str
    is_subrule: bool
    heading: Title | None
    """A keyword's name, which is its whole text."""
    title: str
    """Of a passage of prose."""
    code_status: str


def rule_views(site: Site, keys: Container[str] | None = None) -> dict[str, RuleView]:
    """One for each rule of the latest edition, or for these alone."""
    graph, edition, extras = site.graph, site.latest, site.annotations
    links, cards = links_in(edition, site.mentions), site.cards_named
    views = {}
    for key, rule in edition.rules.items():
        if keys is not None and key not in keys:
            continue
        found = parts(key)
        views[key] = RuleView(
            key=key,
            number=rule.number if found else "§",
            is_subrule=bool(found and found.letters),
            heading=title_of(graph, edition, key) if edition.is_title(key) else None,
            title=rule.title,
            passage=Passage(
                segments(rule.text, edition.targets, links[key], cards.get(rule.text, ())),
                [segments(e, edition.targets, cards=cards.get(e, ())) for e in rule.examples],
            ),
            translations=[
                translation_view(graph, key, language, translations[key])
                for language, translations in extras.translations.items()
                if key in translations
            ],
            notes=note_views(graph, key, extras.notes[key]) if key in extras.notes else {},
            corrected_by={
                own.language: own.by
                for own in graph.corrections.notes
                if graph.is_primer and (own.edition, own.rule) == (edition.id, key)
            },
            code_status=extras.code[key].status if key in extras.code else "",
        )
    return views


def translation_view(
    graph: RuleGraph, key: str, language: str, found: Translation
) -> TranslationView:
    """How a translation of a rule of the latest edition is shown."""
    source = graph.edition(found.edition, language)
    text = bind_punctuation("\n".join(map(source.text_of, found.keys)), language)
    examples = [bind_punctuation(e, language) for k in found.keys for e in source.examples_of(k)]
    then = graph.edition(found.edition).with_examples(found.keys)
    now = graph.edition(graph.latest).with_examples([key])
    return TranslationView(
        language,
        found.status,
        found.edition,
        found.keys,
        graph.holdings(found.edition)[language].witnesses[0].credited,
        Passage(
            carried(graph, text, found.edition),
            [carried(graph, example, found.edition) for example in examples],
        ),
        diff_words(then, now) if found.status is Status.OUTDATED else (),
    )


def french_notices(rules: Sequence[RuleView]) -> list[str]:
    """The names of the strings that say, once for a page, whose French it shows."""
    texts = [rule for rule in rules if not rule.heading]
    noted = [rule for rule in texts if rule.leads_with_note("fr")]
    said = {
        "note.leading": bool(noted),
        "note.titles": True,
        "note.english-only": any(not (r.is_translated("fr") or "fr" in r.notes) for r in texts),
    }
    return [name for name, applies in said.items() if applies]
