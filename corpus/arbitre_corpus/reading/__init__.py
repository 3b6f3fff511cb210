"""A source's bytes made into documents."""

from arbitre_corpus.reading.dispatch import Reading, read_bytes, read_file

__all__ = ["Reading", "read_bytes", "read_file"]
