"""What the wordings of continuous effects and copies mean, and near ones that must stay unread."""

import pytest

from arbitre.oracle.reading import Printed, read_card


def read(text, kind="Enchantment"):
    return read_card([Printed("Thing", kind, text=text)])


def parts(text, kind="Enchantment"):
    card = read(text, kind)
    assert card.unread == ()
    first = card.faces[0].abilities[-1].effects[0]
    return [(each.verb, *each.words) for each in (first, *first.then)]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("All lands are Islands.", [("set_types", "island")]),
        ("All lands are Islands in addition to their other types.", [("add_types", "island")]),
        (
            "All lands are 2/2 creatures. They're still lands.",
            [("add_types", "creature"), ("set_size",)],
        ),
        ("All creatures are legendary.", [("add_types", "legendary")]),
        ("All creatures are colorless.", [("set_color",)]),
        (
            "All creatures are black Zombies in addition to their other types.",
            [("add_types", "zombie"), ("set_color", "black")],
        ),
        (
            "All creatures are black Zombies in addition to their other colors and types.",
            [("add_types", "zombie"), ("add_color", "black")],
        ),
        (
            "All creatures have flying and lose all other abilities.",
            [("lose_abilities",), ("grant",)],
        ),
        (
            "All artifacts are artifact creatures and lose all other card types.",
            [("set_types", "artifact", "creature", "only")],
        ),
        ("All creatures have base power 1.", [("set_size", "power")]),
    ],
)
def test_a_change_means(text, meaning):
    assert parts(text) == meaning


@pytest.mark.parametrize(
    ("text", "kind", "defines"),
    [
        ("Thing is red.", "Instant", True),
        ("Thing's power is equal to your life total.", "Creature", True),
        ("During your turn, Thing's power is equal to your life total.", "Creature", False),
        ("Thing is the chosen type in addition to its other types.", "Creature", False),
        ("Thing is an artifact in addition to its other types.", "Creature", False),
        ("All creatures are red.", "Creature", False),
    ],
)
def test_only_some_abilities_define_a_characteristic(text, kind, defines):
    (ability,) = read(text, kind).faces[0].abilities
    assert (ability.effects[0].defining, ability.zones == ()) == (defines, defines)


def test_a_granted_ability_keeps_its_printed_text_and_may_lack_a_full_stop():
    text = 'All lands have "{T}: Add {G}" and are green.'
    (granted,) = read(text).faces[0].abilities[0].effects[0].abilities
    assert (granted.kind, granted.text) == ("activated", "{T}: Add {G}")


@pytest.mark.parametrize(
    "text",
    [
        "All creatures lose all other card types.",
        "All creatures lose protection from red.",
        "Creature cards get +1/+1.",
        "You have flying.",
        "You get +1/+1.",
        "All creatures are the color of your choice.",
        "All creatures become copies of enchanted creature.",
        "{1}: Target creature gets +1/+1 until end of turn for each other Elf you control.",
        "{1}: Target creature gains flying and becomes a copy of another target creature.",
        "{1}: Target creature gets +1/+1 until end of turn. It's still a land.",
        "{1}: Create a token that's a copy of target creature, except it gets +1/+1.",
        "Creatures you control have haste. As long as it's your turn, they have flying.",
    ],
)
def test_it_stays_unread(text):
    assert read(text).unread == (text,)


@pytest.mark.parametrize(
    ("stats", "size"), [("*/1+*", (0, 1)), ("*+1/7-*", (1, 7)), ("-1/*", (-1, 0))]
)
def test_a_star_alone_counts_as_zero(stats, size):
    assert read_card([Printed("Thing", "Creature", stats=stats)]).faces[0].size == size


def test_a_quotation_may_hold_another():
    token = "a 1/1 red Imp creature token with 'This token can't block.'"
    text = f'All lands have "{{T}}: Create {token}"'
    (granted,) = read(text).faces[0].abilities[0].effects[0].abilities
    assert granted.effects[0].token.abilities[0].kind == "static"


def test_a_trigger_may_do_something_else_instead():
    text = "When Thing enters, draw a card. If you control a Wall, draw two cards instead."
    (ability,) = read(text).faces[0].abilities
    (either,) = ability.effects
    assert (ability.condition, either.then[0].amount, either.otherwise[0].amount) == (None, 2, 1)
