"""All that is searched with an edition: its English, translations, notes and common rulings."""

from collections import Counter
from collections.abc import Iterator

from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre.search.indexing.entries import Entry, entries_of, standing_for
from arbitre.search.indexing.notes import notes_of
from arbitre.search.indexing.rulings import current_rulings, ruling_entries
from arbitre.translations import Status, translated_languages, translations_in

_EACH_DOUBLING_OF_CITATIONS = 7
_EACH_DOUBLING_OF_RULINGS = 10


def gather(graph: RuleGraph, edition: str, *, is_latest: bool) -> list[Entry]:
    """Translations and notes follow lineage to the latest edition. Any other has only its own."""
    english = list(entries_of(graph.edition(edition)))
    if is_latest:
        asked = Counter(key for each in current_rulings(graph, edition) for key in each.keys)
        english = [_with_authority(graph.edition(edition), asked, entry) for entry in english]
    rulings = list(ruling_entries(graph, edition)) if is_latest else []
    if graph.is_primer:
        french = entries_of(graph.edition(edition, "fr"))
        pairs = zip([*english, *french], english * 2, strict=True)
        return [standing_for(words, place, "primer") for words, place in pairs] + rulings
    rules = {entry.number: entry for entry in english if entry.kind == "rule"}
    found = list(english)
    for language in translated_languages(graph):
        if is_latest and rules:
            found += _carried(graph, edition, language, rules)
        else:
            found += (
                standing_for(entry, rules.get(key, entry), "translation")
                for key, entry in _rules_of(graph, edition, language).items()
            )
    return found + list(notes_of(graph, edition, english, is_latest=is_latest)) + rulings


def _with_authority(edition: Edition, asked: Counter[str], entry: Entry) -> Entry:
    """A rule that other rules or common rulings cite is likelier to be the one wanted."""
    citing = len(edition.cited_by(entry.number).rules) if entry.number in edition.rules else 0
    gain = _EACH_DOUBLING_OF_CITATIONS * citing.bit_length()
    gain += _EACH_DOUBLING_OF_RULINGS * asked[entry.number].bit_length()
    return entry._replace(weight=entry.weight + gain)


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
                yield standing_for(entry, english, origin)
