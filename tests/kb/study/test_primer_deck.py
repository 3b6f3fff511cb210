"""The cards of an empty library."""

import pytest

from arbitre.study.cards import BLANK, Kind
from arbitre.study.deck import deck_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cards(primer_graph):
    deck = deck_of(primer_graph)
    return {entry.ids[0]: entry.card for entry in deck.entries}


def test_it_has_cards_of_its_own_of_every_kind_that_needs_no_history(cards):
    assert all(id_.startswith("primer/") for id_ in cards)
    assert {card.kind for card in cards.values()} == set(Kind) - {Kind.CHANGE, Kind.MENTOR}


def test_every_chapter_can_be_studied_and_examined(cards):
    for chapter in "123456789":
        held = [card for card in cards.values() if card.key[0] == chapter]
        assert len(held) >= 20
        assert sum(bool(card.options or card.situation) for card in held) >= 5


def test_every_question_and_definition_is_in_both_languages(cards):
    for card in cards.values():
        if card.kind in (Kind.CLOZE, Kind.KEYWORD, Kind.TERM, Kind.EXAMPLE):
            assert card.prompt.english
            assert card.prompt.french
        if card.kind is Kind.CLOZE:
            assert card.prompt.french.count(BLANK) == card.prompt.english.count(BLANK) == 1
        if card.kind is Kind.MEANING:
            assert card.answer.french


def test_its_procedures_are_in_the_order_of_the_rules(cards, real_graph):
    def procedures(every):
        return {card.subject: card.options for card in every if card.kind is Kind.ORDER}

    official = procedures(entry.card for entry in deck_of(real_graph).entries)
    assert procedures(cards.values()) == official
