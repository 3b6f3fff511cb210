"""Wordings that are easy to misread: each must mean what it says, or stay unread."""

import pytest

from arbitre.engine import era, parse_scenario, run
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Count, Result, parts_of
from arbitre.oracle.described import DescribedCards
from arbitre.oracle.reading import Printed, read_card

ELF, AURA, EQUIPMENT = "Creature — Elf", "Enchantment — Aura", "Artifact — Equipment"


def card(text, type_line):
    return read_card([Printed("Thing", type_line, "{1}", text, "2/2")])


def by_verb(text, type_line="Instant"):
    read = card(text, type_line)
    assert read.unread == ()
    found = parts_of(read.faces[0].abilities[-1].effects)
    return {part.verb: part for part in found if isinstance(part, Effect)}


@pytest.mark.parametrize(
    ("event", "meant"),
    [
        ("equipped creature deals damage to a creature", "that"),
        ("an Elf deals damage to a creature", "that"),
        ("a creature deals damage to equipped creature", "that-source"),
        ("equipped creature becomes blocked by a creature", "that-other"),
    ],
)
def test_that_creature_is_the_one_that_the_event_calls_a_creature(event, meant):
    assert by_verb(f"Whenever {event}, untap that creature.", EQUIPMENT)["untap"].subject == meant


def test_that_permanent_or_player_is_no_card():
    done = by_verb(
        "Choose any target. Discard a card. Thing deals 1 damage to that permanent or player."
    )
    assert done["damage"].subject == done["choose"].subject


def test_that_many_stays_the_number_of_the_event():
    done = by_verb(
        "Whenever one or more Elves attack, draw that many cards and lose that much life.",
        ELF,
    )
    assert done["lose_life"].amount == done["draw"].amount


def test_a_flip_that_is_declined_is_not_lost():
    done = by_verb("You may flip a coin. If you lose the flip, draw a card.")
    assert Count("number", Result(done["flip"].slot)) in done["if"].condition.parts


def test_cards_destroyed_this_way_keep_the_zone_that_is_named():
    done = by_verb("Destroy all Elves. Exile all cards in your graveyard destroyed this way.")
    assert done["exile"].subject.zones == ("graveyard",)


def test_a_list_can_speak_of_the_enchanted_creature_that_opens_it():
    done = by_verb(
        "{1}: Tap enchanted creature and other creatures that share a color with it.", AURA
    )
    assert "self" not in parts_of(done["tap"].subject)


