"""A user's library on disk: originals byte for byte, a manifest and a disposable cache."""

from arbitre_corpus.library.folder import Library

__all__ = ["Library"]
