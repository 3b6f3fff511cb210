"""What the reader makes of cards with several faces or sections, and what it must leave unread."""

import pytest

from arbitre import engine
from arbitre.engine.model.phrases import Pick, parts_of
from arbitre.oracle.described import DescribedCards
from arbitre.oracle.reading import Printed, read_card


def creature(text):
    return read_card([Printed("Thing", "Creature — Bear", "{G}", text, "2/2")])


def test_a_section_grants_the_lines_up_to_the_next_heading():
    card = creature("Reach\nLEVEL 1-2\n3/3\nFlying\nHaste\nLEVEL 3+\n5/5\nTrample")
    reach, *symbols = card.faces[0].abilities
    granted = [[each.keyword for each in symbol.effects[0].abilities] for symbol in symbols]
    assert (reach.keyword, granted) == ("reach", [["flying", "haste"], ["trample"]])
    assert [symbol.effects[0].then[0].size for symbol in symbols] == [(3, 3), (5, 5)]


def test_a_spacecraft_s_size_belongs_to_its_last_section():
    text = "Station\n2+ | Reach\n6+ | Flying"
    (face,) = read_card([Printed("Ship", "Artifact — Spacecraft", "{2}", text, "4/5")]).faces
    _, first, last = face.abilities
    assert (face.size, first.effects[0].then, last.effects[0].then[-1].size) == ((0, 0), (), (4, 5))


def test_the_halves_of_a_split_card_have_targets_of_their_own():
    half = Printed("Half", "Instant", "{R}", "Destroy target artifact.\nFuse")
    card = read_card([half, half], "split")
    assert len({part.slot for part in parts_of(card) if isinstance(part, Pick)}) == 2


def test_transforming_can_be_held_to_sorcery_timing():
    (ability,) = (
        creature("{3}: Transform this creature. Activate only as a sorcery.").faces[0].abilities
    )
    assert ability.limits == ("sorcery",)


@pytest.mark.parametrize(
    ("faces", "layout"),
    [
        ([Printed("Hall", "Enchantment — Room", "{W}")] * 2, "split"),
        ([Printed("Whole", "Creature — Horror", "", "", "5/6")], "meld"),
        ([Printed("Front", "Artifact", "{1}")], "transform"),
        ([Printed("Plot", "Enchantment", "{1}")], "scheme"),
    ],
)
def test_a_layout_that_the_engine_cannot_play_is_unread(faces, layout):
    assert read_card(faces, layout).unread == (f"({layout})",)


@pytest.mark.parametrize(
    "text",
    [
        "{1}: Turn target creature face down. It's a 2/2 Robot artifact creature.",
        "{1}: Reveal target face-down permanent. If it's a creature card, you may turn it face up.",
        "Whenever a face-down creature you control is turned face up, draw a card.",
        "{1}: Turn target card in your graveyard face down.",
        "{1}: Transform target player.",
        "As this creature is turned face up, destroy target land.",
        "When your commander is put into a graveyard from anywhere, draw a card.",
    ],
)
def test_near_wordings_stay_unread(text):
    assert creature(text).unread == (text,)


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("transformed = true", "this card has no such face"),
        ('face_down = "morph", zone = "hand"', "this is for a permanent"),
        ("face_down = true", "face_down"),
        ("times_cast = 2", "add `commander = true`"),
    ],
)
def test_a_detail_that_does_not_suit_its_card_is_refused(keys, advice):
    source = f'version = 2\ncards = [{{ name = "Orb", type = "Artifact", seat = 1, {keys} }}]'
    with pytest.raises(engine.ScenarioError, match=advice):
        engine.parse_scenario(source, DescribedCards())


def test_a_commander_needs_a_variant_that_has_one():
    card = '{ name = "Orb", type = "Artifact", seat = 1, commander = true }'
    with pytest.raises(engine.ScenarioError, match='write "commander" or "brawl"'):
        engine.parse_scenario(
            f'version = 2\nvariant = "two-player"\ncards = [{card}]', DescribedCards()
        )


def test_a_described_face_has_a_loyalty_or_a_defense():
    face = {"name": "Keep", "type": "Planeswalker Battle", "loyalty": 3, "defense": 4}
    with pytest.raises(ValueError, match="not both"):
        DescribedCards().described([face], "normal")
