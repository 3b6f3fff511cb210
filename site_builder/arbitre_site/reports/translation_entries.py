"""Each text of an English edition, with the translation that the library has for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre.renumbering.notes import renumber
from arbitre.text.edition_names import days_between
from arbitre.text.wording import wording_of
from arbitre.translations import Status, Translation, translations_in
from arbitre.vocabulary.pairing import paired_glossary
from arbitre_corpus import entry_names

_LEAST_LIKENESS = 60


@dataclass(frozen=True, slots=True)
class Entry:
    """One text to translate."""

    name: str
    english: str
    translated: str = ""
    source: str = ""
    """The edition whose translation fills it."""
    fuzzy: bool = False
    earlier_english: str = ""
    """What was translated, where the English has changed since."""


def entries_of(graph: RuleGraph, edition: str, language: str) -> list[Entry]:
    """The introduction, headings, rules, examples and glossary, in reading order."""
    filler = _Filler(graph, graph.edition(edition), language)
    return [*filler.introduction(), *filler.rules(), *filler.glossary()]


class _Filler:
    def __init__(self, graph: RuleGraph, english: Edition, language: str) -> None:
        self._graph, self._english, self._language = graph, english, language
        held = [info.id for info in graph.editions if {"en", language} <= set(info.languages)]
        self._nearest_first = sorted(held, key=lambda id_: days_between(id_, english.id))

    def introduction(self) -> Iterator[Entry]:
        entry = Entry(entry_names.INTRODUCTION, self._english.document.introduction)
        for source in self._nearest_first:
            old, translated = (each.document.introduction for each in self._texts(source))
            if translated and not entry.translated:
                # The numbers in it only illustrate the numbering.
                entry = replace(
                    self._carried(entry, source, old, translated), translated=translated
                )
        if entry.english:
            yield entry

    def rules(self) -> Iterator[Entry]:
        english = self._english
        held = translations_in(self._graph, english.id, self._language)
        for key, text in english.texts.items():
            name = entry_names.rule(key) if key in english.rules else entry_names.heading(key)
            entries = [Entry(name, text)]
            for place, example in enumerate(english.examples_of(key), start=1):
                entries.append(Entry(entry_names.example(key, place), example))
            if found := held.get(key):
                entries = [self._rule(entries[0], found), *self._examples(entries[1:], found)]
            yield from (entry for entry in entries if entry.english)

    def glossary(self) -> Iterator[Entry]:
        pairs = {source: paired_glossary(*self._texts(source)) for source in self._nearest_first}
        for head, text in {e.term: e.definition for e in self._english.document.glossary}.items():
            term = Entry(entry_names.term(head), head)
            definition = Entry(entry_names.definition(head), text)
            if source := next((id_ for id_ in pairs if head in pairs[id_]), ""):
                old, translated = pairs[source][head]
                term = replace(term, translated=translated.term, source=source)
                definition = self._carried(
                    definition, source, old.definition, translated.definition
                )
            yield from (term, definition)

    def _rule(self, entry: Entry, found: Translation) -> Entry:
        old, translated = (
            "\n".join(map(e.text_of, found.keys)) for e in self._texts(found.edition)
        )
        entry = self._carried(entry, found.edition, old, translated)
        if found.status is Status.OUTDATED:
            return replace(entry, fuzzy=True, earlier_english=old)
        return entry

    def _examples(self, entries: list[Entry], found: Translation) -> Iterator[Entry]:
        olds, translated = (
            [example for key in found.keys for example in each.examples_of(key)]
            for each in self._texts(found.edition)
        )
        pairs = list(zip(olds, translated, strict=False))
        for entry in entries:
            likeness = {pair: fuzz.ratio(pair[0], entry.english) for pair in pairs}
            best = max(likeness, key=likeness.__getitem__, default=None)
            if best is None or likeness[best] < _LEAST_LIKENESS:
                yield entry
            elif len(olds) == len(translated):
                yield self._carried(entry, found.edition, *best)
            else:
                # Nothing tells which examples the translator left out.
                yield replace(self._carried(entry, found.edition, *best), fuzzy=True)

    def _carried(self, entry: Entry, source: str, old: str, translated: str) -> Entry:
        """The entry with the translation of `old`, whose citations take this edition's numbers."""
        if source == self._english.id:
            return replace(entry, translated=translated, source=source)
        translated = renumber(self._graph, translated, source, self._english.id)[0]
        cited, cited_now = (
            set(self._english.targets.cited_in([t])) for t in (translated, entry.english)
        )
        cited_then = set(self._graph.edition(source).targets.cited_in([old]))
        changed = wording_of(old) != wording_of(entry.english) or cited_now not in (
            cited,
            cited_then,
        )
        return Entry(entry.name, entry.english, translated, source, changed, old if changed else "")

    def _texts(self, source: str) -> tuple[Edition, Edition]:
        return self._graph.edition(source), self._graph.edition(source, self._language)
