"""Questions on a few invented cards, with the primer for rules."""

import pytest

from arbitre import ArbitreError, open_graph
from arbitre.asking.answering import ask
from arbitre.search import search
from tests.pocket_cards import FACES, atomic, face, stocked
from tests.pocket_questions import ASKED_FACES, NAMINGS
from tests.shared_cache import warmed

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    library = tmp_path_factory.mktemp("asking") / "library"
    stocked(library, atomic(ASKED_FACES))
    return open_graph(warmed(library))


@pytest.mark.parametrize(("question", "cards"), NAMINGS)
def test_the_cards_that_a_question_names(graph, question, cards):
    assert [each.card.name for each in ask(graph, question, limit=1).cards] == cards


def test_a_part_of_a_name_is_a_guess_unless_the_whole_is_there(graph):
    [guess] = ask(graph, "Does Odile die?").cards
    assert (guess.card.name, guess.guessed_from) == ("Odile, Fen Widow", "Odile")
    [sure] = ask(graph, "I cast Odile, Reed Queen. Does Odile die?").cards
    assert (sure.card.name, sure.guessed_from) == ("Odile, Reed Queen", "")


def test_a_misspelt_name_is_a_guess(graph):
    [guess] = ask(graph, "Does Marsh Herron fly?").cards
    assert (guess.card.name, guess.guessed_from) == ("Marsh Heron", "Marsh Herron")


def test_a_name_is_not_searched_as_words(graph):
    assert any(hit.rule.startswith("701.54") for hit in search(graph, "Ring of Bogs"))
    assert not any(rule.startswith("701.54") for rule in ask(graph, "Ring of Bogs").rules)


def test_what_a_card_does_leads_to_its_rules(graph):
    assert ask(graph, "How does Marsh Baron work?").rules[0].startswith("702.2")


@pytest.mark.parametrize(
    ("question", "ruling"),
    [
        ("Can I sacrifice Ring of Bogs?", "Sacrificing"),
        ("Je peux sacrifier l'Anneau des tourbières ?", "Sacrificing"),
        ("Et si l'Anneau des tourbières est exilé ?", "An exiled"),
    ],
)
def test_only_the_rulings_that_bear_on_the_question(graph, question, ruling):
    [found] = ask(graph, question).rulings
    assert found.text.startswith(ruling)


def test_a_question_without_a_card_is_a_search(graph):
    question = "does lifelink work with a planeswalker"
    assert ask(graph, question).hits == search(graph, question, policy=True)


def test_a_name_that_may_be_a_plain_word_leads_to_no_rule(graph):
    answer = ask(graph, "suspendre")
    assert [each.card.name for each in answer.cards] == ["Hang Back"]
    assert answer.hits == search(graph, "suspendre", policy=True)


def test_a_long_question_is_refused(graph):
    with pytest.raises(ArbitreError, match="at most 1000"):
        ask(graph, "Marsh Heron " * 84)


def test_other_cards_replace_the_names(tmp_path):
    stocked(tmp_path / "library", atomic(FACES))
    graph = open_graph(warmed(tmp_path / "library"))
    assert len(ask(graph, "Marsh Heron and Bog Otter").cards) == 1
    stocked(tmp_path / "library", atomic([face("Bog Otter", "Creature")]))
    assert ask(graph, "Marsh Heron and Bog Otter").cards[0].card.name == "Bog Otter"
