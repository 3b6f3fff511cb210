"""What can be checked of the notes against the rules that they explain, and the termbase."""

import re
import unicodedata

import pytest

from arbitre.binding.note_checks import NotesToDo, notes_to_do
from arbitre.binding.notes import GLOSSARY_TABLE
from arbitre.lineage.recorded import recorded
from arbitre.references.grammar import find_citations
from arbitre.termbase import term_for
from arbitre_corpus.numbers import parent_of
from arbitre_corpus.primer.content import WHOLE_ERA, definitions, notes, titles

SYMBOL = re.compile(r"\{[^}]+\}")
FIGURE = re.compile(r"\d+(?:\.\d+[a-z]{0,2})?")
SPELT = {"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
SPELT |= {"eight": 8, "nine": 9, "ten": 10, "fifteen": 15, "twenty": 20, "thirty": 30}
SPELT |= {"forty": 40, "sixty": 60}
# These rules give the figure only in passing, as an illustration.
IN_PASSING = {"205.1b": {1}, "205.4b": {1}, "700.5": {1}, "702.33b": {1, 2}}
# Words that the cards do not use, for skip, exhaust, a dungeon's room and ending the turn.
NOT_ON_CARDS = re.compile(
    r"\bsaut(?:e|er|ez|ent) (?:un|sa|son|votre|leur|l[ae’])"
    r"|exhaustion|capacité de salle|fin au tour"
)


@pytest.fixture(scope="module")
def by_key():
    return {note.rules[WHOLE_ERA]: note for note in notes() if WHOLE_ERA in note.rules}


@pytest.fixture(scope="module")
def edition(real_graph):
    return real_graph.edition(WHOLE_ERA)


def wording(note, language):
    return " ".join((note.text[language], *note.examples[language]))


def both_languages():
    yield from ((n.id, wording(n, "en"), wording(n, "fr")) for n in notes())
    yield from ((d.term["en"], d.text["en"], d.text["fr"]) for d in definitions())


def numbers_in(text):
    for citation in reversed(find_citations(text)):
        text = text[: citation.lead] + text[citation.end :]
    words = re.findall(r"\d+|[a-z]+", SYMBOL.sub("", text).lower())
    return {int(word) if word.isdigit() else SPELT.get(word) for word in words} - {None}


def plain(text):
    return re.sub(
        r"[^a-z]+",
        " ",
        unicodedata.normalize("NFD", text.lower()).encode("ascii", "ignore").decode(),
    )


def test_every_rule_and_glossary_entry_has_a_current_note(real_graph, edition, by_key):
    assert notes_to_do(real_graph, WHOLE_ERA) == NotesToDo()
    assert by_key.keys() == edition.rules.keys()
    assert len(recorded(GLOSSARY_TABLE)) == len(edition.document.glossary)


@pytest.mark.parametrize("pattern", [SYMBOL, FIGURE])
def test_both_languages_give_the_same_symbols_figures_and_citations(pattern):
    found = {
        name: (set(pattern.findall(en)), set(pattern.findall(fr)))
        for name, en, fr in both_languages()
    }
    assert [name for name, (english, french) in found.items() if english != french] == []


def test_a_note_has_every_symbol_and_number_of_its_rule(edition, by_key):
    lacking = {}
    for key, rule in edition.rules.items():
        note = wording(by_key[key], "en")
        # "One" is more often a pronoun, and "two or more" is often said as "several".
        stated = numbers_in(re.sub(r"(?i)\b(one|two)\b|sections? \d\b", "", rule.text))
        missed = stated - numbers_in(note) - IN_PASSING.get(key, set())
        if missed := missed | set(SYMBOL.findall(rule.text)) - set(SYMBOL.findall(note)):
            lacking[key] = missed
    assert lacking == {}


def test_a_rule_with_an_example_has_one_of_ours(edition, by_key):
    assert [
        k for k, rule in edition.rules.items() if rule.examples and not by_key[k].examples["fr"]
    ] == []


def test_every_citation_leads_to_a_rule(edition, by_key):
    texts = [wording(note, language) for note in by_key.values() for language in ("en", "fr")]
    texts += [d.text["fr"] for d in definitions() if WHOLE_ERA in d.rules]
    cited = {citation.first for text in texts for citation in find_citations(text)}
    assert len(cited) > 300
    assert [number for number in cited if number not in edition] == []


def test_titles_are_the_termbases(by_key):
    named = [(t.text, "section") for t in titles() if len(t.numbers.get(WHOLE_ERA, "")) == 3]
    named += [(d.term, "glossary") for d in definitions() if WHOLE_ERA in d.rules]
    for section, kind in (("701", "action"), ("702", "ability")):
        named += [(n.text, kind) for key, n in by_key.items() if parent_of(key) == section]
    terms = [(text, term) for text, kind in named if (term := term_for(text["en"], kind))]
    assert len(terms) > 1000
    assert [
        text for text, term in terms if not plain(text["fr"]).startswith(plain(term.french))
    ] == []


def test_a_keywords_notes_call_it_by_the_termbases_french(by_key):
    astray, checked = [], 0
    for key, note in by_key.items():
        keyword = by_key.get(parent_of(key))
        term = keyword and key[:3] == "702" and term_for(keyword.text["en"], "ability")
        if term and f" {plain(term.english).strip()} " in f" {plain(note.text['en'])} ":
            checked += 1
            stems = [word[: max(4, len(word) - 3)] for word in plain(term.french).split()]
            astray += [] if all(stem in plain(note.text["fr"]) for stem in stems) else [key]
    assert checked > 400
    # These use the cards' other forms: "hors phase" and "négocié".
    assert astray == ["702.26d", "702.26g", "702.26j", "702.26m", "702.166d"]


def test_no_note_uses_a_word_that_the_cards_have_replaced():
    assert [name for name, _, french in both_languages() if NOT_ON_CARDS.search(french)] == []
