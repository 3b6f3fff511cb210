"""Everything that is searched with an edition: its English, its translations and the primer."""

from collections.abc import Iterator

from arbitre.binding.notes import plain_words_in
from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre.search.indexing.entries import INDEXED, Entry, entries_of
from arbitre.translations import Status, translated_languages, translations_in

_SHARE_OF_WEIGHT = {"translation": 100, "outdated": 90, "primer": 70}
_EACH_DOUBLING_OF_CITATIONS = 7


def gather(graph: RuleGraph, edition: str, *, is_latest: bool) -> list[Entry]:
    """Translations and notes follow lineage to the latest edition. Any other has only its own."""
    english = list(entries_of(graph.edition(edition)))
    if is_latest:
        english = [_with_authority(graph.edition(edition), entry) for entry in english]
    if graph.is_primer:
        french = entries_of(graph.edition(edition, "fr"))
        pairs = zip([*english, *french], english * 2, strict=True)
        return [_as_primer(_standing_for(words, place, "primer")) for words, place in pairs]
    rules = {entry.number: entry for entry in english if entry.kind == "rule"}
    found = list(english)
    for language in translated_languages(graph):
        if is_latest and rules:
            found += _carried(graph, edition, language, rules)
        else:
            found += (
                _standing_for(entry, rules.get(key, entry), "translation")
                for key, entry in _rules_of(graph, edition, language).items()
            )
    return found + list(_notes(graph, edition, rules, is_latest))


def _with_authority(edition: Edition, entry: Entry) -> Entry:
    """A rule that many others cite is likelier to be the one wanted."""
    citing = len(edition.cited_by(entry.number).rules) if entry.number in edition.rules else 0
    return entry._replace(weight=entry.weight + _EACH_DOUBLING_OF_CITATIONS * citing.bit_length())


def _rules_of(graph: RuleGraph, edition: str, language: str) -> dict[str, Entry]:
    # A translated glossary cannot be paired with the English one. Its heads name the rules.
    entries = entries_of(graph.edition(edition, language))
    return {entry.number: entry for entry in entries if entry.kind == "rule"}


def _carried(
    graph: RuleGraph, edition: str, language: str, rules: dict[str, Entry]
) -> Iterator[Entry]:
    translations = translations_in(graph, edition, language)
    sources = {
        source: _rules_of(graph, source, language)
        for source in {translation.edition for translation in translations.values()}
    }
    for key, english in rules.items():
        if translation := translations.get(key):
            origin = "translation" if translation.status is Status.CURRENT else "outdated"
            for entry in filter(None, map(sources[translation.edition].get, translation.keys)):
                yield _standing_for(entry, english, origin)


def _notes(
    graph: RuleGraph, edition: str, rules: dict[str, Entry], is_latest: bool
) -> Iterator[Entry]:
    for key, words in plain_words_in(graph, edition).items():
        is_wanted = words.status is Status.CURRENT and (is_latest or words.era == edition)
        if is_wanted and key in rules and (french := words.note.text["fr"]):
            # Beside the official English, only a note's French earns its place in a phone's index.
            entry = rules[key]._replace(
                language="fr", contexts=(), names=(), text=french, examples=""
            )
            yield _as_primer(_standing_for(entry, rules[key], "primer"))


def _standing_for(entry: Entry, english: Entry, origin: str) -> Entry:
    """The words of one entry in the place of another."""
    place = english._replace(origin=origin, weight=english.weight * _SHARE_OF_WEIGHT[origin] // 100)
    return Entry._make((*entry[:INDEXED], *place[INDEXED:]))


def _as_primer(entry: Entry) -> Entry:
    return entry._replace(kind="primer" if entry.kind == "rule" else entry.kind, origin="primer")
