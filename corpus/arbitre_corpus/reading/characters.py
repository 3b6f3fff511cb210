"""A source's characters brought to one plain form, whatever saved or mangled them."""

import re
import unicodedata

_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")
_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a\x00"
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_REPLACEMENTS = {
    **dict.fromkeys(_LINE_ENDS, "\n"),
    **dict.fromkeys(_SPACES, " "),
    **dict.fromkeys(_INVISIBLE, ""),
    **_LIGATURES,
    "\t": "    ",
    "&rarr;": "→",
}

# Mac Roman punctuation that was once decoded as Latin-1, as in the edition of April 1999.
_MAC_SIGN = re.compile(r"Õ(?<=[a-z]Õ)[st]\b")
_MAC_PUNCTUATION = str.maketrans("ÒÓÔÕÐÑª¨", "“”‘’–—™®")

# Each pattern opens with its mark, so that the search for it is quick.
_QUESTION_MARK = re.compile(r"\?(?<=[^\W_]\?)(?=(?:s|t|re|ve|ll|d)\b)")
_ELISION = re.compile(r"\?(?:(?<=\b[cdjlmnst]\?)|(?<=qu\?))(?=[aeiouyhàâéèêîôœ])", re.IGNORECASE)
_OPENING_QUOTE = re.compile(r"‘(?<=\w‘)(?=\w)")
_EMPHASIS = re.compile(r"_(?<![\w/=]_)_?([^\W_][^_]{0,80}?)(?<! )__?(?=TM|\W|$)")
_BOLD = re.compile(r"\*\*(?=\w)([^*\n]{1,80})\*\*")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_MENDING = (
    ("?", _QUESTION_MARK, "’"),
    ("?", _ELISION, "’"),
    ("‘", _OPENING_QUOTE, "’"),
    ("_", _EMPHASIS, r"\1"),
    ("*", _BOLD, r"\1"),
    ("\x1b", _TERMINAL_COLOUR, ""),
)


def plain(text: str) -> str:
    """The text with line feeds, plain spaces, composed accents and real apostrophes."""
    for odd, usual in _REPLACEMENTS.items():
        if odd[0] in text:
            text = text.replace(odd, usual)
    text = unicodedata.normalize("NFC", text)
    if "Õ" in text and _MAC_SIGN.search(text):
        text = text.translate(_MAC_PUNCTUATION)
    for mark, pattern, mended in _MENDING:
        # Looking for one character is far quicker than a pattern's search.
        if mark in text:
            text = pattern.sub(mended, text)
    return text
