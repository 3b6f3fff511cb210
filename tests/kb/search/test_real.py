"""Searching the real rules."""

import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitre import open_graph
from arbitre.binding.rulings import rulings_in
from arbitre.search import search
from arbitre.search.export import browser_files
from arbitre.vocabulary import termbase
from arbitre_corpus.numbers import is_within
from tests.needs import ROOT
from tools.score_search import labelled, rank_of_answer

PIECES = ['"', "«", "*", "(", "\\", "{T}", "+1/+1", "702.6", "807,4a", "l’", "créature", "the"]


def numbers(graph, query, **options):
    return [hit.number for hit in search(graph, query, **options)]


def test_layers_are_not_players(real_graph):
    hits = search(real_graph, "layers", limit=50)
    marked = {piece.text.lower() for hit in hits for piece in hit.snippet if piece.match}
    assert marked == {"layer", "layers"}


def test_a_heading_speaks_for_its_subrules(real_graph):
    assert "phasing" not in real_graph.edition("2022-06-10").text_of("702.26b").lower()
    assert "702.26b" in numbers(real_graph, "phasing", edition="2022-06-10")


def test_a_number_gives_its_rule_and_subrules_only(real_graph):
    subrules = real_graph.edition().children("702.6")
    assert numbers(real_graph, "702.6", limit=50) == ["702.6", *subrules]


@pytest.mark.parametrize("query", ["defender", "défenseur"])
def test_a_keyword_gives_its_meaning_before_its_title(real_graph, query):
    assert numbers(real_graph, query)[0] == "702.3b"


@pytest.mark.parametrize("typed", ["807.4A", "CR 807.4a.", "règle 807.4 a", "807,4a"])
def test_numbers_as_people_type_them(real_graph, typed):
    assert numbers(real_graph, typed) == ["807.4a"]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("what does 702.19b say about blockers", "702.19b"),
        ("{T}", "107.5"),
        ("death touch", "702.2b"),
        ("contact mor", "702.2b"),
        ("« contact mortel »", "702.2b"),
        ("APNAP", "101.4"),
        ("converted mana cost", "202.3"),
    ],
)
def test_the_defining_rule_comes_first(real_graph, query, first):
    assert next(hit.number for hit in search(real_graph, query) if hit.kind != "glossary") == first


@pytest.mark.parametrize(
    ("query", "head"),
    [("controller", "Control, Controller"), ("mana burn", "Mana Burn (Obsolete)")],
)
def test_glossary_heads(real_graph, query, head):
    assert head in numbers(real_graph, query, limit=5)


def test_the_hint_settles_a_word_of_both_languages(real_graph):
    assert numbers(real_graph, "main", language="fr")[0] == "402"
    assert numbers(real_graph, "main phase", language="fr")[0].startswith("505")


@pytest.mark.parametrize("query", ["piétinement", "règle de légende", "APNAP en équipe", "702.19"])
def test_a_french_query_is_answered_in_french(real_graph, query):
    hits = search(real_graph, query, language="fr")
    assert {hit.language for hit in hits} == {"fr"}
    assert "original" not in {hit.origin for hit in hits}


def test_titles_are_in_the_language_asked_for(real_graph):
    titles = [
        search(real_graph, "701.13a", language=code)[0].heading for code in ("fr", "en", None)
    ]
    assert titles == ["Exiler", "Exile", "Exile"]


def test_an_english_query_shows_the_rule_unless_only_its_note_fits(real_graph):
    assert search(real_graph, "deathtouch")[0].origin == "original"
    hits = search(real_graph, '"summoning sickness is no obstacle"')
    assert [(hit.number, hit.origin) for hit in hits] == [("509.1a", "primer")]


def test_every_keyword_is_found_by_its_french_name(real_graph):
    edition = real_graph.edition()
    for section, kind in (("701", "action"), ("702", "ability")):
        for key in edition.children(section)[1:]:
            french = termbase.term_for(edition.text_of(key), kind).french
            found = numbers(real_graph, french, language="fr", limit=5)
            assert any(is_within(number, key) for number in found), french


