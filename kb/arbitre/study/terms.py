"""Cards on the French for an English term, and back."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.fuzz import ratio

from arbitre.study.cards import Card, Kind, Text
from arbitre.study.glossary import subject_of
from arbitre.study.material import Material
from arbitre.vocabulary.termbase import Term

_KEYWORD_KINDS = frozenset({"ability", "action", "ability-word"})
_SAME_WORD, _KINDRED_WORD = 66, 61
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
    for term in material.termbase.entries:
        if "glossary" in term.kinds or _KEYWORD_KINDS.intersection(term.kinds):
            french_for[term.english.casefold()].add(term.french.casefold())
            for said in (term.french, *term.french_variants):
                english_for[said.casefold()].add(term.english.casefold())
    terms = _terms_in(material)
    # The participle of another term adds nothing to it.
    participles = {f"{term.english.removesuffix('e')}ed" for term in terms}
    for term, key in terms.items():
        if term.english in participles or not _is_worth_a_card(material, term):
            continue
        english, french = Text(term.english), Text(french=term.french[:1].upper() + term.french[1:])
        ways = []
        if len(french_for[term.english.casefold()]) == 1 and _has_one_french(term):
            ways.append((Kind.TO_FRENCH, english, french))
        if len(english_for[term.french.casefold()]) == 1 and not _shows_its_english(term):
            ways.append((Kind.TO_ENGLISH, french, english))
        for kind, prompt, answer in ways:
            subject = subject_of(term.english)
            yield Card(kind, subject, key, prompt, answer=answer, attested_by=term.attested_by)


def _is_worth_a_card(material: Material, term: Term) -> bool:
    if term.uncertain or re.search(r"[,“(\[]", term.english + term.french):
        return False
    english, french = _words(term.english), _words(term.french)
    if set(french) <= set(english) or all(_looks_like(word, french) for word in english):
        return False
    if _KEYWORD_KINDS.isdisjoint(term.kinds):
        known = [material.is_everyday(word) or _looks_like(word, french) for word in english]
        # With no source, a lone word is a matter for a dictionary, and a long phrase for its words.
        is_plain = all(known) if term.attested_by else len(english) != 2 or all(known)
        return not is_plain and not _TEACHES_NOTHING.search(term.english)
    is_plain_verb = "action" in term.kinds and material.is_everyday(term.english, _VERB_SHARE)
    return bool(term.attested_by) or (_has_one_french(term) and not is_plain_verb)


def _has_one_french(term: Term) -> bool:
    """A source attests it, or the cards print it. Otherwise another could be just as right."""
    is_printed = len(term.english.split()) == 1 and not _KEYWORD_KINDS.isdisjoint(term.kinds)
    return is_printed or bool(term.attested_by)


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
            for term in material.termbase.entries
            if "ability-word" in term.kinds
            and term.english.casefold() in edition.text_of(listing).casefold()
        ]
    found: dict[str, tuple[Term, str]] = {}
    for english, kind, key in places:
        if term := material.termbase.term_for(english, kind):
            found.setdefault(subject_of(term.english), (term, key))
    return dict(found.values())


def _shows_its_english(term: Term) -> bool:
    """A faint likeness does not give the French, but it is enough to recognise the English."""
    french = _words(term.french)
    return any(_looks_like(word, french, _KINDRED_WORD) for word in _words(term.english))


def _looks_like(word: str, others: list[str], least: int = _SAME_WORD) -> bool:
    return any(ratio(word, other) >= least or word[:3] == other[:3] for other in others)


def _words(text: str) -> list[str]:
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return [word for word in re.findall(r"\w+", plain) if word not in _SMALL_WORDS]
