"""Wordings like those of the cards in well-known rules puzzles, played with invented cards."""

import pytest

from arbitre.oracle.reading import Printed, read_card
from tests.kb.oracle.tables import RESOLVE, card, cast, check, elf, played, spell

PAID = {"mana": "paid"}
HEAL = "You gain 1 life."


def law(text):
    return card("Law", "Enchantment", text)


def library(*names, seat=1):
    return [elf(name, seat=seat, zone="library") for name in names]


@pytest.mark.parametrize(
    "text",
    [
        "Counter target red spell or ability.",
        "Create a Clue token or a Food token for each Elf you control.",
        "Put an exiled card you own into your hand.",
        "Each player sacrifices two lands. Each player who can't loses 2 life.",
        "Each opponent sacrifices a land. Each player who can't loses 2 life.",
        "Tap target Elf for each land you control.",
        "Reveal your hand. Exile all other cards revealed this way.",
    ],
)
def test_a_near_wording_stays_unread(text):
    assert read_card([Printed("Spell", "Instant", "{1}", text)]).unread


def test_that_player_has_opponents_of_their_own():
    text = "Whenever a player casts a spell, each of that player's opponents loses 2 life."
    cards = [elf("A", text, 2), spell("Tap all Ogres.")]
    check(cards, cast(), RESOLVE, table={"players": 3}, life={1: 20, 2: 18, 3: 18})


def test_the_player_whose_turn_it_is_need_not_be_you():
    cards = [spell("The player whose turn it is loses 2 life.", seat=2)]
    check(cards, cast(by=2), RESOLVE, life={1: 18, 2: 20})


def test_a_player_taps_as_many_as_are_counted():
    text = "Target player taps an untapped land they control for each Elf you control."
    cards = [spell(text), elf("A", count=2), *(card(name, "Land", seat=2) for name in "XYZ")]
    result = check(cards, cast("Spell", 2), RESOLVE, answers={2: ["X", "Z"]})
    assert [row["name"] for row in result.frames[-1].table["objects"] if row["tapped"]] == [
        "X",
        "Z",
    ]


@pytest.mark.parametrize(("cost", "zone"), [("{1}", "exile"), ("{2}", "battlefield")])
def test_two_objects_have_the_same_mana_value(cost, zone):
    text = "{0}: Exile target Elf if it has the same mana value as this enchantment."
    cards = [law(text), elf("A") | {"cost": cost}]
    check(cards, {"activate": "Law", "targets": ["A"]}, RESOLVE, zone={"A": zone})


@pytest.mark.parametrize(("cost", "outcome"), [("{R}", "completed"), ("{G}", "illegal")])
def test_an_ability_or_a_spell_of_one_kind(cost, outcome):
    cards = [
        spell("Counter target activated ability or red spell."),
        spell(HEAL, "Heal", cost=cost),
    ]
    assert played(cards, cast("Heal"), cast("Spell", "Heal")).outcome == outcome


@pytest.mark.parametrize(("seat", "outcome"), [(1, "completed"), (2, "illegal")])
def test_a_tax_spares_the_player_whose_turn_it_is(seat, outcome):
    tax = law("Each spell costs {1} more to cast except during its controller's turn.")
    cards = [tax, spell(HEAL, seat=seat), card("Isle", "Land — Island", seat=seat)]
    assert played(cards, cast(by=seat), table=PAID).outcome == outcome


def test_only_one_spell_of_a_kind_can_be_cast():
    text = (
        "Each player who has cast an instant spell this turn can't cast additional instant spells."
    )
    cards = [law(text), spell(HEAL), spell(HEAL, "Again"), elf("A", zone="hand")]
    check(cards, cast("A"), RESOLVE, cast(), RESOLVE, life={1: 21})
    assert played(cards, cast(), RESOLVE, cast("Again")).outcome == "illegal"


@pytest.mark.parametrize(("text", "life"), [("Destroy all Elves.", 20), ("Mill a card.", 21)])
def test_dying_is_not_from_anywhere_else(text, life):
    watcher = law(
        "Whenever a land dies, or an Elf card is put into a graveyard from anywhere other than "
        "the battlefield, or a land card leaves your graveyard, you gain 1 life."
    )
    check([watcher, spell(text), elf("A"), *library("B")], cast(), RESOLVE, life={1: life})


