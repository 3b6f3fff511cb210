"""The primer as a body of texts, which stands in for an empty library."""

from dataclasses import dataclass
from itertools import pairwise

from arbitre_corpus.cache import Cache, digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_corpus.document import Document, Extent, GlossaryEntry, Heading, Rule
from arbitre_corpus.holdings import Holding, Provenance
from arbitre_corpus.numbers import chapter_of, order, parts, section_of
from arbitre_corpus.primer.content import (
    LANGUAGES,
    Note,
    definitions,
    introductions,
    notes,
    titles,
)

_SEE_RULE = {"en": " See rule {}.", "fr": " Voir la règle {}."}


@dataclass(frozen=True, slots=True)
class Primer:
    """One document for each era and language, whose rules are the notes."""

    cache: Cache
    is_primer = True
    folder = None

    def holdings(self) -> tuple[Holding, ...]:
        """Every era, in English and in French."""
        return tuple(
            _holding(edition, language) for edition in introductions() for language in LANGUAGES
        )

    def document(self, edition: str, language: str) -> Document:
        """The notes of one era, in rulebook order, under that era's numbers."""
        rules = tuple(
            Rule(
                note.rules[edition],
                note.text[language],
                note.examples[language],
                title="" if parts(note.rules[edition]) else note.title[language],
            )
            for note in _notes_of(edition)
        )
        keys = tuple(rule.key for rule in rules)
        return Document(
            edition,
            language,
            Extent(whole=False, numbers=keys),
            rules,
            headings=_headings(keys, edition, language),
            glossary=_glossary(edition, language),
            introduction=introductions()[edition][language],
        )

    @staticmethod
    def given_links(old_edition: str, new_edition: str) -> list[tuple[str, str]]:
        """Pairs of (old key, new key) from one era to the next.

        They are stated because notes are worded afresh, so that likeness of text shows nothing.
        """
        if (old_edition, new_edition) not in pairwise(introductions()):
            raise ValueError(f"{new_edition} is not the primer's next era after {old_edition}")
        found = []
        for old in _notes_of(old_edition):
            for new in _notes_of(new_edition):
                # A note that split from another in an earlier era now merely lives beside it.
                side_by_side = new_edition in old.rules and old_edition in new.rules
                if old is new or (old.id in new.continues and not side_by_side):
                    found.append((old.rules[old_edition], new.rules[new_edition]))
        return found


def _notes_of(edition: str) -> list[Note]:
    held = (note for note in notes() if edition in note.rules)
    return sorted(held, key=lambda note: order(note.rules[edition]))


def _holding(edition: str, language: str) -> Holding:
    digest = digest_of(code_digest(__name__), edition, language)
    # No file lies behind the primer, so its witness has no checksum.
    witness = Provenance(name="primer", sha256="", format="primer", official=False)
    return Holding(edition, language, False, len(_notes_of(edition)), digest, (witness,))


def _headings(keys: tuple[str, ...], edition: str, language: str) -> tuple[Heading, ...]:
    wanted = {outer(key) for key in keys for outer in (chapter_of, section_of)}
    found = (
        Heading(title.numbers[edition], title.text[language])
        for title in titles()
        if title.numbers.get(edition) in wanted
    )
    return tuple(sorted(found, key=lambda heading: order(heading.number)))


def _glossary(edition: str, language: str) -> tuple[GlossaryEntry, ...]:
    entries = []
    # Every language keeps the English order, so that entries pair up by position.
    for definition in sorted(definitions(), key=lambda each: each.term["en"].casefold()):
        key = definition.rules.get(edition)
        if key is not None:
            pointer = _SEE_RULE[language].format(key) if parts(key) else ""
            entries.append(
                GlossaryEntry(definition.term[language], definition.text[language] + pointer)
            )
    return tuple(entries)
