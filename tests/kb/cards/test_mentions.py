"""A card's name in a rule is found, and a plain word is left alone."""

import pytest

from arbitre import open_graph
from arbitre.cards.mentions import CardNames
from tests.pocket_cards import FACES, atomic, face, stocked

MORE = [face(name, "Instant") for name in ("Return", "Trample", "Bird", "Heron", "Low Tide")]


@pytest.fixture(scope="module")
def finder(tmp_path_factory):
    library = tmp_path_factory.mktemp("cards") / "library"
    return CardNames(stocked(library, atomic(FACES + MORE)), open_graph(library).edition())


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Marsh Heron’s owner casts Flood.", ["Marsh Heron", "Flood"]),
        (
            "If Quillon, Ætherist’s Heir naps, so does Ana’s Dunmoor.",
            ["Quillon, Ætherist’s Heir", "Dunmoor"],
        ),
        ("Ana casts Return. Return it later.", ["Return"]),
        ("Marsh Heron wades. Then Heron naps.", ["Marsh Heron"]),
        ("A Bird with Trample wades in a flood.", []),
        ("The Low Tide set has a Flood Warden and a Great Flood.", []),
    ],
)
def test_names_in_a_text(finder, text, names):
    assert [text[start:end] for start, end, _ in finder.named_in(text)] == names
