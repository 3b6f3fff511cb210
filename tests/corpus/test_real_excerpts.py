"""The five excerpts, and the rules in other formats."""

import re
import textwrap

import pypdfium2
import pytest

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.library import Library
from arbitre_corpus.reading import read_file
from tests.corpus.rulebooks import read


@pytest.fixture
def real(shared):
    return lambda name: read_file(next(shared.glob(f"corpus/*/{name}")))[0]


def summary(document):
    examples = sum(len(rule.examples) for rule in document.rules)
    return document.edition, document.language, len(document.rules), examples


def codes(document):
    return [found.code for found in document.diagnostics]


def words(rule):
    text = re.sub(r"\((?:TM|R)\)", "", " ¶ ".join((rule.text, *rule.examples)))
    return re.findall(r"\w+|¶", text.lower())


def test_the_french_page(real, shared, arbitre):
    page = real("lotusnoir-800-fr.txt")
    rules = {rule.number: rule.text for rule in page.rules}
    assert summary(page) == ("2011-02-04", "fr", 16, 5)
    assert "800.6" not in rules["800.5"]
    assert [rules[number].split()[0] for number in ("800.4a", "800.4b", "800.6")] == [
        "Quand",
        "Si",
        "Dans",
    ]
    assert page.extent.numbers == ("800",)
    parsed = arbitre.json("parse", shared / "corpus/excerpts/lotusnoir-800-fr.txt")
    assert {r["number"]: r["references"] for r in parsed["rules"]}["800.4i"] == ["309.5"]


def test_the_english_page_agrees_with_the_official_edition(real, real_arbitre):
    page = real("lotusnoir-807-en.txt")
    assert summary(page) == ("2011-09-30", "en", 20, 2)
    assert not any(re.search("[‘?]", "".join((r.text, *r.examples))) for r in page.rules)
    assert Library(real_arbitre.library).document("2011-09-30", "en").diagnostics == ()


def test_the_digest_gives_its_stamps_to_the_official_edition(real, real_arbitre):
    digest = real("crystalkeep-608.txt")
    assert summary(digest) == ("2008-02-01", "en", 17, 2)
    assert [rule.last_changed for rule in digest.rules[:2]] == ["2007-10-01", "2005-08-01"]
    assert not re.search("CompRules|Rulings", repr(digest.rules))
    merged = Library(real_arbitre.library).document("2008-02-01", "en")
    assert next(r for r in merged.rules if r.key == "608.4c").last_changed == "2007-10-01"


def test_the_draft_without_its_thread(real):
    draft = real("forum-2004-draft.txt")
    keys = [rule.key for rule in draft.rules]
    assert summary(draft) == ("2004-draft", "en", 130, 20)
    assert not re.search("membre|Bazar|Messages|not yet modified", repr(draft))
    assert {"601.1b", "601.1b~2"} <= set(keys)
    assert "duplicate-number" in codes(draft)
    assert [a.targets for a in draft.amendments if a.placeholder] == [("421.3",), ("421.5",)]
    assert [a.targets for a in draft.amendments if a.action == "add"] == [("200.3a",), ("420.5m",)]
    assert [draft.extent.covers(n) for n in ("607.9", "102.8", "421.3", "100.2")] == [
        True,
        True,
        False,
        False,
    ]
    assert [entry.term for entry in draft.glossary] == ["Control, Controller"]


def test_the_draft_keeps_its_rules_when_wrapped(real, shared):
    rows = (shared / "corpus/excerpts/forum-2004-draft.txt").read_text("utf-8").split("\n")
    wrapped = "\n".join(textwrap.fill(row, 72) for row in rows)
    assert read(wrapped).rules == real("forum-2004-draft.txt").rules


def test_the_prose_has_stable_slugs_however_it_is_saved(real, shared):
    prose = real("grand-melee-prose.txt")
    assert summary(prose) == ("melee-prose", "en", 11, 5)
    assert [rule.number for rule in prose.rules if rule.examples] == [
        "simultaneous-turns",
        "reducing-turns",
        "removing-a-turn",
        "eliminated-players",
        "eliminated-seats",
    ]
    assert "chart" in prose.rules[1].text
    text = (shared / "corpus/excerpts/grand-melee-prose.txt").read_text(encoding="utf-8")
    assert read(text.replace("\n", "\r\n").encode("cp1252")) == prose
    assert read(f"Mes notes\n\n{text}").rules == prose.rules


