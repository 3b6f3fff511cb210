"""Folding away the differences that typesetting and encodings make to a text."""

import re
import unicodedata

_TRADEMARKS = re.compile(r"[®™]|\((?:[rR]|[tT][mM])\)")
_DASHES = re.compile("[‐‑‒–—―−]")
# It opens with the dash and looks behind afterwards, which lets the search skip ahead quickly.
_NO_MINUS = re.compile(r"-(?:(?<=\w-)-*|-*(?![0-9X]))")
# Some official files print "?" for every quote and dash, so none of the three can count.
_MARKS = re.compile(r"""["'‘’‚“”„«»`?_\u00ad\u200b\ufeff]""")


def fold(text: str) -> str:
    """The text without spaces, quotes, dashes, emphasis or trademark signs. A minus sign stays."""
    plain = _DASHES.sub("-", unicodedata.normalize("NFKC", _TRADEMARKS.sub("", text)))
    return _MARKS.sub("", "".join(_NO_MINUS.sub("", plain).split()))
