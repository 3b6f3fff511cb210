"""A made-up rulebook, written out in each format that the readers take."""

import html
import io
import textwrap

import docx

from arbitre_corpus.document import Document, Extent, GlossaryEntry, Heading, Rule
from arbitre_corpus.flags import checked_flags
from arbitre_corpus.reading import read_bytes

WORDS = {
    "en": ("These rules are effective as of March 5, 2031.", "Example:", "Glossary", "Credits"),
    "fr": ("Ces règles sont en vigueur au 5 mars 2031.", "Exemple :", "Glossaire", "Crédits"),
}
HEADINGS = (Heading("1", "Table"), Heading("100", "Pebbles"), Heading("101", "Lanterns"))
ENGLISH = Document(
    "2031-03-05",
    "en",
    Extent(True, (), True),
    (
        Rule("100.1", "Each player brings a bag of pebbles to the table and doesn’t show it."),
        Rule(
            "100.1a",
            "A pebble that falls off the table is lost for all of the evening. See rule 101.1.",
            ("Zoë drops a pebble, and it rolls under the stove.", "Noé drops two of them."),
        ),
        Rule("100.2", "Shiny Pebbles"),
        Rule("100.2a", "A shiny pebble counts twice.\nA wet pebble is not shiny, even in the sun."),
        Rule("101.1", "The lantern passes to the left when its holder says “enough.”"),
    ),
    HEADINGS,
    (
        GlossaryEntry("Lantern", "1. The lamp on the table.\n2. The right to speak."),
        GlossaryEntry("Pebble, Shiny Pebble", "A small stone. See rule 100.1."),
    ),
)
FRENCH = Document(
    "2031-03-05",
    "fr",
    Extent(True, (), True),
    (
        Rule("100.1", "Chaque joueur apporte un sac de cailloux à la table et ne l’ouvre pas."),
        Rule(
            "100.1a",
            "Un caillou qui tombe de la table est perdu pour toute la soirée. Cf. règle 101.1.",
            ("Zoé lâche un caillou, qui roule sous le poêle.", "Noé en lâche deux à la fois."),
        ),
        Rule("100.2", "Cailloux brillants"),
        Rule("100.2a", "Un caillou brillant compte double.\nUn caillou mouillé ne brille pas."),
        Rule("101.1", "La lanterne passe à gauche quand le joueur dit « assez »."),
    ),
    HEADINGS,
    (
        GlossaryEntry("Caillou", "Une petite pierre. Voir les règles 100.1 et 100.2."),
        GlossaryEntry("Éclat", "1. La lumière de la lanterne.\n2. Un morceau de caillou."),
    ),
)


def read(source, **flags):
    """The one document in this text or these bytes."""
    (document,) = read_all(source, **flags)
    return document


def read_all(source, **flags):
    data = source.encode() if isinstance(source, str) else source
    return read_bytes(data, "sample", checked_flags(**flags)).documents


def blocks(book):
    """The book as groups of paragraphs, which a blank line would part."""
    dated, example, glossary, credits = WORDS[book.language]
    found = [["Pebbles"], [dated]]
    titles = {heading.number: heading.title for heading in book.headings}
    for rule in book.rules:
        above = (rule.number[0], rule.number[:3])
        found += ([f"{number}. {titles.pop(number)}"] for number in above if number in titles)
        dot = "." if rule.number[-1].isdigit() else ""
        paragraphs = f"{rule.number}{dot} {rule.text}".split("\n")
        found.append(paragraphs + [f"{example} {each}" for each in rule.examples])
    found.append([glossary])
    found += ([entry.term, *entry.definition.split("\n")] for entry in book.glossary)
    return [*found, [credits], ["Written by nobody in particular."]]


def wrapped(paragraph, width, **options):
    return textwrap.wrap(paragraph, width, break_on_hyphens=False, **options)


def as_text(book, width=10_000, line_end="\n", gap="\n\n", hang=""):
    return gap.join(
        "\n".join(line_end.join(wrapped(each, width, subsequent_indent=hang)) for each in block)
        for block in blocks(book)
    )


def as_html(book, rule="<p>{} {}</p>", around="{}"):
    pieces = []
    for paragraph in (html.escape(each) for block in blocks(book) for each in block):
        number, _, rest = paragraph.partition(" ")
        numbered = number[:3].isdigit() and len(number) > 4
        pieces.append(rule.format(number, rest) if numbered else f"<p>{paragraph}</p>")
    return f"<!DOCTYPE html><html><body>{around.format(''.join(pieces))}</body></html>"


def as_docx(book):
    document = docx.Document()
    for paragraph in (each for block in blocks(book) for each in block):
        document.add_paragraph(paragraph)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def as_rtf(book):
    body = "\\par\n".join(each for block in blocks(book) for each in block)
    return b"{\\rtf1\\ansi\\ansicpg1252 " + body.encode("cp1252") + b"}"


def as_pdf(book, width=70, lines_a_page=12):
    """With space after each paragraph, a running head and page numbers."""
    lines = [
        (line, 20 if index == len(cut) - 1 else 12)
        for block in blocks(book)
        for cut in (wrapped(paragraph, width) for paragraph in block)
        for index, line in enumerate(cut)
    ]
    pages = []
    for start in range(0, len(lines), lines_a_page):
        page, height = [("Pebble Society", 800)], 760
        for line, drop in lines[start : start + lines_a_page]:
            page.append((line, height))
            height -= drop
        pages.append([*page, (f"Page {len(pages) + 1}", 30)])
    return pdf_of(pages)


def pdf_of(pages, trailer=b""):
    """A PDF whose pages hold these lines at these heights."""
    kids = b" ".join(b"%d 0 R" % (4 + 2 * index) for index in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[%s]/Count %d>>" % (kids, len(pages)),
        b"<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        stream = b"\n".join(
            b"BT/F 8 Tf 40 %d Td<%s>Tj ET" % (height, line.encode("cp1252").hex().encode())
            for line, height in page
        )
        objects += (
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
            b"/Contents %d 0 R>>" % (len(objects) + 2),
            b"<</Length %d>>\nstream\n%s\nendstream" % (len(stream), stream),
        )
    data, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, start=1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    end = b"trailer\n<</Size %d/Root 1 0 R%s>>\nstartxref\n%d\n%%%%EOF"
    return data + table + end % (len(objects) + 1, trailer, len(data))
