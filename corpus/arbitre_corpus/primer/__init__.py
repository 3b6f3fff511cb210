"""The project's own plain-language account of the rules: unofficial and model-written."""

from arbitre_corpus.primer.content import Note, notes
from arbitre_corpus.primer.documents import Primer

__all__ = ["Note", "Primer", "notes"]
