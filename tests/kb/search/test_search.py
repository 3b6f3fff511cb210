"""Searching a small library, its translation and the primer."""

import pytest

from arbitre import ArbitreError, open_graph
from arbitre.search import search
from arbitre.search.analysis import Analyzer
from arbitre.search.settings import read_data
from tests.pocket_rules import FIRST, SECOND, THIRD


@pytest.fixture(scope="module")
def pocket(pocket_arbitre):
    return open_graph(pocket_arbitre.library)


def numbers(graph, query, **options):
    return [hit.number for hit in search(graph, query, **options)]


def marked(hit):
    return [piece.text for piece in hit.snippet if piece.match]


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", "tap taps tapped tapping"),
        ("en", "copy copies copied copying"),
        ("en", "activate activated activation"),
        ("en", "pay paid payment pays"),
        ("en", "can't can’t cannot cant"),
        ("en", "-1/-1 −1/−1"),
        ("fr", "déclenchée DÉCLENCHÉES declencher déclenchent de\u0301clenche\u0301"),
        ("fr", "l’étape l'etape d’étapes"),
        ("fr", "perdre perd perdu perdent"),
        ("fr", "œuvre oeuvre"),
    ],
)
def test_forms_of_a_word_are_one_term(language, forms):
    stems = Analyzer(read_data("analysis")).stems(forms, language)
    assert stems == stems[:1] * len(forms.split())


@pytest.mark.parametrize("pair", ["layers players", "+1/+1 -1/-1", "{T} {Q}", "phase phasing"])
def test_lookalikes_stay_apart(pair):
    assert len(set(Analyzer(read_data("analysis")).stems(pair, "en"))) == 2


@pytest.mark.parametrize(
    "query",
    ["lanterns", "lanetrn", "extingushd candle", "lant", "lant* keeper", "who relights a candle?"],
)
def test_inflections_typos_prefixes_and_questions(pocket, query):
    assert numbers(pocket, query) == ["100.1"]


def test_only_the_word_being_typed_is_completed(pocket):
    assert numbers(pocket, "lant ") == []


def test_a_quoted_phrase_is_held_to_its_order_and_small_words(pocket):
    assert numbers(pocket, '"across the river"') == numbers(pocket, "« across the river »")
    assert numbers(pocket, '"across the river"') == ["100.2"]
    assert numbers(pocket, '"across a river"') == numbers(pocket, '"river the across"') == []


def test_quotes_in_a_long_question_ask_for_nothing(pocket):
    assert numbers(pocket, 'my card says "may fly", so who relights a candle?') == ["100.1"]


def test_the_snippet_marks_what_matched(pocket):
    [hit] = search(pocket, "relighting candles")
    assert marked(hit) == ["relights", "candle"]


def test_french_reaches_a_rule_with_no_translation(pocket):
    [hit] = search(pocket, "de gauche à droite")
    assert (hit.number, hit.language, marked(hit)) == ("100.1", "en", ["left", "right"])


def test_a_translation_leads_to_the_current_rule_and_says_how_it_stands(pocket):
    [ferry], [toll] = search(pocket, "rivière"), search(pocket, "cuivre")
    assert (ferry.number, ferry.edition, ferry.origin) == ("100.2", THIRD, "outdated")
    assert (toll.number, toll.language, toll.origin) == ("100.3", "fr", "translation")


def test_the_translation_of_a_removed_rule_is_found_in_its_own_edition_only(pocket):
    assert numbers(pocket, "velours") == []
    assert numbers(pocket, "velours", edition=FIRST) == ["100.1"]


def test_a_number_never_shows_an_outdated_translation(pocket):
    assert [hit.language for hit in search(pocket, "100.2", language="fr")] == ["en"]
    assert [hit.language for hit in search(pocket, "100.3", language="fr")] == ["fr"]


def test_an_old_edition_keeps_its_own_citations(pocket):
    [hit] = search(pocket, "copper", edition=SECOND)
    assert hit.number == "100.4"
    assert hit.snippet[-1].text.endswith("See rule 100.3.")


def test_history_says_when_each_wording_was_in_force(pocket):
    spans = {(h.number, h.edition, h.first, h.last) for h in search(pocket, "ferry", history=True)}
    assert spans == {("100.3", SECOND, FIRST, SECOND), ("100.2", THIRD, THIRD, THIRD)}


def test_a_renumbered_citation_is_no_new_wording(pocket):
    [hit] = search(pocket, "copper", history=True)
    assert (hit.first, hit.last) == (FIRST, THIRD)


def test_a_glossary_head_leads_to_the_rule_that_it_cites(pocket):
    assert ("Boatman", "100.2") in [(hit.number, hit.rule) for hit in search(pocket, "boatman")]


def test_section_and_limit(pocket):
    assert numbers(pocket, "boatman", section="100.3") == ["100.3"]
    assert numbers(pocket, "boatman", section="2") == []
    assert numbers(pocket, "100", limit=2) == ["100", "100.1"]
    with pytest.raises(ArbitreError, match="not the number"):
        search(pocket, "boatman", section="boats")


def test_a_long_query_is_refused(pocket):
    with pytest.raises(ArbitreError, match="at most 1000"):
        search(pocket, "ferry " * 167)


@pytest.mark.parametrize(
    ("query", "language"),
    [("turn marker", "en"), ("marqueur de tour", "fr")],
)
def test_an_empty_library_searches_the_primer(primer_graph, query, language):
    hits = search(primer_graph, query)
    assert hits[0].rule.startswith("807.4")
    assert {hit.language for hit in hits[:5]} == {language}
    assert {hit.origin for hit in hits} == {"primer"}
    assert {hit.kind for hit in hits} <= {"primer", "glossary", "ruling"}
