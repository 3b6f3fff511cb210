"""The questions that the engine answers."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from arbitre.cards.held import cards_of
from arbitre.study.exam.asking import exam_cards
from arbitre.study.exam.families import families, versions
from arbitre.study.exam.roles import roles
from arbitre.study.exam.setting import HeldCards, question
from arbitre.study.exam.solving import Unanswered
from arbitre.study.material import Material
from arbitre_site.browser.board.replay import Replayer
from tests.kb.rulebooks import FERRY, graph_of, rulebook
from tools.exam_questions import guessable, miscast

TOPICS = {
    "layers", "replacement", "triggers", "casting", "copying", "combat", "state-based-actions",
    "commander",
}  # fmt: skip


@pytest.fixture(scope="module")
def every_version():
    return {version.name: version for family in families() for version in versions(family)}


@pytest.fixture(scope="module")
def described(primer_graph):
    return list(exam_cards(Material(primer_graph)))


@pytest.fixture(scope="module")
def real(graph_with_cards):
    return list(exam_cards(Material(graph_with_cards)))


@pytest.mark.slow
def test_the_engine_agrees_with_every_explanation(described, every_version):
    assert {card.subject for card in described} == set(every_version)
    assert len(described) >= 1000
    assert {card.topic for card in described} == TOPICS
    sizes = Counter(card.family for card in described)
    assert len(sizes) == len(families()) >= 60
    assert min(sizes.values()) >= 4


@pytest.mark.slow
def test_no_two_questions_or_options_read_alike(described):
    for language in ("en", "fr"):
        for card in described:
            assert len({option.read_in(language) for option in card.options}) == 5, card.subject
    assert len({(c.story, c.prompt, c.shown) for c in described}) == len(described)


@pytest.mark.slow
def test_only_the_cards_that_a_question_names_are_shown(described):
    for card in described:
        told = (card.story.english + card.prompt.english).replace("’", "'")
        assert all(shown.name.english in told for shown in card.shown), card.subject
    assert all(card.shown for card in described)


@pytest.mark.slow
def test_the_right_letter_varies_and_follows_its_action(described):
    asked = [card for card in described if card.family == "split-second"]
    letters = [card.options[0].french.removesuffix(" seulement") for card in asked]
    assert len(set(letters)) > 1
    for card, letter in zip(asked, letters, strict=True):
        assert re.search(rf"(du mana|coût de mue) \({letter}\)", card.story.french)
        assert re.search(rf"(for mana|morph cost) \({letter}\)", card.story.english)


@pytest.mark.slow
def test_each_family_opens_on_the_board(described):
    for card in {card.family: card for card in described}.values():
        played = Replayer().replay(card.board, HeldCards(None))
        assert played.halt is None, card.subject


def test_real_cards_take_every_part_under_the_same_ids(real, every_version):
    assert {card.subject for card in real} == set(every_version)
    assert all(shown.is_real for card in real for shown in card.shown)


def test_each_role_is_true_to_its_cards(graph_with_cards):
    cards = HeldCards(cards_of(graph_with_cards))
    assert [fault for role in roles() for fault in miscast(role, cards)] == []


def test_the_commonest_parts_do_not_give_the_answer_away():
    assert [fault for family in families() for fault in guessable(family)] == []
    family = next(each for each in families() if each.name == "split-second")
    near_misses = ("true, false, true", "false, true, true", "false, false, false", "1, 1, 1")
    mistakes = [{"gives": each} for each in near_misses]
    assert list(guessable(replace(family, parts={**family.parts, "mistakes": mistakes})))


def test_a_dependency_is_answered_and_timestamps_are_a_mistake(every_version):
    version = next(v for v in every_version.values() if v.family.name == "artifact-then-creature")
    asked = question(version, HeldCards(None))
    assert asked["options"][0][0].endswith("artifact creature")
    assert asked["options"][1][0] == "It is an artifact, but not a creature"
    assert "timestamps where there is a dependency" in asked["mistakes"][0][0]


def test_an_explanation_that_the_engine_contradicts_is_not_asked(every_version):
    version = next(iter(every_version.values()))
    with pytest.raises(Unanswered, match="the engine gives"):
        question(replace(version, reasoned=next(iter(version.mistakes))), HeldCards(None))


@pytest.mark.parametrize("edition", ["2020-01-01", "2030-01-01"])
@pytest.mark.slow
def test_none_is_asked_without_its_rules(tmp_path, edition):
    graph = graph_of(tmp_path, rulebook(edition, FERRY))
    assert list(exam_cards(Material(graph))) == []
