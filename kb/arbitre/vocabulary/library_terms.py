"""The termbase as one library has it, with that library's corrections."""

from functools import lru_cache

from arbitre.graph import RuleGraph
from arbitre.vocabulary.termbase.terms import Term, Termbase, entries, term_key
from arbitre_corpus.corrections import CorrectedTerm


@lru_cache(maxsize=4)
def termbase_of(graph: RuleGraph) -> Termbase:
    """A correction of a term that the termbase lacks adds it."""
    terms = list(entries())
    for own in graph.corrections.terms:
        places = [place for place, term in enumerate(terms) if _concerns(own, term)]
        for place in places:
            was = terms[place]
            # People go on searching for the word that they knew.
            variants = (*was.french_variants, *{was.french} - {own.french})
            terms[place] = Term(was.english, own.french, variants, was.kinds, (own.by,), False)
        if not places:
            terms.append(
                Term(own.english, own.french, (), (own.kind or "glossary",), (own.by,), False)
            )
    return Termbase(terms)


def _concerns(own: CorrectedTerm, term: Term) -> bool:
    return term_key(term.english) == term_key(own.english) and own.kind in ("", *term.kinds)
