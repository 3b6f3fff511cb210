"""The French for the rules' vocabulary, model-written except where a source attests it."""

from arbitre.termbase.table_talk import Slang, slang
from arbitre.termbase.terms import Term, entries, term_for

__all__ = ["Slang", "Term", "entries", "slang", "term_for"]
