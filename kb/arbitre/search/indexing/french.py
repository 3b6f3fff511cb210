"""The French for the headings of an entry, from a library's termbase."""

from arbitre.search.indexing.entries import Entry
from arbitre.vocabulary.termbase.terms import Termbase
from arbitre_corpus.glossary import senses

# Keywords were in chapter 5 until 2009.
_KINDS = {"501": "action", "502": "ability", "701": "action", "702": "ability"}


def french_title(terms: Termbase, entry: Entry) -> str:
    """Blank when the termbase has none."""
    french = entry.french_title or _french(terms, entry, entry.title)
    return french[:1].upper() + french[1:]


def french_headings(terms: Termbase, entry: Entry, english: tuple[str, ...]) -> tuple[str, ...]:
    """Each sense of those that the termbase knows."""
    found = filter(None, (_french(terms, entry, heading) for heading in english))
    return tuple(dict.fromkeys(sense for french in found for sense in senses(french)))


def _french(terms: Termbase, entry: Entry, english: str) -> str:
    kind = "glossary" if entry.kind == "glossary" else _KINDS.get(entry.rule[:3], "section")
    term = terms.term_for(english, kind)
    return term.french if term else ""
