"""Corners in which a card has changed hands, has left, or is no longer what it was."""

import pytest

from tests.kb.oracle.tables import NEXT_TURN, RESOLVE, card, cast, check, elf, played, spell

DOOM = spell("Destroy target creature.", "Doom")
SNATCH = spell("Gain control of target spell.", "Snatch", seat=2)


def law(text, name="Law", seat=1, **more):
    return card(name, "Enchantment", text, seat, **more)


def aura(name, text="Enchant creature", **more):
    return card(name, "Enchantment — Aura", text, **more)


def gear(text, **more):
    return card("Gear", "Artifact — Equipment", text, **more)


def row(result, name):
    return next(each for each in result.frames[-1].table["objects"] if each["name"] == name)


@pytest.mark.parametrize(("seat", "stop"), [(1, None), (2, "cannot-pay-cost")])
def test_only_its_controller_can_sacrifice_a_permanent_as_a_cost(seat, stop):
    leash = aura(
        "Leash", "Enchant creature\nSacrifice enchanted creature: Draw a card.", attached="A"
    )
    result = played([elf("A", seat=seat), leash], {"activate": "Leash"})
    assert (result.stop and result.stop.kind) == stop


def test_what_was_attached_to_a_permanent_is_known_once_it_has_left():
    scout = elf("A", "When this creature dies, draw a card for each Aura attached to it.")
    cards = [scout, aura("Ring", attached="A"), aura("Halo", attached="A"), DOOM]
    check(cards, cast("Doom", "A"), RESOLVE, hand={1: 2})


def test_the_equipment_of_a_dead_creature_is_found():
    rust = law("Whenever a creature dies, destroy all Equipment attached to that creature.")
    cards = [elf("A"), gear("Equip {1}", attached="A"), rust, DOOM]
    check(cards, cast("Doom", "A"), RESOLVE, zone={"Gear": "graveyard"})


def test_what_a_player_cannot_do_in_full_is_not_done_in_part():
    toll = spell("Discard two cards. If you can't, you lose 3 life.")
    check([toll, elf("A", zone="hand")], cast(), RESOLVE, life={1: 17}, zone={"A": "hand"})


def test_an_effect_on_one_untap_step_holds_the_other_players_permanents_too():
    frost = spell("Creatures don't untap during target player's next untap step.")
    muse = law("Untap all permanents you control during each other player's untap step.")
    result = check([frost, muse, elf("A", tapped=True)], cast("Spell", 2), RESOLVE, NEXT_TURN)
    assert row(result, "A")["tapped"]


def test_a_stolen_spell_does_not_rebound():
    cards = [spell("You gain 1 life.\nRebound"), SNATCH]
    steps = cast(), cast("Snatch", "Spell"), RESOLVE
    check(cards, *steps, life={1: 20, 2: 21}, zone={"Spell": "graveyard"})


@pytest.mark.parametrize(("so", "life"), [("you cast it", 20), ("it was cast", 23)])
def test_whoever_steals_a_spell_has_not_cast_it(so, life):
    guest = elf("A", f"When this creature enters, if {so}, you gain 3 life.", zone="hand")
    check([guest, SNATCH], cast("A"), cast("Snatch", "A"), RESOLVE, life={1: 20, 2: life})


@pytest.mark.parametrize("is_stolen", [False, True])
def test_the_haste_from_suspend_lasts_until_control_is_lost(is_stolen):
    cards = [elf("A", "Suspend 1—{1}", zone="hand"), spell("Gain control of target Elf.", seat=2)]
    steps = [{"activate": "A"}, {"go_to": "main", "turn": 3}]
    steps += [cast("Spell", "A"), RESOLVE] * is_stolen
    result = check(cards, *steps, answers={1: ["yes"]}, zone={"A": "battlefield"})
    assert ("haste" in row(result, "A")["keywords"]) != is_stolen


def test_an_aura_that_could_not_be_attached_is_not_offered():
    text = "When this creature enters, you may put an Aura card from your hand onto the "
    text += "battlefield attached to it. If you don't, you lose 2 life."
    cards = [elf("A", text, zone="hand"), aura("Root", "Enchant land", zone="hand")]
    check(cards, cast("A"), RESOLVE, life={1: 18})


def test_a_card_need_not_be_on_the_battlefield_to_see_itself_cycled():
    text = "Whenever you cycle this card or cycle another card while this enchantment is on the "
    text += "battlefield, you gain 2 life.\nCycling {1}"
    check([law(text, zone="hand")], {"activate": "Law"}, RESOLVE, life={1: 22})