@pytest.mark.parametrize(
    ("type_line", "misread", "near"),
    [
        (ELF, "Max speed — {T}: Scry 1. Sing a song.", "Max speed — {T}: Scry 1. Draw a card."),
        (
            "Instant",
            "Tap blue creatures and black creatures you control.",
            "Tap target creature and each land you control.",
        ),
        (
            "Instant",
            "Untap any number of Elves and Equipment you control.",
            "Untap any number of Elves you control.",
        ),
        (
            "Instant",
            "Choose a land, then choose an Elf. Untap the chosen permanents.",
            "Choose two lands you control. Untap the chosen permanents.",
        ),
        (
            "Instant",
            "Mill six cards. Put an Elf card and/or a Gate card from among them into your hand.",
            "Mill six cards. Put an Elf card or a Gate card from among them into your hand.",
        ),
        (
            "Instant",
            "You may choose new targets for target red spell. Then copy that spell.",
            "You may choose new targets for target red spell.",
        ),
        (
            "Instant",
            "Create a token that's a copy of target Elf. If that token is red, scry 1 instead.",
            "Create a token that's a copy of target Elf. If you control an Elf, scry 1 instead.",
        ),
        (
            "Instant",
            "If you control an Elf, this spell has lifelink.",
            "If you control an Elf, target creature gains lifelink until end of turn.",
        ),
        (
            AURA,
            "Whenever a creature blocking enchanted creature dies, untap that creature.",
            "Whenever a creature blocking enchanted creature dies, exile that card.",
        ),
        (
            AURA,
            "{1}: Tap enchanted land. Reveal the top card of your library. Untap it.",
            "{1}: Tap enchanted land. Scry 1. Untap it.",
        ),
        (
            "Instant",
            'Exile target land. Create an artifact token with "{1}: Cast the exiled card."',
            "Exile target land. Put the exiled card into its owner's hand.",
        ),
        (
            ELF,
            "When this creature dies, you may discard X cards. If you do, scry X.",
            "When this creature dies, you may pay {X}. If you do, scry X.",
        ),
        (
            "Instant",
            "You gain 2 life if you control an Elf. Otherwise, you lose that much life.",
            "You gain 2 life if you control an Elf. Otherwise, you lose 2 life.",
        ),
        (
            "Instant",
            "If you control an Elf, tap target land. If you control a Gate, destroy that land.",
            "If you control an Elf, tap target land. If it's a Gate, destroy that land.",
        ),
        (
            ELF,
            "{1}: Create a 1/1 red Elf creature token. Then tap all other tokens.",
            "{1}: Create a 1/1 red Elf creature token. Then tap all tokens.",
        ),
        (
            "Instant",
            "Tap target legendary land or land with mana value 1.",
            "Tap target legendary land or artifact.",
        ),
        (
            "Instant",
            "Exile three target cards from an opponent's graveyard.",
            "Exile target land card from an opponent's graveyard.",
        ),
        (
            "Instant",
            "Target creature with power less than the number of Elves and Equipment you control "
            "can't block this turn.",
            "Target creature with power less than the number of Elves you control "
            "can't block this turn.",
        ),
        (
            ELF,
            "{1}: Choose a color. Spells of the chosen color cost {1} less to cast this turn.",
            "{1}: Choose a color. Tap all creatures of the chosen color.",
        ),
        (
            "Instant",
            "Tap target creature. For each Elf, put a stun counter on that creature.",
            "Tap target creature. For each attacking creature, untap that creature.",
        ),
        (
            "Instant",
            "For each player, Thing deals 2 damage to that player.",
            "Thing deals 2 damage to each player.",
        ),
        (
            ELF,
            "{1}: Thing becomes a copy of target land, and that land becomes a copy of Thing.",
            "{1}: Thing becomes a copy of target land.",
        ),
        (
            "Instant",
            "Tap target creature. You may attach an Equipment you control to that creature. "
            "If you do, unattach it at the beginning of the next end step.",
            "Tap target creature. You may attach an Equipment you control to that creature.",
        ),
        (
            ELF,
            "Whenever you gain life, you may transform Thing. If you do, draw a card.",
            "Whenever you gain life, you may transform Thing.",
        ),
        (
            "Instant",
            "Thing deals damage to you equal to your life total and you gain that much life.",
            "Thing deals 3 damage to you and you gain that much life.",
        ),
    ],
)
def test_a_wording_that_would_be_misread_stays_unread(type_line, misread, near):
    assert card(misread, type_line).unread
    assert not card(near, type_line).unread


def test_another_creature_is_not_the_target_that_was_just_destroyed():
    done = by_verb("Destroy target creature. Tap each other creature.")
    assert done["tap"].subject.qualities[0].of == done["destroy"].subject


def test_that_player_is_who_controlled_the_creature_as_it_entered():
    done = by_verb("Whenever an Elf an opponent controls enters, that player mills a card.", ELF)
    assert done["mill"].subject == "that-player"


def test_the_same_gain_for_each_object_is_one_gain():
    done = by_verb("For each Elf you control, you gain 2 life.")
    assert "for_each" not in done
    assert done["gain_life"].amount.parts[0] == 2


def test_what_is_chosen_for_each_object_is_chosen_anew():
    assert "for_each" in by_verb("For each Elf, put a +1/+1 counter on a land you control.")


def test_damage_that_would_be_split_among_a_players_objects_stays_unread():
    assert card("For each Elf, Thing deals 1 damage to its controller.", "Instant").unread
    assert not card("For each Elf, its controller mills a card.", "Instant").unread


