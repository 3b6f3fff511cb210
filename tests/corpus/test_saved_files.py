"""Files as people save them read like clean ones, and the rest are refused with the cause."""

import csv
import gzip
import io
import re
import unicodedata
import zipfile
from copy import deepcopy
from email.message import EmailMessage

import docx
import pytest

from arbitre_corpus import limits
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.reading import read_file
from tests.corpus.rulebooks import (
    ENGLISH,
    FRENCH,
    as_docx,
    as_html,
    as_pdf,
    as_rtf,
    as_text,
    blocks,
    pdf_of,
    read,
)

NUMBER = r"(?m)^([0-9]{3}\.[0-9][a-z]?)\.? (?=[A-Z][a-z]* [a-z]|Shiny|Cailloux)"
SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bare cr": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "utf-16": lambda text: text.encode("utf-16"),
    "big-endian utf-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "indented": lambda text: "\t" + text.replace("\n", "\n\t"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "title above": lambda text: f"My notes, saved 12/03/2032\n=====\n{text}",
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "narrow spaces": lambda text: text.replace(" :", "\u202f:").replace(" »", "\u2009»"),
    "no space before a colon": lambda text: text.replace(" :", ":"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "terminal colours": lambda text: text.replace("100.1a", "\x1b[32m100.1a\x1b[0m"),
    "markdown": lambda text: text.replace("100.1a", "- **100.1a**").replace("101. ", "## 101. "),
    "markdown titles": lambda text: re.sub("(?m)^(?=Gloss|Cr.dits)", "## ", text),
    "markdown escapes": lambda text: re.sub(r"(?<=[0-9])\. ", r"\\. ", text),
    "markdown links": lambda text: re.sub(r"(?<=le )101\.1", "[101.1](#r101-1)", text),
    "markdown italics": lambda text: re.sub("Ex.mple ?:", r"***\g<0>***", text),
    "markdown anchors": lambda text: re.sub(NUMBER, r'- <a id="r\1"></a>**\1** ', text),
    "a hard space in anchors": lambda text: re.sub(NUMBER, '<a\u00a0id="r"></a>\\1 ', text),
    "named anchors": lambda text: re.sub(NUMBER, r"<a name='\1'>\1</a> ", text),
    "anchors on their own line": lambda text: re.sub(NUMBER, r'<a id="\1"/>\n\1 ', text),
    "pandoc anchors": lambda text: re.sub(NUMBER, r"[]{#r\1}\1 ", text),
    "heading anchors": lambda text: text.replace("101. Lanterns", "## 101. Lanterns {#lanterns}"),
    "numbers as links": lambda text: re.sub(NUMBER, r"[**\1**](#\1) ", text),
    "numbers as code": lambda text: re.sub(NUMBER, r"`\1` ", text),
    "numbers in bold tags": lambda text: re.sub(NUMBER, r"<b>\1</b> ", text),
    "quoted in a mail": lambda text: re.sub("(?m)^", "> ", text),
    "saved mail": lambda text: as_message(text, "plain"),
    "entities": lambda text: text.encode("ascii", "xmlcharrefreplace"),
    "once taken for latin-1": lambda text: text.encode("cp1252").decode("latin-1"),
    "optional hyphens of word": lambda text: text.replace("ble", "\x1fble"),
    "page numbers": lambda text: text.replace("\n100.2a", "\nPage 1 sur 2\n100.2a"),
    "pasted into a page": lambda text: f"<div style='white-space: pre-wrap'>{text}</div>",
    "rich text in utf-8": lambda text: "{\\rtf1\\ansi " + text.replace("\n", "\\par ") + "}",
}
BOOKS = pytest.mark.parametrize("book", [ENGLISH, FRENCH], ids=["en", "fr"])
LOCK = b"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%s>/U<%s>>>" % ((b"ab" * 32,) * 2)


def as_message(body, kind):
    message = EmailMessage()
    message["From"] = "Saved by a browser"
    message.set_content(body, subtype=kind, cte="quoted-printable")
    message.add_attachment(b"\0", "image", "png")
    return bytes(message)


@BOOKS
@pytest.mark.parametrize("width", [60, 10_000])
@pytest.mark.parametrize("saving", SAVINGS)
def test_a_saved_text_reads_like_the_clean_one(book, width, saving):
    assert read(SAVINGS[saving](as_text(book, width))) == book


@BOOKS
@pytest.mark.parametrize("write", [as_docx, as_html, as_pdf, as_rtf])
def test_the_content_tells_the_format_whatever_the_extension(book, write, tmp_path):
    written = write(book)
    path = tmp_path / "RULES.TXT"
    path.write_bytes(written.encode() if isinstance(written, str) else written)
    assert read_file(path) == (book,)


def test_a_page_saved_as_one_file():
    assert read(as_message(as_html(FRENCH), "html")) == FRENCH


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_spreadsheet_of_numbers_and_texts(delimiter):
    rows = (re.split(r"(?<=^1...[12][.a]) ", each) for block in blocks(FRENCH) for each in block)
    csv.writer(table := io.StringIO(), delimiter=delimiter).writerows(rows)
    assert read(table.getvalue()) == FRENCH


def test_rich_text_with_a_link_or_in_utf_16():
    link = rb'{\field{\*\fldinst{HYPERLINK "https://example.org/"}}{\fldrslt 101.1}}'
    assert read(as_rtf(ENGLISH).replace(b"rule 101.1", b"rule " + link)) == ENGLISH
    assert read(as_rtf(FRENCH).decode("cp1252").encode("utf-16")) == FRENCH


