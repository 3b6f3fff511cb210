"""An edition's table of contents."""

from dataclasses import dataclass
from itertools import groupby

from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre_corpus.numbers import chapter_of, section_of
from arbitre_site.language.titles import Title, title_of


@dataclass(frozen=True, slots=True)
class Section:
    """A section with its rules. Prose has one section, with no number."""

    number: str
    title: Title
    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Chapter:
    """A chapter with its sections."""

    number: str
    title: Title
    sections: tuple[Section, ...]


def outline_of(graph: RuleGraph, edition: Edition) -> list[Chapter]:
    """The chapters, in order. A section that an excerpt gives no title is still listed."""
    chapters = []
    for chapter, keys in groupby(edition.keys, chapter_of):
        sections = tuple(
            Section(n, title_of(graph, edition, n), tuple(k for k in held if k in edition.rules))
            for n, held in groupby((key for key in keys if key != chapter), section_of)
        )
        chapters.append(Chapter(chapter, title_of(graph, edition, chapter), sections))
    return chapters
