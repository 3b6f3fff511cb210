"""The primer as a body of texts, which stands in for an empty library."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from pathlib import Path

from arbitre_corpus.cache import Cache, digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_corpus.corrections import Corrections, corrections_in
from arbitre_corpus.document import Document, Extent, GlossaryEntry, Heading, Rule
from arbitre_corpus.holdings import Holding, Provenance
from arbitre_corpus.library.packing import pack, unpack
from arbitre_corpus.numbers import chapter_of, order, parts, section_of
from arbitre_corpus.primer.content import LANGUAGES, Definition, Note, introductions, notes, titles
from arbitre_corpus.primer.corrected import corrected_definitions, corrected_notes

_SEE_RULE = {"en": " See rule {}.", "fr": " Voir la règle {}."}


@dataclass(frozen=True)
class Primer:
    """One document for each era and language, whose rules are the notes.

    They are kept in the cache, since reading the notes takes longer than a look-up may.
    """

    cache: Cache
    folder: Path | None = None
    """The empty library that it stands in for, whose corrections it takes."""
    is_primer = True
    book = ""

    def holdings(self) -> tuple[Holding, ...]:
        """Every era, in English and in French."""
        # No file lies behind the primer, so its witness has no checksum.
        witness = Provenance(name="primer", sha256="", format="primer", official=False)
        return tuple(
            Holding(*held, False, len(document.rules), digest_of(self._version, *held), (witness,))
            for held, document in self._documents.items()
        )

    def document(self, edition: str, language: str) -> Document:
        """The notes of one era, in rulebook order, under that era's numbers."""
        return self._documents[edition, language]

    @staticmethod
    def given_links(old_edition: str, new_edition: str) -> list[tuple[str, str]]:
        """Pairs of (old key, new key) from one era to the next.

        They are stated because notes are worded afresh, so that likeness of text shows nothing.
        """
        if (old_edition, new_edition) not in pairwise(introductions()):
            raise ValueError(f"{new_edition} is not the primer's next era after {old_edition}")
        later = {note.id: note for note in _notes_of(notes(), new_edition)}
        heirs = defaultdict(list)
        for new in later.values():
            for id_ in (new.id, *new.continues):
                heirs[id_].append(new)
        return [
            (old.rules[old_edition], new.rules[new_edition])
            for old in _notes_of(notes(), old_edition)
            for new in heirs[old.id]
            # A note that split from another in an earlier era now merely lives beside it.
            if old is new or not (old.id in later and old_edition in new.rules)
        ]

    @cached_property
    def _corrections(self) -> Corrections:
        return corrections_in(self.folder)

    @cached_property
    def _version(self) -> str:
        return digest_of(code_digest(__name__), repr(self._corrections))

    @cached_property
    def _documents(self) -> dict[tuple[str, str], Document]:
        def write() -> tuple[Document, ...]:
            held = product(introductions(), LANGUAGES)
            return tuple(_document(self._corrections, *each) for each in held)

        if self.folder and not self.folder.exists():
            # Merely opening a library must not create it.
            documents = write()
        else:
            documents = self.cache.remember_bytes(
                "primer/documents", self._version, write, pack, unpack
            )
        return {(document.edition, document.language): document for document in documents}


def _document(corrections: Corrections, edition: str, language: str) -> Document:
    rules = tuple(
        Rule(
            note.rules[edition],
            note.text[language],
            note.examples[language],
            title="" if parts(note.rules[edition]) else note.title[language],
        )
        for note in _notes_of(corrected_notes(corrections), edition)
        if all(note.text.values())
    )
    keys = tuple(rule.key for rule in rules)
    return Document(
        edition,
        language,
        Extent(whole=False, numbers=keys),
        rules,
        headings=_headings(keys, edition, language),
        glossary=_glossary(corrected_definitions(corrections), edition, language),
        introduction=introductions()[edition][language],
    )


def _notes_of(every: Iterable[Note], edition: str) -> list[Note]:
    held = (note for note in every if edition in note.rules)
    return sorted(held, key=lambda note: order(note.rules[edition]))


def _headings(keys: tuple[str, ...], edition: str, language: str) -> tuple[Heading, ...]:
    wanted = {outer(key) for key in keys for outer in (chapter_of, section_of)}
    found = (
        Heading(title.numbers[edition], title.text[language])
        for title in titles()
        if title.numbers.get(edition) in wanted
    )
    return tuple(sorted(found, key=lambda heading: order(heading.number)))


def _glossary(
    definitions: Iterable[Definition], edition: str, language: str
) -> tuple[GlossaryEntry, ...]:
    entries = []
    # Every language keeps the English order, so that entries pair up by position.
    for definition in sorted(definitions, key=lambda each: each.term["en"].casefold()):
        key = definition.rules.get(edition)
        if key is not None:
            pointer = _SEE_RULE[language].format(key) if parts(key) else ""
            entries.append(
                GlossaryEntry(definition.term[language], definition.text[language] + pointer)
            )
    return tuple(entries)
