"""A source's characters brought to one plain form, whatever saved or mangled them."""

import html
import re
import unicodedata

from arbitre_corpus.limits import MAX_LINES, refuse_past

_ENDS = "\n\r\v\f\x1c\x1d\x85\u2028\u2029"
_REPLACEMENTS = {
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a\x1f\x00", ""),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄ"},
    # Windows punctuation that was once decoded as Latin-1.
    **{
        chr(code): bytes([code]).decode("cp1252") for code in (0x8C, 0x99, 0x9C, *range(0x91, 0x98))
    },
    "\t": "    ",
}
# Half of a surrogate pair could be neither printed nor stored.
_ODD = re.compile(f"[{''.join(_REPLACEMENTS)}\ud800-\udfff]")
_ENTITY = re.compile(r"&(?!amp;|[lg]t;)(?:[a-zA-Z]{2,8}|#[0-9]{2,5}|#x[0-9a-fA-F]{2,4});")

# Mac Roman punctuation that was once decoded as Latin-1, as in the edition of April 1999.
_MAC_SIGN = re.compile(r"Õ(?<=[a-z]Õ)[st]\b")
_MAC_PUNCTUATION = str.maketrans("ÒÓÔÕÐÑª¨", "“”‘’–—™®")

# Each pattern opens with its mark, so that the search for it is quick.
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_EMPHASIS = re.compile(r"_(?<![\w/=]_)_?(\*{0,2}[^\W_][^_]{0,80}?)(?<! )__?(?=TM|\W|$)")
_STARRED = re.compile(r"\*(?<![\w*/+\\]\*)(\*{0,2})(?=\w)([^*\n]{2,2000})(?<![ /+])\1\*(?![*/])")
# Emphasis that runs to a paragraph's end, around another or around a `*` of the rules' own.
_STARRED_ROW = re.compile(
    r"^([ >-]{0,8})(\*{1,3})((?:\*\*)?\w[^*:]{0,12}:(?:\*\*)? .+[^ *])\2(?= *$)"
)
_STARRED_REST = re.compile(r"^([^:]{1,24}:\** )(\*{1,2})(\w.+[^ *])\2(?= *$)")
_UNDERLINED_ROW = re.compile(r"^([ >-]{0,8})_(?=\*\*|[^\W_])(.+\W)_(?= *$)")
_QUESTION_MARK = re.compile(r"\?(?<=[^\W_]\?)(?=(?:s|t|re|ve|ll|d)\b)")
_ELISION = re.compile(r"\?(?:(?<=\b[cdjlmnst]\?)|(?<=qu\?))(?=[aeiouyhàâéèêîôœ])", re.IGNORECASE)
_OPENING_QUOTE = re.compile(r"‘(?<=\w‘)(?=\w)")

Mending = tuple[tuple[str, re.Pattern[str], str], ...]
_ACROSS_ROWS: Mending = (
    ("\x1b", _TERMINAL_COLOUR, ""),
    ("_", _EMPHASIS, r"\1"),
    # Word's non-breaking hyphen, which Python takes for the end of a line.
    ("\x1e", re.compile("\x1e"), "-"),
)
_IN_A_ROW: Mending = (
    ("_", _UNDERLINED_ROW, r"\1\2"),
    ("*", _STARRED_REST, r"\1\3"),
    ("*", _STARRED_ROW, r"\1\3"),
    # Twice, for one emphasis inside another.
    ("*", _STARRED, r"\2"),
    ("*", _STARRED, r"\2"),
    ("?", _QUESTION_MARK, "’"),
    ("?", _ELISION, "’"),
    ("‘", _OPENING_QUOTE, "’"),
)


def rows_of(text: str) -> list[str]:
    """The lines of a text, after the mending that has to see more than one of them."""
    refuse_past(MAX_LINES, max(text.count(end) if end in text else 0 for end in _ENDS), "lines")
    if "Õ" in text and _MAC_SIGN.search(text):
        text = text.translate(_MAC_PUNCTUATION)
    text = _mended(text, _ACROSS_ROWS)
    if "\r\r\n" in text[:10_000]:
        # Windows line ends that were converted a second time.
        text = text.replace("\r\r\n", "\n")
    return text.splitlines()


def plain(row: str) -> str:
    """One line with plain spaces, composed accents and real apostrophes."""
    if "&" in row:
        row = _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\n", " "), row)
    row = _ODD.sub(lambda odd: _REPLACEMENTS.get(odd[0], "\ufffd"), row)
    return _mended(unicodedata.normalize("NFC", row), _IN_A_ROW)


def _mended(text: str, mending: Mending) -> str:
    for mark, pattern, mended in mending:
        # Looking for one character is far quicker than a pattern's search.
        if mark in text:
            text = pattern.sub(mended, text)
    return text
