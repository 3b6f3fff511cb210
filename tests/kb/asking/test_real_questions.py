"""Players' questions, on the real rules and cards."""

import pytest

from arbitre.asking.answering import ask
from tests.needs import ROOT
from tools.score_search import count_cards, labelled, rank_of_answer

OURS = ROOT / "tests/data/questions.tsv"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_right_rule_is_among_the_first_five(graph_with_cards, shared, language):
    rows = [*labelled(OURS), *labelled(shared / "checks/floor-questions.tsv")]
    rows = [row for row in rows if row["language"] == language]
    ranks = [rank_of_answer(graph_with_cards, row, None, asking=True) for row in rows]
    assert ranks.count(None) <= len(rows) * 0.4


def test_named_cards_are_found(graph_with_cards):
    found, named, others = count_cards(graph_with_cards, labelled(OURS))
    assert found >= named * 0.95
    assert others <= named * 0.05


def test_a_query_in_the_words_of_the_rules_names_no_card(graph_with_cards):
    for row in labelled(ROOT / "tests/data/queries.tsv"):
        assert ask(graph_with_cards, row["query"], limit=1).cards == [], row["query"]
