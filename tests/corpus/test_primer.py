"""The primer is complete in both languages and keyed to rules that exist."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from arbitre.engine.citing.citations import CITATIONS
from arbitre_corpus.cache import Cache
from arbitre_corpus.numbers import chapter_of, is_within, order, parent_of, parts, section_of
from arbitre_corpus.primer import Primer, notes
from arbitre_corpus.primer.content import definitions
from arbitre_corpus.primer.typeset import typeset

ERAS = ("melee-prose", "2004-draft", "2008-02-01", "2011-09-30", "2026-08-07")
COVERED = {
    "2004-draft": ("607", "102.5", "102.6"),
    "2008-02-01": ("608", "600.4"),
    "2011-09-30": ("807", "800.4"),
    "2026-08-07": ("807", "800.4"),
}
# The draft amends a subrule of each of these without printing the rule itself.
UNPRINTED = {"2004-draft": {"408.1", "413.2", "419.9"}}
CITATION = re.compile(r"\b\d{3}\.\d+[a-z]?\b")


@pytest.fixture
def primer(tmp_path):
    return Primer(Cache(tmp_path))


def keys_of(era):
    return [note.rules[era] for note in notes() if era in note.rules]


def wording(note, language):
    return " ".join((note.text[language], *note.examples[language]))


def test_it_holds_five_unofficial_eras_in_two_languages(primer):
    holdings = primer.holdings()
    assert sorted((each.edition, each.language) for each in holdings) == sorted(
        (era, language) for era in ERAS for language in ("en", "fr")
    )
    assert len({each.digest for each in holdings}) == len(holdings)
    for each in holdings:
        assert not each.whole
        assert [(one.format, one.official) for one in each.witnesses] == [("primer", False)]
        assert each.rules == len(primer.document(each.edition, each.language).rules)


@pytest.mark.parametrize("era", ERAS)
def test_every_rule_that_the_engine_cites_has_a_note(era):
    cited = {citation.number for citation in CITATIONS if citation.edition == era}
    assert cited or era == "melee-prose"
    assert sorted(cited - set(keys_of(era)), key=order) == []


def test_no_id_or_rule_has_two_notes():
    names = [note.id for note in notes()] + [key for note in notes() for key in note.rules.items()]
    assert [name for name, count in Counter(names).items() if count > 1] == []
    assert {era for note in notes() for era in note.rules} == set(ERAS)


def test_both_languages_are_complete_and_give_the_same_figures():
    for note in notes():
        for language in ("en", "fr"):
            assert all((note.text[language], *note.examples[language])), note.id
            assert bool(note.title[language]) == ("melee-prose" in note.rules), note.id
        # Some keywords have one name in both languages.
        assert note.text["en"] != note.text["fr"] or " " not in note.text["en"], note.id
        english, french = (
            set(re.findall(r"\d+(?:\.\d+[a-z]?)?", wording(note, language)))
            for language in ("en", "fr")
        )
        assert english == french, note.id


def test_a_citation_means_the_same_rule_in_every_era_of_its_note():
    citations = [(note, key) for note in notes() for key in CITATION.findall(wording(note, "en"))]
    assert citations
    links = cache(Primer.given_links)
    for note, key in citations:
        eras = sorted(note.rules, key=ERAS.index)
        assert all(key in keys_of(era) for era in eras), (note.id, key)
        assert all((key, key) in links(*step) for step in pairwise(eras)), (note.id, key)


def test_a_note_continues_only_notes_of_the_era_before_its_first():
    by_id = {note.id: note for note in notes()}
    for note in notes():
        first = min(map(ERAS.index, note.rules))
        for earlier in note.continues:
            assert first > 0, note.id
            assert ERAS[first - 1] in by_id[earlier].rules, (note.id, earlier)


@pytest.mark.parametrize("era", ERAS)
def test_glossary_entries_point_at_notes_or_at_their_sections(era):
    known = {"", *keys_of(era), *map(section_of, keys_of(era)), *map(chapter_of, keys_of(era))}
    assert {entry.rules[era] for entry in definitions() if era in entry.rules} <= known


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("era", ERAS)
def test_a_document_reads_like_a_small_rulebook(primer, era, language):
    document = primer.document(era, language)
    keys = [rule.key for rule in document.rules]
    assert keys == sorted(keys, key=order)
    assert all(map(document.extent.covers, keys))
    assert not document.extent.covers("807.9")
    parents = {parent_of(key) for key in keys if order(key).letters}
    assert parents - UNPRINTED.get(era, set()) <= set(keys)
    outer = {above(key) for key in keys if parts(key) for above in (chapter_of, section_of)}
    assert [heading.number for heading in document.headings] == sorted(outer, key=order)
    assert document.introduction
    assert document.glossary
    around = [document.introduction, *(entry.definition for entry in document.glossary)]
    assert set(CITATION.findall(" ".join(around))) <= set(keys)


def test_links_follow_splits_merges_and_renumbering():
    assert {new for old, new in Primer.given_links(*ERAS[2:4]) if old == "608.4c"} == {
        "807.4c",
        "807.4d",
    }
    assert {old for old, new in Primer.given_links(*ERAS[:2]) if new == "607.7c"} == {
        "reducing-turns",
        "removing-a-turn",
    }
    assert [new for old, new in Primer.given_links(*ERAS[3:]) if old == "800.4d"] == ["800.4e"]


@pytest.mark.parametrize(("old", "new"), list(pairwise(ERAS)))
def test_links_are_listed_once(old, new):
    links = Primer.given_links(old, new)
    assert links
    assert len(links) == len(set(links))


def test_links_are_refused_between_eras_that_are_not_neighbours():
    with pytest.raises(ValueError, match="next era"):
        Primer.given_links("2004-draft", "2011-09-30")


def test_typed_text_is_unwrapped_and_given_its_languages_typography():
    typed = "\nL'un dit : « oui »\net part ?\n\nFin."
    assert typeset(typed, "fr") == "L’un dit\u00a0: «\u00a0oui\u00a0» et part\u202f?\nFin."
    assert typeset("It's : so", "en") == "It’s : so"


@pytest.mark.parametrize("era", ERAS)
def test_every_key_is_a_rule_of_the_real_edition(real_graph, era):
    assert set(keys_of(era)) <= set(real_graph.edition(era).rules)


@pytest.mark.parametrize("era", COVERED)
def test_grand_melee_and_leaving_the_game_are_covered_whole(real_graph, era):
    real = real_graph.edition(era).rules
    wanted = {key for key in real if any(is_within(key, outer) for outer in COVERED[era])}
    assert len(wanted) > 10
    assert wanted <= set(keys_of(era))


def test_the_prose_is_covered_whole_and_in_its_order(real_graph, primer):
    passages = primer.document("melee-prose", "en").rules
    assert [rule.key for rule in passages] == list(real_graph.edition("melee-prose").rules)
