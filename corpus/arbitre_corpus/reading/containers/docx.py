"""The paragraphs of a Word file, those in tables included."""

import io
import zipfile

import docx

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.limits import refuse_oversize

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_IN_A_RUN = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
# Word keeps moved text at its old place too, and writes each text box twice.
_SECOND_COPIES = (f"{_W}moveFrom", "{*}Fallback")


def text_of(data: bytes, *, in_rows: bool = False) -> str:
    """One paragraph a line, or `in_rows` one row of a table, with tracked changes accepted."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            refuse_oversize(sum(part.file_size for part in archive.infolist()), " once unpacked")
        body = docx.Document(io.BytesIO(data)).element.body
        elements = list(body.iter(f"{_W}p", f"{_W}t", *_IN_A_RUN))
    except ArbitreError:
        raise
    # A broken file raises whatever zipfile, zlib, lxml or python-docx meets first.
    except Exception as error:
        raise ArbitreError(
            "it is not a sound .docx file; unpack it if it is an archive, "
            "or open it and save it as .docx or text."
        ) from error
    pieces = []
    for element in elements:
        if next(element.iterancestors(*_SECOND_COPIES), None) is not None:
            continue
        if element.tag == f"{_W}p":
            is_beside = in_rows and element.xpath("parent::w:tc/preceding-sibling::w:tc")
            pieces.append("\t" if is_beside else "\n")
        elif element.getparent().tag == f"{_W}r":
            pieces.append(_IN_A_RUN.get(element.tag) or element.text or "")
    return "".join(pieces).removeprefix("\n")
