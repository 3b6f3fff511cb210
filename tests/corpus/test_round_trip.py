"""A generated rulebook reads back the same from each format and wrapping."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from arbitre_corpus.document import Document, Extent, GlossaryEntry, Heading, Rule
from tests.corpus.rulebooks import as_docx, as_html, as_pdf, as_rtf, as_text, read

pytestmark = pytest.mark.slow

VOCABULARY = {
    "en": "the pebble of each player isn’t in a bag that weighs 100 grams and +1/+1 {T} <b> &",
    "fr": "le caillou du joueur n’est pas dans un sac qui pèse 100 grammes et +1/+1 {T} <b> œuf",
}
OPENINGS = {"en": "The player", "fr": "Le joueur"}
CITATIONS = {"en": "See rule {}.", "fr": "Cf. règle {}."}


@st.composite
def rulebooks(draw, braces=True):
    language = draw(st.sampled_from(["en", "fr"]))
    words = [word for word in VOCABULARY[language].split() if braces or "{" not in word]
    sentence = st.lists(st.sampled_from(words), min_size=3, max_size=25).map(
        lambda chosen: f"{OPENINGS[language]} {' '.join(chosen)}."
    )
    # Wrapping brings these numbers to the start of a line, where they look like new rules.
    citation = st.sampled_from(["100.2", "100.1a", "101.1", "101"]).map(CITATIONS[language].format)
    paragraph = st.tuples(sentence, st.lists(sentence | citation, max_size=3)).map(
        lambda parts: " ".join([parts[0], *parts[1]])
    )
    rules = [Rule("100.1", " ".join([f"{OPENINGS[language]} {' '.join(words * 8)}."] * 2))]
    sections = ["100", "101"]
    for section in sections:
        for number in range(2 if section == "100" else 1, draw(st.integers(2, 3)) + 1):
            for letter in ["", *"ab"[: draw(st.integers(0, 2))]]:
                examples = tuple(draw(st.lists(paragraph, max_size=4)))
                rules.append(Rule(f"{section}.{number}{letter}", draw(paragraph), examples))
    headings = tuple(Heading(number, f"Title {number}") for number in ["1", *sections])
    glossary = tuple(GlossaryEntry(term, draw(paragraph)) for term in ("Bag", "Pebble, Stone", "X"))
    return Document(
        "2031-03-05", language, Extent(True, (), True), tuple(rules), headings, glossary
    )


@given(
    rulebooks(),
    st.integers(50, 110) | st.just(10_000),
    st.sampled_from(["\n", " \n"]),
    st.sampled_from(["\n\n", "\n\n\n"]),
    st.sampled_from(["", "    "]),
)
def test_text_at_any_width(book, width, line_end, gap, hang):
    assert read(as_text(book, width, line_end, gap, hang)) == book


@pytest.mark.parametrize(
    "markup",
    [
        "<p>{} {}</p>",
        "<h4>{}</h4><div><p>{}</p></div>",
        "<table><tr><td>{}</td><td>{}</td></tr></table>",
        "<ul><li><b>{}</b>{}</li></ul>",
        '<dl><dt><a href="#here">{}</a></dt><dd>{}</dd></dl>',
        "{} {}<br>",
    ],
)
@settings(max_examples=8)
@given(rulebooks())
def test_html_in_any_markup(markup, book):
    assert read(as_html(book, markup)) == book


@settings(max_examples=10)
@given(rulebooks())
def test_docx(book):
    assert read(as_docx(book)) == book


@settings(max_examples=15)
@given(rulebooks(braces=False))
def test_rtf(book):
    assert read(as_rtf(book)) == book


@settings(max_examples=30, phases=[Phase.generate])
@given(rulebooks(), st.integers(60, 100), st.integers(9, 15))
def test_pdf_with_running_heads(book, width, lines_a_page):
    assert read(as_pdf(book, width, lines_a_page)) == book
