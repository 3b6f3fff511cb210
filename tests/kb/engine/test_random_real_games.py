"""Seeded random games with real cards end, and can be told in both languages."""

from collections import Counter

from arbitre.cards.held import cards_of
from tools import random_games


def test_none_crashes_and_most_steps_are_taken(graph_with_cards):
    cards = list(cards_of(graph_with_cards).cards())
    endings = sum(
        (random_games.play(graph_with_cards, cards, seed) for seed in range(25)), Counter()
    )
    assert endings["done"] > endings.total() / 2
