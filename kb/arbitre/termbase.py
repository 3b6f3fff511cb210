"""The public names of the termbase, which lives in `vocabulary/termbase/`."""

from arbitre.vocabulary.termbase import Slang, Term, entries, slang, term_for

__all__ = ["Slang", "Term", "entries", "slang", "term_for"]
