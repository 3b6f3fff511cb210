"""What the wordings of combat, attachments and protection mean, and near ones that stay unread."""

import pytest

from arbitre.engine.model.phrases import Filter, Quality, Several
from arbitre.oracle.reading import Printed, read_card


def read(text, type_line="Creature — Bear"):
    return read_card([Printed("Thing", type_line, "{1}", text, "2/2")])


def only_ability(text, type_line="Creature — Bear"):
    card = read(text, type_line)
    assert card.unread == ()
    (ability,) = card.faces[0].abilities
    return ability


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("can't attack or block", [("restrict", "attack", None), ("restrict", "block", None)]),
        ("can't block alone", [("not_alone", "block", None)]),
        ("can't be blocked except by three or more creatures", [("not_alone", "be-blocked", 3)]),
        ("can't be blocked by more than one creature", [("at_most", "be-blocked", 1)]),
        ("must be blocked if able", [("require", "be-blocked", None)]),
        ("can block an additional creature each combat", [("permit", "block-more", 1)]),
    ],
)
def test_a_rule_of_combat(words, rules):
    effects = only_ability(f"This creature {words}.").effects
    assert [(each.verb, each.what, each.amount) for each in effects] == rules


@pytest.mark.parametrize(
    ("words", "durations"),
    [
        ("blocks this turn if able", ["end-of-turn"]),
        (
            "gains haste until end of turn and attacks this combat if able",
            ["end-of-turn", "end-of-combat"],
        ),
        ("attacks this combat if able", ["end-of-combat"]),
        ("can't be blocked this turn except by Walls", ["end-of-turn"]),
        ("gets +1/+1 until end of turn and must be blocked this turn if able", ["end-of-turn"] * 2),
    ],
)
def test_a_duration_in_the_middle_of_a_phrase_is_kept(words, durations):
    effects = only_ability(f"Target creature {words}.", "Instant").effects
    assert [each.until for each in effects] == durations


def test_a_lure_is_one_requirement_on_each_blocker():
    (effect,) = only_ability("All Walls able to block this creature do so.").effects
    assert (effect.subject, effect.what, effect.to) == (
        Filter((Quality("type", "wall"),)),
        "block",
        "self",
    )


def test_that_creature_is_the_other_one_in_a_block():
    text = "Whenever this creature blocks or becomes blocked by a creature, tap that creature."
    ability = only_ability(text)
    assert [each.kind for each in ability.when] == ["block", "blocked-by"]
    assert ability.effects[0].subject == "that-other"


def test_protection_from_a_type_looks_in_every_zone():
    assert only_ability("Protection from Goblins").about == Filter((Quality("type", "goblin"),), ())


def test_protection_from_two_colours_has_both():
    red, blue = (Filter((Quality("color", each),), ()) for each in ("red", "blue"))
    assert only_ability("Protection from red and from blue").about == Several((red, blue))


@pytest.mark.parametrize(
    ("type_line", "text"),
    [
        ("Instant", "Target creature blocks each attacking creature this turn if able."),
        ("Instant", "Target creature attacks during its controller's next turn if able."),
        ("Instant", "All creatures able to block creatures you control this turn do so."),
        ("Creature — Bear", "This creature can't attack a player it has already attacked."),
        ("Enchantment", "Creatures can't attack unless their controller pays {X}."),
        ("Creature — Bear", "Protection from its colors"),
        ("Creature — Bear", "Bands with other legendary creatures"),
        ("Artifact — Equipment", "Equip planeswalker {1}"),
    ],
)
def test_what_is_not_modelled_stays_unread(type_line, text):
    assert read(text, type_line).unread == (text,)
