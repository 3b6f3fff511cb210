"""The French for the rules' vocabulary, model-written except where a source attests it."""

from arbitre.termbase.table_talk import Slang, slang
from arbitre.termbase.terms import SOURCES, Term, entries, term_for

__all__ = ["SOURCES", "Slang", "Term", "entries", "slang", "term_for"]
