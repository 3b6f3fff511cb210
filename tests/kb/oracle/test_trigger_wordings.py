"""What the wordings of triggers, links and the turn mean, and near ones that stay unread."""

import pytest

from arbitre.engine.model.phrases import Count, Filter, Result, parts_of
from arbitre.oracle.reading import Printed, read_card


def read(text, type_line="Creature — Bear", name="Thing"):
    return read_card([Printed(name, type_line, "{1}", text, "2/2")])


def abilities(text, type_line="Creature — Bear"):
    card = read(text, type_line)
    assert card.unread == ()
    return card.faces[0].abilities


@pytest.mark.parametrize(
    ("words", "events"),
    [
        ("When this creature dies", [("move", "battlefield", "graveyard")]),
        ("When this creature leaves the battlefield", [("move", "battlefield", "")]),
        ("When this card is put into a graveyard from anywhere", [("move", "", "graveyard")]),
        ("When you control no Islands", [("state", "", "")]),
        ("When you cast this spell from your hand", [("cast", "hand", "")]),
        ("Whenever a player loses the game", [("lose-game", "", "")]),
        (
            "When you lose control of this creature",
            [("lose-control", "", ""), ("move", "battlefield", "")],
        ),
    ],
)
def test_a_trigger_event(words, events):
    (ability,) = abilities(f"{words}, draw a card.")
    assert [(each.kind, each.origin, each.zone) for each in ability.when] == events


@pytest.mark.parametrize(
    ("words", "once", "per"),
    [
        ("a creature dies", False, ""),
        ("one or more creatures die", True, ""),
        ("one or more creatures deal combat damage to a player", True, "subject"),
        ("one or more +1/+1 counters are put on this creature", True, "subject"),
        ("a +1/+1 counter is put on this creature", False, "amount"),
    ],
)
def test_how_often_it_triggers(words, once, per):
    ((pattern,),) = (each.when for each in abilities(f"Whenever {words}, draw a card."))
    assert (pattern.once, pattern.per) == (once, per)


@pytest.mark.parametrize(
    ("text", "zones"),
    [
        ("When this creature dies, return it to its owner's hand.", ("battlefield",)),
        ("When you cast this spell, draw a card.", ("stack",)),
        (
            "Whenever a land enters, return this card from your graveyard to your hand.",
            ("graveyard",),
        ),
        ("When the creature it haunts dies, draw a card.", ("exile",)),
    ],
)
def test_where_it_works(text, zones):
    assert [each.zones for each in abilities(text)] == [zones]


def test_only_an_if_straight_after_the_event_intervenes():
    (intervening,) = abilities("When this creature enters, if you control an Elf, draw a card.")
    (trailing,) = abilities("When this creature enters, draw a card if you control an Elf.")
    assert (intervening.effects[0].verb, trailing.effects[0].verb) == ("draw", "if")
    assert intervening.condition is not None
    assert trailing.condition is None


def test_the_exiled_card_is_its_own_before_it_is_a_linked_one():
    (own,) = abilities("{1}: Exile target creature. Return the exiled card to its owner's hand.")
    (linked,) = abilities("{1}: Return the exiled card to its owner's hand.")
    assert own.effects[1].subject == Result(own.effects[0].slot)
    assert isinstance(linked.effects[0].subject, Filter)
    assert "put-there" in parts_of(linked.effects[0].subject)


def test_a_chapter_line_gives_an_ability_for_each_numeral():
    found = abilities(
        "I, II — Dawn Song — You gain 1 life.\nIV — Draw a card.", "Enchantment — Saga"
    )
    assert [(each.amount, each.effects[0].verb) for each in found] == [
        (1, "gain_life"),
        (2, "gain_life"),
        (4, "draw"),
    ]


@pytest.mark.parametrize(
    ("words", "kinds"),
    [
        ("a creature died this turn", ["move"]),
        ("you attacked this turn", ["attack"]),
        ("you gained or lost life this turn", ["gain-life", "lose-life"]),
        ("an opponent was dealt damage this turn", ["damage"]),
        ("you've drawn two or more cards this turn", ["draw"]),
        ("you didn't cast a spell this turn", ["cast"]),
    ],
)
def test_what_happened_this_turn(words, kinds):
    (ability,) = abilities(f"When this creature enters, if {words}, draw a card.")
    counts = [part for part in parts_of(ability.condition) if isinstance(part, Count)]
    assert [event.kind for count in counts for event in count.events] == kinds


def test_an_ability_with_sorcery_timing_has_one_reading():
    (ability,) = abilities("{1}: Draw a card. Activate only as a sorcery.")
    assert ability.limits == ("sorcery",)


def test_a_rebalanced_card_goes_by_the_name_of_the_original():
    assert read("When Old Owl enters, draw a card.", name="A-Old Owl").unread == ()


@pytest.mark.parametrize(
    ("type_line", "text"),
    [
        ("Creature — Bear", "Whenever two creatures die, draw a card."),
        ("Creature — Bear", "Whenever an Elf or another Wizard you control dies, draw a card."),
        ("Creature — Bear", "Whenever you play a card, draw a card."),
        ("Creature — Bear", "When this creature enters, if the moon is full, draw a card."),
        ("Creature — Bear", "When a creature died this turn, draw a card."),
        (
            "Creature — Bear",
            "When this creature enters, exile target creature until you draw a card.",
        ),
        ("Creature — Bear", "Cumulative upkeep—Draw a card."),
        ("Creature — Bear", "Whenever a creature dies, draw a card. Do this only once each turn."),
        ("Instant", "When a creature enters, draw a card."),
        ("Instant", "At the beginning of the next end step, draw a card. You gain 1 life."),
        ("Instant", "Take an extra turn after this one. Skip the untap step of that turn."),
        ("Instant", 'You get an emblem with "Flying."'),
    ],
)
def test_it_stays_unread(type_line, text):
    assert read(text, type_line).unread == (text,)