def test_a_reconfigured_equipment_that_becomes_a_creature_again_comes_off():
    drone = card("Gear", "Artifact Creature — Equipment", "Reconfigure {1}", size=[1, 1])
    wake = spell("Target artifact becomes a 3/3 artifact creature until end of turn.")
    worn = {"activate": "Gear", "ability": "Reconfigure", "targets": ["A"]}, RESOLVE
    result = played([drone, elf("A"), wake], *worn, answers={1: ["Reconfigure {1}"]})
    assert row(result, "Gear")["attached"] == "A"
    steps = *worn, cast("Spell", "Gear"), RESOLVE
    result = check([drone, elf("A"), wake], *steps, answers={1: ["Reconfigure {1}"]})
    assert row(result, "Gear")["attached"] is None


def test_the_exiled_card_is_not_the_permanent_that_it_was():
    wake = spell("Target land becomes a 3/3 creature until end of turn.", "Wake")
    ban = spell("Exile target creature. If the exiled card is a land card, you gain 2 life.")
    steps = cast("Wake", "Moor"), RESOLVE, cast("Spell", "Moor"), RESOLVE
    check([card("Moor", "Land"), wake, ban], *steps, life={1: 22})


def test_a_land_that_wakes_later_did_not_enter_as_a_creature():
    wake = spell("Target land becomes a 3/3 creature until end of turn.", "Wake")
    count = spell("You gain 1 life for each creature that entered this turn.")
    cards = [card("Moor", "Land", zone="hand"), elf("A", zone="hand"), wake, count]
    steps = {"play_land": "Moor"}, cast("A"), RESOLVE, cast("Wake", "Moor"), RESOLVE
    check(cards, *steps, cast(), RESOLVE, life={1: 21})


def test_a_creature_that_is_sacrificed_gets_no_counter_in_the_graveyard():
    text = "Whenever you sacrifice a creature, put a +1/+1 counter on this creature."
    cards = [elf("A", text), spell("Sacrifice a creature.")]
    assert row(check(cards, cast(), RESOLVE, zone={"A": "graveyard"}), "A")["counters"] == {}


def test_a_creature_that_cannot_have_counters_is_not_chosen_to_get_them():
    text = "As an additional cost to cast this spell, put a -1/-1 counter on a creature you "
    text += "control.\nDraw a card."
    cards = [spell(text), elf("A", "This creature can't have counters put on it."), elf("B")]
    assert row(check(cards, cast(), RESOLVE), "B")["counters"] == {"-1/-1": 1}


@pytest.mark.parametrize(("seat", "life"), [(1, 20), (2, 22)])
def test_a_crime_is_remembered_for_the_turn(seat, life):
    steal = spell("Gain control of target creature.", "Steal")
    boast = spell("If you've committed a crime this turn, you gain 2 life.")
    steps = cast("Steal", "A"), RESOLVE, cast(), RESOLVE
    check([elf("A", seat=seat), steal, boast], *steps, life={1: life})


def test_the_sacrificed_creature_is_not_one_that_paid_for_a_keyword():
    text = "As an additional cost to cast this spell, sacrifice a creature.\n"
    text += "You gain life equal to the sacrificed creature's power.\nCasualty 1"
    cards = [spell(text), elf("A"), elf("B")]
    check(cards, cast(), RESOLVE, answers={1: ["yes", "A"]}, life={1: 24})


def test_two_keywords_each_have_their_own_choice_of_what_pays():
    cards = [spell("You gain 1 life.\nCasualty 1\nRetrace", zone="graveyard"), elf("A")]
    cards.append(card("Moor", "Land", zone="hand"))
    steps = cast(using="retrace"), RESOLVE
    gone = {"A": "graveyard", "Moor": "graveyard"}
    check(cards, *steps, answers={1: ["yes"]}, life={1: 22}, zone=gone)


def test_a_size_that_counts_the_cards_of_a_player_who_has_left_is_unknown():
    text = "As this creature enters, choose an opponent.\nThis creature gets +1/+1 for each "
    text += "creature card in the chosen player's graveyard."
    cards = [elf("A", text, zone="hand"), spell("Target player loses the game.")]
    steps = cast("A"), RESOLVE, cast("Spell", 2), RESOLVE
    result = played(cards, *steps, answers={1: [2]}, table={"players": 3})
    assert row(result, "A")["size"] is None


def test_a_token_stops_counting_the_counters_of_its_maker_once_that_has_left():
    text = "{1}: Create a green Ooze creature token with \"This token's power and toughness are "
    text += 'each equal to the number of slime counters on Law."'
    cards = [law(text, counters={"slime": 2}), spell("Destroy target enchantment.")]
    made = {"activate": "Law"}, RESOLVE
    assert row(check(cards, *made), "Ooze")["size"] == [2, 2]
    assert row(check(cards, *made, cast("Spell", "Law"), RESOLVE), "Ooze")["zone"] == "gone"