def test_the_second_spell_of_a_kind_is_not_the_second_spell():
    text = (
        "Whenever you cast a spell, if it's the second Elf spell you cast this turn, gain 3 life."
    )
    cards = [law(text), spell("Tap all Ogres."), elf("A", zone="hand"), elf("B", zone="hand")]
    two_spells = cast(), RESOLVE, cast("A"), RESOLVE
    check(cards, *two_spells, life={1: 20})
    check(cards, *two_spells, cast("B"), RESOLVE, life={1: 23})


def test_one_of_two_tokens_is_created():
    cards = [spell("Create a Clue token or a Food token.")]
    result = check(cards, cast(), RESOLVE, answers={1: ["option=2"]})
    assert [row["name"] for row in result.frames[-1].table["objects"] if row["token"]] == ["Food"]


def test_a_card_is_revealed_on_its_way_to_the_bottom():
    text = (
        "If an Elf card would be put into an opponent's graveyard from anywhere, "
        "instead that card is revealed and put on the bottom of that player's library."
    )
    cards = [law(text), spell("Destroy all Elves."), elf("A"), elf("B", seat=2)]
    check(cards, cast(), RESOLVE, zone={"A": "graveyard", "B": "library"})


def test_the_cards_in_a_hand_are_all_of_them():
    text = "Put the cards in your hand on the bottom of your library, then gain that much life."
    check([spell(text), elf("A", zone="hand", count=2)], cast(), RESOLVE, life={1: 22})


def test_a_cycled_card_counts_once():
    text = "You gain 1 life for each card you've cycled or discarded this turn."
    cards = [spell(text), elf("A", "Cycling {1}", zone="hand")]
    check(cards, {"activate": "A"}, RESOLVE, cast(), RESOLVE, life={1: 21})


@pytest.mark.parametrize(("seat", "outcome"), [(1, "illegal"), (2, "completed")])
def test_its_controller_is_that_of_the_target(seat, outcome):
    text = "Tap target Elf with power less than the number of cards in its controller's graveyard."
    cards = [spell(text), elf("A", seat=2), elf("B", seat=seat, zone="graveyard", count=3)]
    assert played(cards, cast("Spell", "A")).outcome == outcome


def test_an_exiled_card_is_known_by_its_counter():
    text = "Put each exiled card with an ice counter on it into its owner's hand."
    cards = [spell(text), elf("A", zone="exile", counters={"ice": 1}), elf("B", zone="exile")]
    check(cards, cast(), RESOLVE, zone={"A": "hand", "B": "exile"})


def test_only_a_player_with_nothing_to_sacrifice_cannot():
    text = "Each player sacrifices an Elf. Each player who can't loses 3 life."
    check([spell(text), elf("A")], cast(), RESOLVE, life={1: 20, 2: 17}, zone={"A": "graveyard"})


@pytest.mark.parametrize(("held", "zone", "life"), [("hand", "hand", 20), ("exile", "library", 18)])
def test_a_draw_is_replaced_by_a_discard_that_may_fail(held, zone, life):
    text = (
        "If a player would draw a card, that player discards a card instead. "
        "If the player discards a card this way, they draw a card. "
        "If the player doesn't discard a card this way, they lose 2 life."
    )
    cards = [law(text), spell("Draw a card."), elf("A", zone=held), *library("B")]
    check(cards, cast(), RESOLVE, zone={"B": zone}, life={1: life})


def test_the_other_cards_revealed_are_the_rest():
    text = (
        "Reveal cards from the top of your library until you reveal a land card. "
        "Exile that card and put all other cards revealed this way into your hand."
    )
    cards = [spell(text), *library("A"), card("Bog", "Land", zone="library"), *library("B")]
    check(cards, cast(), RESOLVE, zone={"A": "hand", "Bog": "exile", "B": "library"})


def test_a_name_before_planeswalker_is_a_type():
    text = "[0]: You gain 1 life for each Jace planeswalker you control."
    cards = [card("Jace, Clerk", "Legendary Planeswalker — Jace", text, loyalty=3)]
    check(cards, {"activate": "Jace, Clerk"}, RESOLVE, life={1: 21})


@pytest.mark.parametrize("itself", ["it", "this creature"])
def test_cards_that_paid_for_a_spell_are_exiled_with_it_as_it_enters(itself):
    text = f"Delve\nA enters with a +1/+1 counter on it for each Elf card exiled with {itself}."
    cards = [elf("A", text, zone="hand"), elf("B", zone="graveyard"), elf("C", zone="exile")]
    check(cards, cast("A"), RESOLVE, answers={1: ["B"]}, table=PAID, size={"A": [3, 3]})
