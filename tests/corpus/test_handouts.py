"""What people make of the rules for others: abridgements, Markdown and glossaries."""

import re

import pytest

from arbitre_corpus.errors import ArbitreError
from tests.corpus.rulebooks import ENGLISH, FRENCH, as_text, read


@pytest.mark.parametrize(
    "marked",
    [
        "***Example:** {}*",
        "***Example***: *{}*",
        "**Example:** *{}*",
        "*Example: {}*",
        "**Example: {}**",
        "***Example: {}***",
        "_**Example:** {}_",
        "**_Example:_** _{}_",
        "> ***Example:** {}*",
        "- *__Example:__ {}*",
        "__*Example:*__ {}",
        "*Example:* {}",
        "<b>Example:</b> {}",
    ],
)
@pytest.mark.parametrize(
    "example", ["Zoë drops a pebble.", "A */* pebble weighs 1+* grams, or “so they say.”"]
)
def test_emphasis_comes_off_an_example(marked, example):
    (rule,) = read(f"100.1. A pebble is lost.\n\n{marked.format(example)}\n").rules
    assert (rule.text, rule.examples) == ("A pebble is lost.", (example,))


def test_a_rulebook_that_cites_sections_it_lacks_speaks_only_for_its_rules():
    cites = "See rules 200.1, and rule 305.2, and rule 702, “Lamps.”"
    handout = read(as_text(ENGLISH).replace("See rule 101.1.", cites))
    assert [found.code for found in handout.diagnostics] == ["abridged"]
    assert [handout.extent.covers(key) for key in ("100.2", "100.3")] == [True, False]
    assert not handout.extent.glossary


@pytest.mark.parametrize("book", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_rules_that_cannot_be_read_are_refused_despite_a_glossary(book):
    with pytest.raises(ArbitreError, match="no numbered rule"):
        read(re.sub(r"(?m)^(?=[0-9]{3}\.[0-9])", "@@ ", as_text(book)))


def test_a_glossary_alone_is_a_page_of_a_translation_and_no_edition():
    assert read("Glossaire" + as_text(FRENCH).split("Glossaire")[1]).glossary == FRENCH.glossary
    with pytest.raises(ArbitreError, match="no numbered rule"):
        read("Glossary" + as_text(ENGLISH).split("Glossary")[1])
