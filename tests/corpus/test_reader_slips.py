"""Slips of real editions that hide a heading or a rule, or leave noise in a text."""

import pytest

from arbitre_corpus.document import Heading, Rule
from tests.corpus.rulebooks import ENGLISH, as_rtf, read

FIRST = Rule("214.1", "Each player has a bag.")
LAST = Rule("216.1", "A lantern is lit at dusk.")
NOTICE = "Nothing stands here any more. Ask the boatman about rule 214.1."


def around(paragraphs):
    return read(f"214.1. {FIRST.text}\n\n{paragraphs}\n\n216. Lanterns\n\n216.1. {LAST.text}")


@pytest.mark.parametrize("notice", [NOTICE, NOTICE * 3, "This part was left blank on purpose."])
def test_an_emptied_section_is_a_heading_with_its_notice_for_a_title(notice):
    document = around(f"215. {notice}")
    assert document.rules == (FIRST, LAST)
    assert Heading("215", notice) in document.headings


@pytest.mark.parametrize(
    "paragraphs", [f"100. {NOTICE}", f"400. {NOTICE}", f"For the rest, see rule\n\n215. {NOTICE}"]
)
def test_a_number_that_is_cited_or_out_of_place_heads_nothing(paragraphs):
    assert [heading.number for heading in around(paragraphs).headings] == ["216"]


@pytest.mark.parametrize("joint", [" 214.1b ", "214.1b ", "214.1b. ", "214.1b"])
def test_a_buried_rule_is_found_with_or_without_spaces(joint):
    document = around(f"214.1a It is of cloth.{joint}It has a string.")
    expected = Rule("214.1a", "It is of cloth."), Rule("214.1b", "It has a string.")
    assert document.rules[1:3] == expected
    assert [note.code for note in document.diagnostics] == ["buried-rule"]


def test_a_buried_rule_takes_the_paragraphs_and_examples_that_follow_it():
    document = around(
        "214.1a It is of cloth.214.1b It has a string.\n\nThe string is red.\n\n"
        "Example: Zoë ties it.214.1c It may be empty."
    )
    assert document.rules[1:4] == (
        Rule("214.1a", "It is of cloth."),
        Rule("214.1b", "It has a string.\nThe string is red.", ("Zoë ties it.",)),
        Rule("214.1c", "It may be empty."),
    )


def test_stars_that_stand_for_numbers_are_no_emphasis():
    text = "A bag of */* or *+1/*+1 pebbles holds 1+*/2+* or * of them, or 2*X*Y."
    assert around(f"214.2. {text} It is *very* full.").rules[1].text == f"{text} It is very full."


def test_an_entity_left_in_a_text_is_read_unless_it_could_make_markup():
    assert around("214.2. &infin; &lt;b&gt; R&D.").rules[1].text == "∞ &lt;b&gt; R&D."


@pytest.mark.parametrize("nul", [b"\0", b"\\'00", b"\\u0?"])
def test_a_nul_in_rich_text_is_dropped(nul):
    assert read(as_rtf(ENGLISH).replace(b"pebble", b"peb" + nul + b"ble")) == ENGLISH


def test_a_section_may_pass_its_thousandth_rule():
    document = around("214.999. It is of cloth.\n\n214.1000. It has a string.")
    assert [rule.number for rule in document.rules[1:3]] == ["214.999", "214.1000"]
