"""The exam questions on tournament policy."""

import re
from types import SimpleNamespace

import pytest

from arbitre import open_graph
from arbitre.policy.shelf import policy_graphs
from arbitre.study.policy import policy_cards, written_questions
from arbitre.study.syllabus import syllabus
from arbitre_corpus.flags import Flags
from arbitre_corpus.library import Library
from arbitre_corpus.library.adding import add_bytes, add_target
from arbitre_corpus.primer.policy_notes import penalty_name
from arbitre_corpus.sections import Kind, paragraphs_of, penalty_of
from tests.pocket_policy import shelve


def cards_of(library):
    cards = policy_cards(SimpleNamespace(graph=open_graph(library)))
    return {card.subject: card for card in cards}


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    return cards_of(tmp_path_factory.mktemp("empty"))


def test_an_empty_library_has_them_all_under_ids_of_their_own(cards):
    assert len(cards) == len(written_questions()) >= 200
    assert {card.topic for card in cards.values()} <= syllabus().topics.keys()
    assert {card.level for card in cards.values()} <= syllabus().levels.keys()


@pytest.mark.parametrize("language", ["english", "french"])
def test_each_has_its_level_five_options_and_its_edition(cards, language):
    for card in cards.values():
        story, why, edition = (
            getattr(text, language) for text in (card.story, *(r.text for r in card.explanation))
        )
        assert re.match(r"(Regular|Competitive) REL\. \w|REL (Régulier|Compétitif)\. \w", story)
        assert len({getattr(option, language) for option in card.options} - {""}) == 5, story
        assert why
        assert re.search(rf"{card.key[:3]} 20\d\d-\d\d-\d\d", edition)


@pytest.mark.parametrize("language", ["english", "french"])
@pytest.mark.parametrize("pick", [max, min])
def test_the_length_of_an_option_does_not_give_it_away(cards, language, pick):
    lengths = [[len(getattr(each, language)) for each in card.options] for card in cards.values()]
    guessed = sum(1 / own.count(own[0]) for own in lengths if own[0] == pick(own))
    assert guessed / len(cards) < 0.3


def test_no_question_applies_a_document_of_another_level():
    for name, question in written_questions():
        other = "IPG" if question["level"] == "regular" else "JAR"
        assert not any(key.startswith(other) for key in question["sections"]), name


def penalties_at_fault(library):
    """An answer gives its infraction's usual penalty, or one that `varied_by` provides for."""
    sections, faults = policy_graphs(open_graph(library))["ipg"].edition().rules, []
    for name, question in written_questions():
        if (right := question.get("rulings", ["none"])[0]) == "none":
            continue
        number, code = right.split()
        penalty = penalty_name(code, "en")
        is_right = penalty == penalty_of(sections[f"IPG {number}"])
        if "varied_by" in question:
            paragraphs = paragraphs_of(sections[question["varied_by"]])
            provided = (penalty in each.text for each in paragraphs if each.kind != Kind.PENALTY)
            is_right = not is_right and any(provided)
        if not is_right or f"IPG {number}" not in question["sections"]:
            faults.append(name)
    return faults


def test_each_penalty_is_that_of_the_notes(tmp_path):
    assert penalties_at_fault(tmp_path) == []


def test_another_document_leaves_only_the_questions_that_do_not_cite_it(cards, tmp_path):
    left = cards_of(shelve(tmp_path, "ipg-2030"))
    assert left.keys() == {n for n, card in cards.items() if "IPG" not in " ".join(card.rules)}


def test_each_penalty_is_that_of_the_text_until_its_section_is_reworded(cards, shared, tmp_path):
    page = shared / "corpus/policy/ipg-2024-09-23.html"
    add_target(Library(tmp_path), str(page), Flags())
    assert penalties_at_fault(tmp_path) == []
    assert cards_of(tmp_path) == cards
    later = page.read_text("utf-8").replace("2024", "2034").replace("1 minute", "2 minutes")
    add_bytes(Library(tmp_path), later.encode(), "later.html", "later", Flags())
    withdrawn = cards.keys() - cards_of(tmp_path).keys()
    assert withdrawn == {name for name, card in cards.items() if "IPG 3.1" in card.rules}
    assert "late-by-seconds" in withdrawn