@pytest.mark.parametrize(
    ("name", "edition", "agreeing"),
    [
        ("2026-01-16.docx", "2026-01-16", 3114),
        ("2026-01-16.pdf", "2026-01-16", 3114),
        ("2011-02-04.rtf", "2011-02-04", 1781),
        ("sphinx-2018.html", "2013-11-01", 1950),
    ],
)
def test_another_format_agrees_with_the_text_word_for_word(real, name, edition, agreeing):
    other, text = real(name), real(f"{edition}.txt")
    assert (other.edition, other.extent) == (edition, text.extent)
    assert [rule.key for rule in other.rules] == [rule.key for rule in text.rules]
    assert (
        sum(words(a) == words(b) for a, b in zip(other.rules, text.rules, strict=True)) == agreeing
    )
    assert len(other.glossary) == len(text.glossary)


def test_the_text_that_pdfium_extracts_reads_as_its_pdf(real, shared):
    pdf = pypdfium2.PdfDocument(shared / "corpus/other-formats/2026-01-16.pdf")
    pages = [page.get_textpage().get_text_range() for page in pdf]
    expected = list(map(words, real("2026-01-16.txt").rules))
    for page_break in ("\n", "\n\n"):
        assert list(map(words, read(page_break.join(pages)).rules)) == expected


@pytest.mark.parametrize(
    ("name", "rules", "examples"),
    [("abridged.txt", 135, 9), ("anchors.md", 17, 0), ("bold-italic-example.md", 1, 1)],
)
def test_handouts_are_plain_excerpts(shared, name, rules, examples):
    (handout,) = read_file(shared / "checks/inputs" / name)
    assert (summary(handout)[2:], handout.extent.whole) == ((rules, examples), False)
    assert not handout.extent.glossary
    texts = " ".join(text for rule in handout.rules for text in rule.examples or [rule.text[:30]])
    assert not re.search(r"\*\*|<a|\]\(|\.\*", texts)


@pytest.mark.parametrize(
    "dropped", [r"9[0-9]{2}\.", r"[0-9]{3}\.[0-9]+[a-z]", r"[2-9][0-9]{2}\.", r"702\.[0-9]*[05]"]
)
def test_an_edition_that_was_thinned_is_an_excerpt(shared, dropped):
    text = (shared / "corpus/editions/2026-08-07.txt").read_text("utf-8-sig")
    thinned = read(re.sub(f"(?m)^{dropped}.*(?:\n(?:Example| ).*)*", "", text))
    assert not thinned.extent.whole
    assert "abridged" in codes(thinned)


def test_the_german_translators_are_credited(shared, arbitre):
    (added,) = arbitre.json("add", shared / "corpus/other-formats/de-2025-11-14.txt")["sources"]
    assert re.fullmatch("Sascha Klawohn .* Mario Haßler", added["credit"])


def test_english_rules_on_a_portuguese_site(real):
    assert summary(real("judges-br-807.html")) == ("", "en", 20, 2)


def test_the_full_digest_without_its_own_rulings(real):
    digest = real("crystalkeep-2009-10-23.txt")
    assert summary(digest) == ("2009-10-01", "en", 1600, 195)
    assert (len(digest.glossary), codes(digest)) == (424, ["rulings-left-out"])


def test_the_hard_wrapped_german_edition(real):
    german = real("de-2025-11-14.txt")
    assert summary(german) == ("2025-11-14", "de", 3108, 277)
    assert german.extent.whole
    assert "&infin;" not in repr(german)
    assert codes(german).count("duplicate-number") == 4
    assert sum("\n" in rule.text for rule in german.rules) == 4


def test_the_text_dates_a_misnamed_file(real):
    assert real("misnamed-2006-06-01.txt").edition == "2004-06-01"


def test_a_cut_off_glossary_speaks_for_no_missing_term(real):
    cut = real("cut-off-2013-02-01.txt")
    assert (cut.extent.whole, cut.extent.glossary) == (True, False)
    assert "ends inside the glossary" in cut.diagnostics[-1].message
    assert set(cut.glossary) < set(real("2013-02-01.txt").glossary)


def test_a_damaged_encoding_is_named(real):
    with pytest.raises(ArbitreError, match="encoding is damaged"):
        real("damaged-2016-08-26.txt")
