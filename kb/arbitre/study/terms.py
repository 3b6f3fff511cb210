"""Cards on the French for an English term, and back."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.fuzz import ratio

from arbitre import termbase
from arbitre.study.cards import Card, Kind, Text
from arbitre.study.material import Material
from arbitre.study.meanings import subject_of
from arbitre.termbase import Term

_SAME_WORD = 66
_VERB_SHARE = 0.02
"""A verb this common, with no attested French, is a matter for a dictionary."""
# A short glossary word is everyday language, and so are joining words and whole clauses.
# The other phrases only repeat another term.
_TEACHES_NOTHING = re.compile(
    r"^.{,4}$|^(?:Unless|Instead|Becomes)$|^(?:As|In) | (?:a|and|in) [A-Za-z]|\bAlone$"
    r"| (?:Cards?|Symbol|Token|Variant|Option|Game|Team|Deck)$"
)
_SMALL_WORDS = {"de", "du", "des", "d", "la", "le", "les", "l", "of", "the", "a", "en", "un"}


def term_cards(material: Material) -> Iterator[Card]:
    """Only where each side leads to the other alone, and cannot be guessed from its spelling."""
    french_for, english_for = defaultdict(set), defaultdict(set)
    for term in termbase.entries():
        if {"ability", "action", "ability-word", "glossary"}.intersection(term.kinds):
            french_for[term.english.casefold()].add(term.french.casefold())
            for said in (term.french, *term.french_variants):
                english_for[said.casefold()].add(term.english.casefold())
    terms = _terms_in(material)
    # The participle of another term adds nothing to it.
    participles = {f"{term.english.removesuffix('e')}ed" for term in terms}
    for term, key in terms.items():
        if term.english in participles:
            continue
        if term.uncertain or re.search(r"[,“(\[]", term.english + term.french) or _is_plain(term):
            continue
        is_keyword = {"ability", "action", "ability-word"}.intersection(term.kinds)
        if not is_keyword and (
            _TEACHES_NOTHING.search(term.english) or _is_word_for_word(material, term)
        ):
            continue
        is_plain_verb = "action" in term.kinds and material.is_everyday(term.english, _VERB_SHARE)
        if is_plain_verb and not term.attested_by:
            continue
        english, french = Text(term.english), Text(french=term.french[:1].upper() + term.french[1:])
        for kind, prompt, answer, rivals in (
            (Kind.TO_FRENCH, english, french, french_for[term.english.casefold()]),
            (Kind.TO_ENGLISH, french, english, english_for[term.french.casefold()]),
        ):
            # Where no source attests the French, another rendering could be just as right.
            is_printed = is_keyword and len(term.english.split()) == 1
            is_fixed = kind is Kind.TO_ENGLISH or term.attested_by or is_printed
            if len(rivals) == 1 and is_fixed:
                subject = subject_of(term.english)
                yield Card(kind, subject, key, prompt, answer=answer, attested_by=term.attested_by)


def _terms_in(material: Material) -> dict[Term, str]:
    """Each term of the edition, with the rule that it is filed under."""
    edition = material.edition
    places = [(edition.text_of(key), kind, key) for key, kind in material.keywords.items()]
    for entry in edition.document.glossary:
        cited = [key for key in edition.targets.cited_in([entry.definition]) if key in edition]
        if cited and "Obsolete" not in entry.term:
            places.append((entry.term, "glossary", cited[0]))
    if listing := material.key_named("207.2c"):
        places += [
            (term.english, "ability-word", listing)
            for term in termbase.entries()
            if "ability-word" in term.kinds
            and term.english.casefold() in edition.text_of(listing).casefold()
        ]
    found: dict[str, tuple[Term, str]] = {}
    for english, kind, key in places:
        if term := termbase.term_for(english, kind):
            found.setdefault(subject_of(term.english), (term, key))
    return dict(found.values())


def _is_plain(term: Term) -> bool:
    """Whether each English word has a French one that looks like it."""
    english, french = _words(term.english), _words(term.french)
    return set(french) <= set(english) or all(_looks_like(word, french) for word in english)


def _is_word_for_word(material: Material, term: Term) -> bool:
    """Whether its French is only the sum of words that a player knows or can guess."""
    english, french = _words(term.english), _words(term.french)
    known = [material.is_everyday(word) or _looks_like(word, french) for word in english]
    if all(known) or term.attested_by or len(english) == 1:
        return all(known)
    # A phrase that no source attests was put together from its words, and a few give it away.
    if len(english) > 2:
        return any(known)
    return any(len(word) > 4 and _looks_like(word, french) for word in english)


def _looks_like(word: str, others: list[str]) -> bool:
    return any(ratio(word, other) >= _SAME_WORD or word[:3] == other[:3] for other in others)


def _words(text: str) -> list[str]:
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return [word for word in re.findall(r"\w+", plain) if word not in _SMALL_WORDS]
