"""Folding away the differences that typesetting and encodings make to a text."""

import re
import unicodedata

_TRADEMARKS = re.compile(r"[®™]|\((?:r|tm)\)", re.IGNORECASE)
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
# Some official files print "?" for every quote and dash, so none of the three can count.
_MARKS = re.compile(r"""[\s"'‘’‚“”„«»`?_\u00ad\u200b\ufeff]+|(?<=\w)-+|-+(?![0-9X])""")


def fold(text: str) -> str:
    """The text without spaces, quotes, dashes, emphasis or trademark signs. A minus sign stays."""
    plain = unicodedata.normalize("NFKC", _TRADEMARKS.sub("", text)).translate(_DASHES)
    return _MARKS.sub("", plain)
