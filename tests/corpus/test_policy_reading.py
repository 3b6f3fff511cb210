"""Tournament documents read alike, however they were saved."""

import html
import io
import re
import textwrap

import docx
import pytest

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.sections import Kind, parts_of, penalty_of
from tests.corpus.rulebooks import ENGLISH, as_text, pdf_of, read
from tests.pocket_policy import FRENCH_IPG_2030, FRENCH_JAR_2030, IPG_2030, MTR_2030, POLICY

HEADING = re.compile(r"[0-9]\.[0-9]|[0-9]\. (?!Heats|Oars)|Appendix|Annexe")
MENU = "<ul><li>Infraction Procedure Guide<li>Judging at Regular REL<li>Tournament Rules</ul>"


def as_page(text):
    def block(line):
        if HEADING.match(line):
            return f"<h2>{line.replace(chr(9), ' ')}</h2>"
        if "\t" in line:
            return f"<table><tr><td>{line.replace(chr(9), '</td><td>')}</td></tr></table>"
        return f"<ul><li>{line[2:]}</li></ul>" if line.startswith("•") else f"<p>{line}</p>"

    body = "\n".join(map(block, html.escape(text).splitlines()))
    return f"<html><body><nav>{MENU}</nav><main>{body}</main><footer>Log in</footer></html>"


def as_word_file(text):
    document, saved = docx.Document(), io.BytesIO()
    for line in text.splitlines():
        if "\t" in line and not HEADING.match(line):
            cells = document.add_table(1, 2).rows[0].cells
            cells[0].text, cells[1].text = line.split("\t")
        else:
            document.add_paragraph(line)
    document.save(saved)
    return saved.getvalue()


def as_wrapped(text):
    return "\n\n".join(textwrap.fill(line.replace("\t", "    "), 64) for line in text.splitlines())


def as_printed(text):
    pages, height = [[]], 760
    for paragraph in as_wrapped(text).split("\n\n"):
        for line in paragraph.splitlines():
            if height < 600:
                pages, height = [*pages, []], 760
            pages[-1].append((line, height))
            height -= 10
        height -= 8
    return pdf_of([[("Pebble Society", 800), *p, (str(n), 30)] for n, p in enumerate(pages, 1)])


def with_contents(text):
    title, date, *lines = text.splitlines()
    listed = [line.split("\t")[0] for line in lines if HEADING.match(line)]
    return "\n".join([title, date, *listed, *lines])


@pytest.mark.parametrize("name", POLICY)
@pytest.mark.parametrize("save", [as_page, as_word_file, as_wrapped, as_printed, with_contents])
def test_every_way_of_saving_reads_as_the_plain_text(name, save):
    plain, saved = read(POLICY[name]), read(save(POLICY[name]))
    assert (saved.book, saved.edition, saved.language) == (
        plain.book,
        plain.edition,
        plain.language,
    )
    assert saved.rules == plain.rules
    assert saved.diagnostics == plain.diagnostics == ()
    assert saved.extent.whole


@pytest.mark.parametrize(
    ("text", "penalties"),
    [(IPG_2030, ["Warning", "Game Loss"]), (FRENCH_IPG_2030, ["Avertissement", "Perte de partie"])],
)
def test_an_infraction_has_its_penalty_and_parts(text, penalties):
    document = read(text)
    numbers = ["Introduction", "1", "1.1", "2", "2.1", "2.2", "Appendix A"]
    assert [section.key for section in document.rules] == [f"IPG {n}" for n in numbers]
    assert list(filter(None, map(penalty_of, document.rules))) == penalties
    assert {kind: len(part) for kind, part in parts_of(document.rules[4]).items()} == {
        Kind.DEFINITION: 1, Kind.EXAMPLES: 2, Kind.PHILOSOPHY: 1, Kind.REMEDY: 1, Kind.UPGRADE: 1,
    }  # fmt: skip
    assert document.rules[-1].kinds == "Trrr"


def test_a_numbered_list_opens_no_chapter():
    assert [(s.key, s.kinds) for s in read(MTR_2030).rules] == [
        ("MTR 1", "T"), ("MTR 1.1", "Tppii"), ("MTR 1.2", "Tpii"), ("MTR Appendix A", "Trrr"),
    ]  # fmt: skip


def test_the_jar_is_numbered_in_order_whatever_its_french_headings():
    keys = [f"JAR {n}" for n in ("Introduction", "1", "1.1", "1.2", "2", "3")]
    for text in (POLICY["jar-2030"], FRENCH_JAR_2030):
        assert [section.key for section in read(text).rules] == keys


def test_a_file_cut_short_is_not_whole_and_says_what_it_lacks():
    document = read(with_contents(IPG_2030).partition("Late Launch\tGame")[0].rpartition("\n")[0])
    assert not document.extent.whole
    assert [note.message[-16:] for note in document.diagnostics] == ["2.2, Appendix A."]


def test_a_missing_or_contradicted_penalty_is_reported():
    missing = read(IPG_2030.replace("— Lost Oar\tWarning", "— Lost Oar"))
    assert penalty_of(missing.rules[4]) == "Warning"
    assert [note.code for note in missing.diagnostics] == ["penalty-from-table"]
    other = read(IPG_2030.replace("— Lost Oar\tWarning", "— Lost Oar\tMatch Loss"))
    assert penalty_of(other.rules[4]) == "Match Loss"
    assert [note.code for note in other.diagnostics] == ["penalties-disagree"]


def test_lines_above_the_title_are_reported():
    (note,) = read(f"Notes of a steward\n{IPG_2030}").diagnostics
    assert (note.code, note.line) == ("unread-line", 1)


def test_an_excerpt_with_no_title_needs_its_document_named():
    excerpt = IPG_2030[IPG_2030.index("2.2. ") : IPG_2030.index("Appendix")]
    with pytest.raises(ArbitreError, match="--document"):
        read(excerpt)
    document = read(excerpt, document="ipg")
    assert (document.extent.numbers, document.edition) == (("IPG 2.2",), "")


def test_rules_that_mention_a_title_stay_rules():
    assert read(f"Tournament Rules\n\n{as_text(ENGLISH)}").book == ""
