"""A typed name finds its card, or says how it is in doubt."""

import pytest

from arbitre.cards.lookup import find_card
from tests.pocket_cards import FACES, atomic, face, stocked

QUILLON, KEEP = "Quillon, Ætherist's Heir", "Dunmoor, Sunken Keep"


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    more = [face(name, "Creature") for name in ("Brin, Scout", "Brin the Elder", "Marsh, Jester")]
    more[-1]["isFunny"] = True
    return stocked(tmp_path_factory.mktemp("cards") / "library", atomic(FACES + more))


@pytest.mark.parametrize(
    ("typed", "match", "card", "others"),
    [
        (" MARSH-heron ", "exact", "Marsh Heron", []),
        ("heron des marais", "exact", "Marsh Heron", []),
        ("quillon aetherist’s heir", "exact", QUILLON, []),
        ("flood", "exact", "Ebb // Flood", []),
        ("Crue", "exact", "Ebb // Flood", []),
        ("ebb/flood", "exact", "Ebb // Flood", []),
        ("Dunmoor", "exact", "Dunmoor", [KEEP]),
        ("Quillon", "short", QUILLON, [f"A-{QUILLON}"]),
        ("le héron des marais", "guess", "Marsh Heron", []),
        ("Sunken Keep", "guess", KEEP, []),
        ("Marsh Hreon", "guess", "Marsh Heron", []),
        ("Qiullon", "guess", QUILLON, []),
        ("Odile, Ree", "guess", "Odile, Reed Queen", []),
        ("Odile", "ambiguous", "", ["Odile, Fen Widow", "Odile, Reed Queen"]),
        ("Brin", "ambiguous", "", ["Brin the Elder", "Brin, Scout"]),
        ("Marsh", "ambiguous", "", ["Marsh Heron", "Marsh Baron"]),
        ("Lande", "ambiguous", "", ["Dunmoor", "Moorland"]),
        ("Marsh Haron", "ambiguous", "", ["Marsh Heron", "Marsh Baron"]),
        ("Marsh Dragon King", "none", "", []),
        ("%", "none", "", []),
        ("", "none", "", []),
    ],
)
def test_a_name(store, typed, match, card, others):
    assert find_card(store, typed) == (match, card, tuple(others))