def test_a_pronoun_does_not_mean_only_the_last_of_several_kinds_of_token():
    after = "two Food tokens. Tap them."
    assert card(f"Create two Clue tokens and {after}", "Instant").unread
    assert not card(f"Create {after}", "Instant").unread


def test_a_card_that_becomes_an_aura_as_it_returns_is_unread():
    text = "When this creature dies, return it to the battlefield. It's an {} enchantment."
    assert card(text.format("Aura"), ELF).unread
    assert not card(text.replace("an {}", "a Shrine"), ELF).unread


def played(text, others, steps, answers="", settings=""):
    """Seat 1 has an instant with this text."""
    thing = f'{{ name = "Thing", type = "Instant", seat = 1, cost = "{{0}}", text = "{text}" }}'
    source = f"""
        version = 2
        answers = {{ 1 = [{answers}] }}
        cards = [{thing}, {others}]
        steps = [{steps}]
        {settings}
    """
    return run(parse_scenario(source, DescribedCards()), era())


def elf(name, seat=1, more=""):
    return f'{{ name = "{name}", type = "{ELF}", seat = {seat}, size = [2, 2]{more} }},'


def is_as_expected(result):
    return (result.stop, result.mismatches, result.unused_answers) == (None, (), ())


CAST = '{ cast = "Thing" }, { resolve = "all" },'


def test_that_much_is_the_damage_named_even_if_it_is_prevented():
    text = "Thing deals damage to each opponent equal to the number of Elves you control"
    shield = elf("Guard", 2, ', text = "Prevent all damage that would be dealt to you."')
    life = "{ expect = { life = { 1 = 21, 2 = 20 } } }"
    assert is_as_expected(
        played(f"{text} and you gain that much life.", elf("A") + shield, CAST + life)
    )


def test_that_much_damage_to_a_second_recipient_is_the_same_amount():
    text = "Thing deals damage equal to the number of Elves you control to each opponent"
    life = "{ expect = { life = { 1 = 19, 2 = 19 } } }"
    assert is_as_expected(played(f"{text} and that much damage to you.", elf("A"), CAST + life))


def test_the_greatest_among_some_creatures_is_one_of_them():
    text = "Destroy each creature with the greatest power among creatures your opponents control."
    zones = '{ expect = { zone = { A = "battlefield", B = "graveyard" } } }'
    assert is_as_expected(played(text, elf("A") + elf("B", 2), CAST + zones))


def test_a_choice_cannot_be_made_with_nothing_to_choose():
    text = "You may choose a land you control. If you do, you gain 2 life."
    assert is_as_expected(played(text, "", CAST + "{ expect = { life = { 1 = 20 } } }"))


def test_a_counter_is_removed_from_a_permanent_that_has_one():
    text = "You may remove a counter from an Elf you control. If you do, you gain 2 life."
    elves = elf("A") + elf("B", more=", counters = { charge = 1 }")
    after = "{ expect = { life = { 1 = 22 }, counters = { B = {} } } }"
    assert is_as_expected(played(text, elves, CAST + after, '"yes"'))


@pytest.mark.parametrize(("added", "life"), [("{R}{R}", 20), ("{R}", 15)])
def test_mana_in_the_pool_must_be_paid_if_it_is_enough(added, life):
    text = f"Add {added}. Pay {{2}}. If you don't, you lose 5 life."
    after = f"{{ expect = {{ life = {{ 1 = {life} }} }} }}"
    assert is_as_expected(played(text, "", CAST + after, settings='mana = "paid"'))


def test_a_token_does_not_change_how_another_made_with_it_enters():
    text = "For each Elf you control, create a token that's a copy of that Elf."
    lord = ', text = "Each other Elf you control enters with an additional +1/+1 counter on it."'
    assert played(text, elf("A", more=lord) + elf("B"), CAST).stop.kind == "one-after-another"
    assert is_as_expected(played(text, elf("A") + elf("B"), CAST))
