"""A rule of the latest edition, with everything that stands beside its text."""

from dataclasses import dataclass

from arbitre.binding.notes import PlainWords
from arbitre.diff.words import Piece, diff_words
from arbitre.graph import RuleGraph
from arbitre.translations import Status, Translation
from arbitre.vocabulary.linking import links_in
from arbitre_corpus.numbers import parts
from arbitre_corpus.primer.typeset import bind_punctuation
from arbitre_site.language.strings import LANGUAGES
from arbitre_site.language.titles import Title, title_of
from arbitre_site.web.site import Site
from arbitre_site.web.views.carried_text import carried
from arbitre_site.web.views.rich_text import Segment, segments


@dataclass(frozen=True, slots=True)
class Passage:
    """A text with its examples."""

    text: list[Segment]
    examples: list[list[Segment]]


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
class RuleView:
    """The same in both languages of the site."""

    key: str
    number: str
    is_subrule: bool
    heading: Title | None
    """A keyword's name, which is its whole text."""
    title: str
    """Of a passage of prose."""
    passage: Passage
    translations: list[TranslationView]
    notes: dict[str, Passage]
    """The primer's, by language."""
    code_status: str

    def is_translated(self, language: str) -> bool:
        """Whether there is a text in this language."""
        return language == "en" or any(t.language == language for t in self.translations)


def rule_views(site: Site) -> dict[str, RuleView]:
    """One for each rule of the latest edition."""
    graph, edition, extras = site.graph, site.latest, site.annotations
    links = links_in(edition, site.mentions)
    views = {}
    for key, rule in edition.rules.items():
        found = parts(key)
        views[key] = RuleView(
            key=key,
            number=rule.number if found else "§",
            is_subrule=bool(found and found.letters),
            heading=title_of(graph, edition, key) if edition.is_title(key) else None,
            title=rule.title,
            passage=Passage(
                segments(rule.text, edition.targets, links[key]),
                [segments(example, edition.targets) for example in rule.examples],
            ),
            translations=[
                translation_view(graph, key, language, translations[key])
                for language, translations in extras.translations.items()
                if key in translations
            ],
            notes=_notes(graph, extras.notes[key]) if key in extras.notes else {},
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
        graph.holdings(found.edition)[language].witnesses[0].name,
        Passage(
            carried(graph, text, found.edition),
            [carried(graph, example, found.edition) for example in examples],
        ),
        diff_words(then, now) if found.status is Status.OUTDATED else (),
    )


def _notes(graph: RuleGraph, found: PlainWords) -> dict[str, Passage]:
    return {
        language: Passage(
            carried(graph, found.note.text[language], found.era),
            [carried(graph, example, found.era) for example in found.note.examples[language]],
        )
        for language in LANGUAGES
    }
