"""Same wording ignores typography and cited numbers, and nothing else."""

import pytest

from arbitre.text.wording import wording_of


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("A “boat”—any boat—can’t fly.", 'A "boat" -- any  boat -- can\'t fly.'),
        ("The _River_ game", "The River game"),
        ("See rule 100.2.", "See rules 204.1a–c."),
    ],
)
def test_the_same(one, other):
    assert wording_of(one) == wording_of(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Take 100 cards.", "Take 200 cards."),
        ("It gets -1.", "It gets 1."),
        ("It can.", "It can't."),
    ],
)
def test_different(one, other):
    assert wording_of(one) != wording_of(other)
