"""Players' questions, on the real rules and cards."""

import pytest

from arbitre.asking.answering import ask
from tests.needs import ROOT
from tools.score_search import count_cards, labelled, rank_of_answer

OURS = ROOT / "tests/data/questions.tsv"
COLUMN = ROOT / "tests/data/column-questions.tsv"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_right_rule_is_among_the_first_five(graph_with_cards, shared, language):
    rows = [*labelled(COLUMN)[::3], *labelled(shared / "checks/floor-questions.tsv")]
    rows = [row for row in rows if (row["language"], row["part"]) == (language, "tuning")]
    ranks = [rank_of_answer(graph_with_cards, row, None, asking=True) for row in rows]
    assert ranks.count(None) <= len(rows) * 0.2


def test_named_cards_are_found(graph_with_cards):
    found, named, others = count_cards(graph_with_cards, labelled(OURS))
    assert found >= named * 0.95
    assert others <= named * 0.05


def test_a_query_in_the_words_of_the_rules_names_no_card(graph_with_cards):
    for row in labelled(ROOT / "tests/data/queries.tsv"):
        assert ask(graph_with_cards, row["query"], limit=1).cards == [], row["query"]


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("Furnace of Rath and Fog Bank?", "616.1"),
        ("Je lance Fork avec Guttersnipe en jeu", "707.10"),
        ("Humility and Giant Growth", "613.4b"),
    ],
)
def test_what_two_cards_do_together_leads_to_its_rule(graph_with_cards, question, rule):
    assert rule in ask(graph_with_cards, question, limit=3).rules


def test_a_slip_in_a_much_played_name_finds_that_card(graph_with_cards):
    answer = ask(graph_with_cards, "Does Lightening Bolt kill a Tarmogoif if I cast Opt?")
    assert [each.card.name for each in answer.cards] == ["Lightning Bolt", "Tarmogoyf", "Opt"]


def test_the_words_left_around_names_bring_no_common_ruling(graph_with_cards):
    answer = ask(graph_with_cards, "Si je lance Colère de Dieu, mon Colosse de sombracier meurt ?")
    assert answer.rules[0] == "702.12b"
    assert "ruling" not in [hit.kind for hit in answer.hits]
