"""Words that must go on meaning the same thing through a loop, a branch or a change of zone."""

import pytest

from arbitre.oracle.reading import Printed, read_card
from tests.kb.oracle.tables import RESOLVE, card, cast, check, elf, played, spell


@pytest.mark.parametrize(
    "text",
    [
        "Mill a card. If it's an Elf card, you may put it into your hand. If you don't, scry 2.",
        "Mill a card. You may put it into your hand if it's an Elf card. If you don't, scry 2.",
        "Choose target card in your graveyard. Exile it if it's red. You may cast it this turn.",
        "Choose two target Elf cards in your graveyard. An opponent chooses one of them. "
        "Exile that card. Put the other onto the battlefield. It gains reach.",
        "Return target land to its owner's hand. That player discards that card.",
        "For each Elf, create a red Aura enchantment token attached to that creature. "
        "Those tokens have enchant creature.",
    ],
)
def test_what_may_mean_another_card_stays_unread(text):
    assert read_card([Printed("Spell", "Instant", "{1}", text)]).unread


def test_unless_leaves_it_meaning_each_of_several():
    text = "For each Elf, exile it unless its controller pays 3 life."
    cards = [spell(text), elf("A"), elf("B", seat=2)]
    zones = {"A": "battlefield", "B": "exile"}
    check(cards, cast(), RESOLVE, answers={1: ["yes"], 2: ["no"]}, zone=zones, life={1: 17})


def test_a_shield_made_for_each_of_several_remembers_which():
    text = "For each red Elf, prevent all damage that would be dealt by that creature this turn."
    ping = "{0}: This creature deals 1 damage to you."
    cards = [spell(text), elf("A", ping, colors=["red"]), elf("B", ping)]
    shielded = cast(), RESOLVE, {"activate": "A"}, RESOLVE
    check(cards, *shielded, life={1: 20})
    check(cards, *shielded, {"activate": "B"}, RESOLVE, life={1: 19})


@pytest.mark.parametrize(("count", "zone"), [(1, "battlefield"), (2, "exile")])
def test_what_a_branch_would_have_chosen_is_not_chosen_afterward(count, zone):
    text = (
        "If you control two or more Elves, for each player, choose a land that player controls. "
        "Exile the chosen permanents."
    )
    cards = [spell(text), elf("A", count=count), card("Bog", "Land")]
    check(cards, cast(), RESOLVE, zone={"Bog": zone})


def test_a_card_put_on_the_bottom_is_no_longer_one_of_them():
    text = "Reveal the top two cards of your library. Put one of them on the bottom of your library"
    cards = [spell(f"{text} and exile one of them."), elf("A", zone="library")]
    check(cards, cast(), RESOLVE, zone={"A": "library"})
    check(
        [*cards, elf("B", zone="library")], cast(), RESOLVE, answers={1: ["B"]}, zone={"A": "exile"}
    )


def test_it_is_the_permanent_that_cards_are_exiled_with():
    text = "{0}: Exile target land. If there are two or more cards exiled with A, sacrifice it."
    cards = [elf("A", text), card("Bog", "Land"), card("Fen", "Land")]
    bog, fen = ({"activate": "A", "targets": [name]} for name in ("Bog", "Fen"))
    check(cards, bog, RESOLVE, zone={"A": "battlefield"})
    check(cards, bog, RESOLVE, fen, RESOLVE, zone={"A": "graveyard"})


def test_a_cast_trigger_can_say_how_its_own_spell_enters():
    text = "When you cast this spell, gain 1 life. A enters with two +1/+1 counters on it."
    cards = [elf("A", text, zone="hand")]
    check(cards, cast("A"), RESOLVE, size={"A": [4, 4]})


def test_a_permanent_that_was_never_exiled_cannot_be_cast():
    text = (
        "When A enters, exile target Elf an opponent controls until A leaves the battlefield. "
        "You may cast that card for as long as it remains exiled."
    )
    cards = [elf("A", text, zone="hand"), elf("B", seat=2), spell("Destroy target Elf.")]
    gone_first = {"resolve": "top"}, cast("Spell", "A")
    assert played(cards, cast("A"), *gone_first, RESOLVE, cast("B", by=1)).outcome == "illegal"
    check(cards, cast("A"), RESOLVE, cast("B", by=1), RESOLVE, controller={"B": 1})


@pytest.mark.parametrize(("seat", "life"), [(1, 31), (2, 30)])
def test_you_do_not_attack_with_the_creatures_of_a_teammate(seat, life):
    text = "Whenever you attack with two or more Elves, you gain 1 life."
    steps = {"attack": {"A": 3, "B": 3}}, RESOLVE
    table = {"variant": "two-headed-giant", "players": 4}
    check([elf("A", text), elf("B", seat=seat)], *steps, table=table, life={1: life})


def test_cards_that_have_left_cannot_be_chosen_among():
    text = "Whenever one or more Elves {}, tap a red creature from among them."
    die, enter = (Printed("A", "Enchantment", "{1}", text.format(e)) for e in ("die", "enter"))
    assert read_card([die]).unread
    assert not read_card([enter]).unread


@pytest.mark.parametrize("noun", ["player", "permanent"])
def test_players_and_permanents_dealt_damage_this_way_are_counted_apart(noun):
    text = (
        "Spell deals 1 damage to each Elf and each opponent. "
        f"You gain 1 life for each {noun} dealt damage this way."
    )
    check([spell(text), elf("A")], cast(), RESOLVE, life={1: 21})


@pytest.mark.parametrize(("target", "life"), [(2, 22), ("A", 20)])
def test_a_player_is_dealt_damage_this_way_only_if_one_was_hit(target, life):
    text = "Spell deals 1 damage to any target. If a player is dealt damage this way, gain 2 life."
    check([spell(text), elf("A")], cast("Spell", target), RESOLVE, life={1: life})
