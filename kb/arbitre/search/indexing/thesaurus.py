"""The English that a phrase of a query may stand for, from the termbase and everyday words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from arbitre.search.analysis import Analyzer
from arbitre.search.indexing.heads import names
from arbitre.search.settings import rows_of
from arbitre.vocabulary import termbase
from arbitre.vocabulary.termbase.policy import policy_slang, policy_terms
from arbitre_corpus.glossary import senses

Link = tuple[str, str, str, float]
"""A language, a phrase in it, English that it may mean, and how surely."""

_LATER_MEANING = 0.75
_ENGLISH_SYNONYM = 0.8
_WITHOUT_ITS_SMALL_WORDS = 0.6
_ARTICLES = frozenset({"le", "la", "les", "l", "se", "s", "the"})


def thesaurus(
    analyzer: Analyzer, terms: Iterable[termbase.Term], *, for_policy: bool = False
) -> dict[str, dict[str, list[Any]]]:
    """By language and first stem: `[later stems, words, English stems, weight]`."""
    weights: dict[tuple[str, str, str], float] = defaultdict(float)
    for language, phrase, english, weight in _links(terms, for_policy):
        words, meant = analyzer.content(phrase, language), analyzer.stems(english, "en")
        # "En jeu" is all but lost once it is "jeu".
        spelt = [word.text for word in analyzer.words(phrase) if word.text not in _ARTICLES]
        if len(words) == 1 < len(spelt):
            weight *= _WITHOUT_ITS_SMALL_WORDS
        is_itself = language == "en" and len(words) == 1 and analyzer.stems(phrase, "en") == meant
        if words and meant and not is_itself:
            key = language, " ".join(words), " ".join(meant)
            weights[key] = max(weights[key], round(weight, 2))
    found: dict[str, dict[str, list[Any]]] = {"en": {}, "fr": {}}
    for (language, phrase, english), weight in sorted(weights.items()):
        first, *later = map(analyzer.language(language).stem, phrase.split())
        found[language].setdefault(first, []).append([" ".join(later), phrase, english, weight])
    return found


def _links(terms: Iterable[termbase.Term], for_policy: bool) -> Iterator[Link]:
    """Policy speaks of the game too, but the rules never use a word in policy's sense."""
    for term in (*terms, *(policy_terms() if for_policy else ())):
        yield from _of_term(term)
    # Slang names a situation, which its longest gloss describes best.
    glosses = [
        (slang.language, slang.phrase, sorted(slang.means, key=lambda m: -m.count(" ")), 1.0)
        for slang in (*termbase.slang(), *(policy_slang() if for_policy else ()))
    ]
    for language, weight in (("en", _ENGLISH_SYNONYM), ("fr", 1.0)):
        rows = rows_of(f"everyday-{language}")
        for phrases, meanings in rows + (rows_of(f"events-{language}") if for_policy else []):
            glosses += [(language, p, meanings.split("; "), weight) for p in phrases.split("; ")]
    for language, phrase, means, weight in glosses:
        for rank, english in enumerate(means):
            yield language, phrase, english, weight * (_LATER_MEANING if rank else 1)


def _of_term(term: termbase.Term) -> Iterator[Link]:
    english, french = senses(term.english), senses(term.french)
    if len(english) == 1:
        pairs = [(sense, term.english) for sense in french]
    elif len(english) == len(french):
        pairs = list(zip(french, english, strict=True))
    else:
        pairs = [(term.french, sense) for sense in english]
    pairs += [(variant, sense) for variant in term.french_variants for sense in english]
    yield from (("fr", phrase, meant, 1.0) for phrase, meant in pairs)
    for name in names(term.english) if term.kinds != ("word",) else ():
        yield "en", name, name, 1.0
        if "ability" in term.kinds and name.count(" ") == 1:
            yield "en", name.replace(" ", ""), name, 1.0
