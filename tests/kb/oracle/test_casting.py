"""What the wordings of mana, costs and casting mean, and near ones that stay unread."""

import pytest

from arbitre.engine.model.phrases import parts_of
from arbitre.oracle.reading import Printed, read_card


def read(text, type_line):
    return read_card([Printed("Thing", type_line, "{1}", text, "2/2")])


def only_ability(text, type_line="Creature — Bear"):
    card = read(text, type_line)
    assert card.unread == ()
    (ability,) = card.faces[0].abilities
    return ability


@pytest.mark.parametrize(
    ("words", "options", "amount"),
    [
        ("{G}{G}", ("{G}{G}",), 1),
        ("{W}{W}, {W}{U}, or {U}{U}", ("{W}{W}", "{W}{U}", "{U}{U}"), 1),
        ("seven {R}", ("{R}",), 7),
        ("two mana of any one color", ("{W}", "{U}", "{B}", "{R}", "{G}"), 2),
    ],
)
def test_the_mana_that_is_added(words, options, amount):
    (effect,) = only_ability(f"{{T}}: Add {words}.").effects
    assert (effect.verb, effect.words, effect.amount) == ("add_mana", options, amount)


@pytest.mark.parametrize(
    ("text", "verb", "zones"),
    [
        ("This spell can't be countered.", "forbid", ("stack",)),
        ("Cast this spell only during combat.", "prohibit", ("stack",)),
        ("You may cast this card from your graveyard.", "may_cast", ("graveyard",)),
        (
            "If you control a Swamp, you may cast this spell without paying its mana cost.",
            "may_cast",
            (),
        ),
        ("This spell costs {1} less to cast for each Elf you control.", "cost_less", ("stack",)),
    ],
)
def test_what_an_instant_says_of_its_own_casting_is_no_instruction(text, verb, zones):
    ability = only_ability(text, "Instant")
    assert (ability.kind, ability.effects[0].verb, ability.zones) == ("static", verb, zones)


@pytest.mark.parametrize(("symbol", "change"), [("+2", 2), ("[−3]", -3), ("0", 0)])
def test_a_loyalty_symbol(symbol, change):
    (cost,) = only_ability(f"{symbol}: You gain 1 life.", "Planeswalker").cost
    assert (cost.verb, cost.amount) == ("loyalty_symbol", change)


def test_limits_add_up():
    ability = only_ability("{1}: Draw a card. Activate only as a sorcery and only once each turn.")
    assert ability.limits == ("sorcery", "once-a-turn")


def test_casting_a_spell_is_an_event_and_not_a_state():
    ability = only_ability("When you cast this spell, draw a card.")
    assert ([each.kind for each in ability.when], ability.zones) == (["cast"], ("stack",))


def test_a_permission_with_a_duration_is_not_a_casting():
    wording = "You may cast target creature card from your graveyard{}."
    (now,) = only_ability(wording.format(""), "Instant").effects[0].then
    (later,) = only_ability(wording.format(" this turn"), "Instant").effects
    assert (now.verb, later.verb, later.until) == ("cast_now", "may_cast", "end-of-turn")


def test_a_zone_after_two_deeds_is_said_of_both():
    text = "Whenever you play a land or cast a spell from anywhere other than your hand, scry 1."
    assert all(pattern.condition for pattern in only_ability(text).when)


@pytest.mark.parametrize(
    "text",
    [
        "Spells you cast cost {W/U} less to cast.",
        "Spells you cast cost {X} less to cast.",
        "{T}: Add {W/U}.",
        "{T}: Add {R} or {G} for each Elf you control.",
        "{T}: Copy target creature.",
        "{T}: Exile the top card of your library. You may cast it this turn if it's a Bear spell.",
        "{T}: Exile target Elf card from a graveyard. When you cast it this turn, scry 1.",
        "{T}: Return target Elf card from your graveyard to the battlefield. "
        "If you control a Bear, that creature enters with a stun counter on it.",
        "Creature spells you cast have dash {1}.",
        "As an additional cost to cast this spell, you may discard a card or pay {2}.",
    ],
)
def test_a_near_wording_stays_unread(text):
    assert read(text, "Creature — Bear").unread == (text,)


def test_a_gift_is_not_what_a_later_pronoun_means():
    text = "{T}: Tap target Elf. If the gift was promised, put a stun counter on it."
    tap, on_condition = only_ability(text).effects
    assert on_condition.then[0].subject == tap.subject


def test_another_target_is_not_the_one_that_was_returned():
    text = (
        "Return target Elf to its owner's hand. If this spell was kicked, tap another target Elf."
    )
    first, kicked = only_ability(text, "Instant").effects
    assert first.subject in parts_of(kicked.then[0].subject.options)
