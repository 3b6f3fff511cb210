"""The French for the rules' vocabulary, model-written except where a source attests it."""

from arbitre.vocabulary.termbase.table_talk import Slang, slang
from arbitre.vocabulary.termbase.terms import Term, entries, term_for

__all__ = ["Slang", "Term", "entries", "slang", "term_for"]
