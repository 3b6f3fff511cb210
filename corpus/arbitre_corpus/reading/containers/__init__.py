"""A file's bytes as text, one paragraph or printed line a line, whatever holds them."""

import re
from typing import NamedTuple

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import GETTEXT
from arbitre_corpus.reading.containers.decoding import decode, refuse_garbled

_REFUSED = {
    b"\xd0\xcf\x11\xe0": "it is an old .doc file or a Word file with a password; "
    "open it and save it as .docx or text, without a password.",
    b"bplist00": "it is a Safari web archive; open it and save it as page source or as a PDF.",
    b"\x1f\x8b": "it is compressed with gzip; unpack it first.",
    b"\xde\x12\x04\x95": "it is a compiled .mo file; add the .po file that it was made from.",
}
_SIGNATURES = {
    "docx": re.compile(rb"PK\x03\x04"),
    "pdf": re.compile(rb"\W{0,64}%PDF-"),
}
_MESSAGE = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*+)*?(?i:MIME-Version):")
_GETTEXT_ENTRY = re.compile(r'(?:^|[\r\n])[ \t]{0,8}msgid +"')
_MARKUP = re.compile(
    r"<(?:!doctype html|html|head|body|meta|main|article|section|div|table"
    r"|[oud]l|li|p|br|pre|h[1-6])(?:\s[^<>]{0,500})?/?>",
    re.IGNORECASE,
)


class Extracted(NamedTuple):
    """What a file holds."""

    text: str
    container: str
    source: str = ""
    """The file decoded, with its markup, unless it is a PDF or a Word file."""


def extract(data: bytes, container: str, encoding: str) -> Extracted:
    """The text and the kind of container, which the content tells unless `container` is given."""
    for signature, refusal in _REFUSED.items():
        if data.startswith(signature):
            raise ArbitreError(refusal)
    container = container or next((k for k, sign in _SIGNATURES.items() if sign.match(data)), "")
    # Each format's library takes long to load, so only the one needed is.
    if container == "docx":
        from arbitre_corpus.reading.containers import docx

        return Extracted(docx.text_of(data), container)
    if container == "pdf":
        from arbitre_corpus.reading.containers import pdf

        return Extracted(pdf.text_of(data), container)
    if _MESSAGE.match(data[:20_000]):
        from arbitre_corpus.reading.containers.mime import body_of

        data = body_of(data)
    source = decode(data, encoding)
    container = container or _kind_of(source)
    if container == GETTEXT:
        return Extracted(source, container)
    text = _text_of(container, source)
    if not encoding:
        refuse_garbled(text)
    return Extracted(text, container, source)


def _text_of(container: str, source: str) -> str:
    if container == "html":
        from arbitre_corpus.reading.containers import html

        return html.text_of(source)
    if container == "rtf":
        from arbitre_corpus.reading.containers import rtf

        return rtf.text_of(source)
    from arbitre_corpus.reading.containers import text

    return text.text_of(source)


def _kind_of(text: str) -> str:
    """A text that only mentions a tag is not a page: a page opens with one, or is full of them."""
    opening = text[:100_000].lstrip("\ufeff \t\r\n")
    if opening.startswith("{\\rtf"):
        return "rtf"
    if "msgid" in opening and _GETTEXT_ENTRY.search(opening):
        return GETTEXT
    tags = len(_MARKUP.findall(opening)) if "<" in opening else 0
    # MTG Familiar puts a date above the page.
    is_page = (tags > 0 and opening.lstrip("0123456789-\r\n")[:1] == "<") or (
        tags > 5 and "</" in opening and tags * 4 > opening.count("\n")
    )
    return "html" if is_page else "text"