def test_text_that_word_tracks_as_moved_is_read_once():
    document = docx.Document()
    stays, moved = (document.add_paragraph(text)._p for text in ("100.1. It stays.", "It moved."))
    stays.append(docx.oxml.OxmlElement("w:moveFrom"))
    stays[-1].append(deepcopy(moved[0]))
    document.save(saved := io.BytesIO())
    assert read(saved.getvalue()).rules[0].text == "It stays.\nIt moved."


@pytest.mark.parametrize(
    "page_end", ["\n\f", "\n\n7\n\n\f", "\n\f- 8 -\n\n", "\n\nPage 7 of 9\n\n"]
)
def test_a_page_may_end_inside_a_sentence(page_end):
    text = as_text(ENGLISH, 60)
    assert read(text.replace("all of\nthe", f"all of{page_end}the")) == ENGLISH
    assert "all of\nthe" in text


@pytest.mark.parametrize(
    ("data", "flags"),
    [
        (as_text(FRENCH).encode("ascii", "replace"), {"edition": FRENCH.edition}),
        (as_text(FRENCH).encode(), {"encoding": "latin-1"}),
        (as_text(ENGLISH).replace("ë", "\ufffd"), {}),
    ],
    ids=["saved as ascii", "wrong encoding named", "replaced"],
)
def test_lost_characters_are_reported(data, flags):
    assert "lost-characters" in [found.code for found in read(data, **flags).diagnostics]


def test_a_paste_speaks_for_its_own_rules_alone():
    paste = read("807.1. One pebble.\n807.2. Two pebbles.\n807.2a Three pebbles.")
    assert [rule.number for rule in paste.rules] == ["807.1", "807.2", "807.2a"]
    assert (paste.edition, paste.extent.covers("807.2"), paste.extent.covers("807.3")) == (
        "",
        True,
        False,
    )


def test_a_rulebook_cut_inside_its_rules_is_not_whole():
    text = "Contents\n100. Pebbles\n101. Lanterns\n102. Stoves\nGlossary\n" + as_text(ENGLISH)
    cut = read(text[: text.index("to the left")])
    assert cut.extent.numbers == ("100", "101.1")
    assert [found.code for found in cut.diagnostics] == ["cut-off"]


def test_a_code_page_is_refused_until_it_is_named():
    text = "Le dé est lancé, puis posé à côté."
    data = f"100.1. {text}".encode("mac-roman")
    with pytest.raises(ArbitreError, match="--encoding"):
        read(data)
    assert read(data, encoding="mac-roman").rules[0].text == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"Shopping list: eggs, 100 grams of flour.", "no numbered rule.*--format prose"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), r"old \.doc.*save it as"),
        (b"bplist00\xd1\x01", "Safari web archive"),
        (gzip.compress(b"100.1. One."), "gzip"),
        (b"MIME-Version: 1.0\nContent-Type: image/png\n\n", "without text"),
        (rb"{\rtf1\ansi 100.1. " + rb"d\'c3\'a9 " * 3 + b"}", "garbled"),
        (b"PK\x03\x04 broken", r"not a sound \.docx"),
        (as_docx(ENGLISH)[:-900], r"not a sound \.docx"),
        (b"%PDF-1.4 broken", "damaged PDF"),
        (pdf_of([[]]), "scanned.*OCR"),
        (pdf_of([[("100.1. Secret.", 700)]], LOCK), "encrypted.*password"),
        (pdf_of([[]] * 2001), "2,000 pages"),
        (as_text(ENGLISH).encode("utf-16-le"), "encoding is damaged"),
        (as_text(FRENCH).encode() + b"\xc3", "encoding is damaged"),
        (("100.1. " + "Cada jogador traz uma pedra para casa. " * 9).encode(), "--language"),
        (b"\n" * 500_001, "500,000 lines"),
        (b"<p>" * 500_001, "500,000 tags"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(data, cause):
    with pytest.raises(ArbitreError, match=f"^sample: .*{cause}"):
        read(data)


@pytest.mark.parametrize(
    "flag",
    [{"language": "../x"}, {"edition": "2011-02-30"}, {"format": "odt"}, {"encoding": "hex"}],
)
def test_a_wrong_flag_is_refused(flag):
    with pytest.raises(ArbitreError, match="names no"):
        read(as_text(ENGLISH), **flag)


def test_flags_override_the_content_and_say_so():
    document = read(as_text(ENGLISH), language="FR", edition="isd")
    assert (document.language, document.edition) == ("fr", "2011-09-30")
    assert [found.code for found in document.diagnostics] == ["edition-overridden"]


def test_a_file_past_the_limit_is_refused_packed_or_not(tmp_path):
    path = tmp_path / "large.txt"
    with path.open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(ArbitreError, match=r"50 MB\."):
        read_file(path)
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(path, "word/document.xml")
    with pytest.raises(ArbitreError, match="50 MB once unpacked"):
        read(packed.getvalue())


def test_a_line_of_a_megabyte_is_one_rule():
    text = "The _pebble of rule 100.1 is: lost? " * 30_000
    assert [rule.text for rule in read(f"100.1. {text}").rules] == [text.strip()]


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["100.1. Le sac est un porte-", "cailloux."], "Le sac est un porte-cailloux."),
        (["100.1. Un caillou, puis un autre cail-", "lou."], "Un caillou, puis un autre caillou."),
    ],
)
def test_a_pdf_keeps_only_the_hyphens_that_belong_to_a_word(lines, text):
    assert read(pdf_of([list(zip(lines, (700, 690), strict=True))])).rules[0].text == text
