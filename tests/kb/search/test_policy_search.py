"""A question on policy finds its section, and one on the rules does not."""

import pytest

from arbitre import open_graph
from arbitre.asking.answering import ask
from arbitre.search import search
from tests.needs import ROOT
from tests.pocket_policy import shelve
from tools.score_search import labelled, rank_of_answer

pytestmark = pytest.mark.slow


def numbers(graph, query, policy=True, **options):
    return [hit.number for hit in search(graph, query, policy=True, **options)]


def test_a_missed_trigger_is_no_expansion_symbol(primer_graph):
    hit = search(primer_graph, "trigger oublié", language="fr", policy=True)[0]
    assert (hit.number, hit.heading, hit.kind) == ("IPG 2.1", "Déclenchement oublié", "policy")
    assert (hit.edition, hit.language, hit.origin) == ("2024-09-23", "fr", "primer")
    assert ask(primer_graph, "trigger oublié").policy[0] == "IPG 2.1"


def test_the_level_that_a_question_names_picks_the_document(primer_graph):
    assert ask(primer_graph, "drew an extra card").policy[0] == "IPG 2.3"
    assert numbers(primer_graph, "drew an extra card at Regular")[0] == "JAR 1.3"


def test_a_number_gives_its_section_with_those_under_it(primer_graph):
    assert numbers(primer_graph, "jar 1") == ["JAR 1", *(f"JAR 1.{n}" for n in range(1, 6))]
    assert numbers(primer_graph, "what does MTR 4.8 say of lands")[0] == "MTR 4.8"
    assert numbers(primer_graph, "IPG 2.9") == []


@pytest.mark.parametrize("options", [{"section": "603"}, {"edition": "2008-02-01"}])
def test_a_search_of_part_of_the_rules_has_no_policy(primer_graph, options):
    assert all(
        hit.kind != "policy"
        for hit in search(primer_graph, "missed trigger penalty", policy=True, **options)
    )


def test_most_questions_are_answered_from_the_notes_alone(primer_graph):
    rows = labelled(ROOT / "tests/data/policy-questions.tsv")[::8]
    ranks = [rank_of_answer(primer_graph, row, row["language"], asking=True) for row in rows]
    assert ranks.count(None) <= 0.1 * len(rows)


def test_policy_keeps_out_of_the_way_of_the_rules(primer_graph):
    rows = labelled(ROOT / "tests/data/queries.tsv")[::3]
    led = [
        r
        for r in rows
        if search(primer_graph, r["query"], limit=1, policy=True)[0].kind == "policy"
    ]
    assert led == []
    assert numbers(primer_graph, "vol")[0].startswith("702.9")


@pytest.mark.parametrize(
    ("call", "question"),
    [
        ("the creature should have been exiled three turns ago", "is an exiled creature dead"),
        ("son terrain devait arriver engagé", "si mon terrain arrive engagé, il se passe quoi"),
    ],
)
def test_a_report_of_a_slip_is_told_from_a_question_in_the_same_words(primer_graph, call, question):
    assert "IPG 2.5" in numbers(primer_graph, call)[:3]
    assert not any(number.startswith("IPG") for number in numbers(primer_graph, question)[:5])


def test_the_text_and_its_translation_are_searched_and_the_index_follows_the_library(tmp_path):
    shelve(tmp_path, "ipg-2030", "jar-2030", "mtr-2030", with_rules=True)
    assert numbers(open_graph(tmp_path), "lost oar penalty")[0] == "IPG 2.1"
    graph = open_graph(shelve(tmp_path, "ipg-2031", "ipg-fr"))
    hit = search(graph, "équipage encore sur le ponton", policy=True)[0]
    assert (hit.number, hit.edition, hit.origin) == ("IPG 2.3", "2031-03-05", "translation")


def test_a_program_written_before_policy_gets_rules_alone(primer_graph):
    assert all(hit.kind != "policy" for hit in search(primer_graph, "missed trigger penalty"))
