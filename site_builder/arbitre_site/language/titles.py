"""The titles of chapters, sections, keywords and glossary entries, in the reader's language."""

from dataclasses import dataclass, replace

from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre.policy.notes import french_title
from arbitre.vocabulary.library_terms import termbase_of
from arbitre.vocabulary.termbase import Term
from arbitre_corpus.numbers import parent_of, section_of

_OBSOLETE = "(obsolete)"


@dataclass(frozen=True, slots=True)
class Title:
    """An English title with the project's French for it, which is never official."""

    english: str
    french: str = ""
    attested: bool = False
    uncertain: bool = False

    def text(self, language: str) -> str:
        """The best that there is in this language."""
        return self.french if language == "fr" and self.french else self.english

    def language(self, wanted: str) -> str:
        """The language that `text` is in."""
        return "fr" if wanted == "fr" and self.french else "en"


def title_of(graph: RuleGraph, edition: Edition, key: str) -> Title:
    """The title of a chapter, a section or a keyword; blank when an excerpt gives none."""
    if key not in edition:
        return Title("")
    if graph.book:
        return _of_section(graph, edition, key)
    english = edition.text_of(key)
    if key in edition.titles:
        kind = "chapter" if len(key) == 1 else "section"
    else:
        kind = "action" if "Action" in edition.titles.get(key[:3], "") else "ability"
    title = _with_french(english, termbase_of(graph).term_for(english, kind))
    if graph.is_primer and not title.french:
        return Title(english, graph.edition(edition.id, "fr").text_of(key))
    return title


def _of_section(graph: RuleGraph, edition: Edition, key: str) -> Title:
    if graph.is_primer:
        return Title(edition.name_of(key), graph.edition(edition.id, "fr").name_of(key))
    return Title(edition.name_of(key), french_title(graph.book, edition.rules[key]))


def titles_over(edition: Edition, key: str) -> str:
    """The English names of the section and the keyword that a rule stands under."""
    parent = parent_of(key)
    under = [section_of(key) if "." in key else ""]
    under += [parent] if parent in edition.rules and edition.is_title(parent) else []
    return " › ".join(edition.text_of(outer) for outer in under if outer in edition)


def term_title(graph: RuleGraph, term: str) -> Title:
    """The head of an entry of the latest glossary."""
    title = _with_french(term, termbase_of(graph).term_for(term, "glossary"))
    if title.french and _OBSOLETE in term.lower():
        return replace(title, french=f"{title.french} (obsolète)")
    if graph.is_primer and not title.french:
        english, french = (graph.edition("latest", code).document.glossary for code in ("en", "fr"))
        return Title(
            term, next(b.term for a, b in zip(english, french, strict=True) if a.term == term)
        )
    return title


def _with_french(english: str, term: Term | None) -> Title:
    if term is None:
        return Title(english)
    french = term.french[:1].upper() + term.french[1:]
    return Title(english, french, bool(term.attested_by), term.uncertain)