@pytest.mark.parametrize("hint", ["en", "fr", None])
def test_labelled_queries_whatever_the_hint(real_graph, shared, hint):
    for path, least in ((shared / "checks", 0.9), (ROOT / "tests/data", 0.85)):
        for language in ("en", "fr"):
            rows = [row for row in labelled(path / "queries.tsv") if row["language"] == language]
            missed = [row["query"] for row in rows if not rank_of_answer(real_graph, row, hint)]
            assert len(missed) <= len(rows) * (1 - least), missed


def test_short_queries(real_graph):
    rows = labelled(ROOT / "tests/data/short-queries.tsv")
    missed = [row["query"] for row in rows if not rank_of_answer(real_graph, row, None)]
    assert len(missed) <= len(rows) * 0.2, missed


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_common_ruling_is_a_hit_and_leads_to_its_rule(real_graph, language):
    for each in rulings_in(real_graph, real_graph.latest)[::30]:
        hits = search(real_graph, each.ruling.question[language], limit=5)
        hit = next(hit for hit in hits if hit.ruling == each.ruling.id)
        assert (hit.kind, hit.origin, hit.rule) == ("ruling", "primer", each.keys[0])
        assert hit.title == each.ruling.question[language]
        assert "".join(piece.text for piece in hit.snippet) == each.ruling.answer[language]
        assert each.keys[0] in [hit.number for hit in hits if not hit.ruling]


@pytest.mark.parametrize(
    "query", ["token bounced", "hexproof board wipe", "une créature engagée peut-elle bloquer ?"]
)
def test_a_common_ruling_on_another_question_comes_after_the_rules(real_graph, query):
    assert "ruling" not in [hit.kind for hit in search(real_graph, query, limit=5)]


def test_a_common_ruling_near_the_question_follows_a_rule(real_graph):
    first, *later = search(real_graph, "trample deathtouch", limit=5)
    assert (first.number, first.ruling) == ("702.19b", "")
    assert "trample-with-deathtouch" in [hit.ruling for hit in later]


def test_a_whole_sentence_finds_its_rule_first(real_graph):
    french, english = real_graph.edition("2011-02-04", "fr"), real_graph.edition()
    for edition, key in [(french, "800.1"), (english, "613.7"), (english, "704.5j")]:
        sentence = edition.text_of(key).partition(". ")[0]
        assert numbers(real_graph, sentence)[0] == key


def test_history_finds_what_is_gone(real_graph):
    burn = search(real_graph, "mana burn", history=True)
    assert ("300.3", "2009-05-01") in [(hit.number, hit.last) for hit in burn]
    assert search(real_graph, "spell range", history=True)[0].edition == "2004-draft"


def test_the_real_french_leads_to_the_renumbered_rule(real_graph):
    old = real_graph.edition("2011-02-04", "fr").text_of("800.4d")
    hit = search(real_graph, f'"{" ".join(old.split()[:12])}"')[0]
    assert (hit.number, hit.language) == ("800.4e", "fr")


def test_german_needs_no_termbase(arbitre, shared):
    editions = [
        next(shared.glob(f"corpus/editions/{id_}*")) for id_ in ("2025-11-14", "2026-08-07")
    ]
    arbitre.succeed("add", *editions, shared / "corpus/other-formats/de-2025-11-14.txt")
    graph = open_graph(arbitre.library)
    hit = search(graph, "Todesberührung")[0]
    assert (hit.number, hit.language) == ("702.2b", "de")
    assert numbers(graph, "contact mortel")[0] == numbers(graph, "deathtouch")[0] == "702.2b"


def test_the_first_load_is_small(real_graph):
    files = dict(browser_files(real_graph))
    first = [data for name, data in files.items() if not name.startswith(("history/", "policy/"))]
    assert sum(len(gzip.compress(data, 6)) for data in first) < 1_000_000
    assert max(map(len, files.values())) < 25 * 2**20


@given(st.lists(st.text(max_size=12) | st.sampled_from(PIECES), max_size=12), st.booleans())
def test_no_query_crashes(real_graph, pieces, spaced):
    for hit in search(real_graph, (" " if spaced else "").join(pieces)):
        assert hit.snippet
        assert hit.kind == "glossary" or hit.rule in real_graph.edition()
