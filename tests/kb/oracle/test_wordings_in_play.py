"""Wordings that judges are asked about, played out with invented cards."""

import re

import pytest

from arbitre.oracle.reading import Printed, read_card
from tests.kb.oracle.tables import NEXT_TURN, RESOLVE, card, cast, check, elf, played, spell
from tests.needs import ROOT


@pytest.mark.parametrize(
    "text",
    [
        "Elves get +1/+1 and Goblins get +2/+0 until end of turn.",
        "Elves get +3/+3 until end of turn. Elves get +1/+1 instead if you control an Elf.",
    ],
)
def test_a_duration_that_is_said_once_is_meant_for_both_changes(text):
    steps = cast(), RESOLVE, {"expect": {"size": {"A": [3, 3]}}}, NEXT_TURN
    check([spell(text), elf("A")], *steps, size={"A": [2, 2]})


@pytest.mark.parametrize(
    "text",
    [
        "Target land becomes an Island and Elves gain haste until end of turn.",
        "You may tap or untap target land, then you may tap or untap another target land.",
        "Destroy target land if it's a Gate. Exile that land if it's a Desert instead if it's day.",
        "Each player returns a land they control to its owner's hand unless they pay 2 life.",
        "Return target Elf card from your graveyard to the battlefield. "
        "It's a Zombie in addition to its other types and it gains haste.",
        "Target player mills a card. Each player other than that player draws cards equal to "
        "the number of cards in that player's hand.",
        "Choose target opponent. The chosen player mills a card.",
        "Each opponent who cast a spell this turn with flying loses 1 life.",
        "Tap target Elf that shares a color with each attacking creature.",
        "Create an X/X red Elf creature token.",
        "Tap Elves and nonbasic lands you control.",
    ],
)
def test_a_near_wording_stays_unread(text):
    assert read_card([Printed("Spell", "Instant", "{1}", text)]).unread


@pytest.mark.parametrize(
    "text",
    [
        "Target Elf becomes a copy of another target Elf.",
        "The next 2 damage that would be dealt to target Elf this turn is dealt to "
        "another target Elf instead.",
    ],
)
def test_another_target_cannot_be_the_first(text):
    cards = [spell(text), elf("A"), elf("B")]
    assert played(cards, cast("Spell", "A#1", "A#1")).outcome == "illegal"
    assert played(cards, cast("Spell", "A", "B")).outcome == "completed"


def test_it_is_the_exiled_card_and_not_the_source_of_the_damage():
    text = "Exile target Elf. Spell deals 1 damage to you. Return it to the battlefield."
    check([spell(text), elf("A")], cast("Spell", "A"), RESOLVE, zone={"A": "battlefield"})


def test_it_enters_with_as_many_counters_as_were_sacrificed():
    text = (
        "As A enters, sacrifice any number of lands. A enters with that many +1/+1 counters on it."
    )
    cards = [elf("A", text, zone="hand"), card("Bog", "Land")]
    check(cards, cast("A"), RESOLVE, answers={1: ["Bog"]}, size={"A": [3, 3]})


def test_the_elves_that_entered_include_one_that_has_left():
    text = "Destroy target Elf. You gain 1 life for each Elf that entered this turn."
    steps = cast("A"), RESOLVE, cast("Spell", "A"), RESOLVE
    check([spell(text), elf("A", zone="hand"), elf("B")], *steps, life={1: 21})


_WHEEL = "Each player may discard a card and draw a card."
_HANDS = [elf("A", zone="hand"), elf("B", seat=2, zone="hand")]


def test_all_players_decide_then_all_discard_then_all_draw():
    result = played([spell(_WHEEL), *_HANDS], cast(), RESOLVE, answers={1: ["yes"], 2: ["yes"]})
    kinds = [event.kind for event in result.frames[-1].events]
    assert kinds[1:7] == ["chooses"] * 2 + ["moves"] * 2 + ["draws"] * 2


def test_a_player_who_declines_is_left_out():
    zones = {"A": "hand", "B": "graveyard"}
    check([spell(_WHEEL), *_HANDS], cast(), RESOLVE, answers={1: ["no"], 2: ["yes"]}, zone=zones)


def test_cards_that_should_move_at_once_do_not_trigger_twice():
    text = "Whenever one or more cards are put into a graveyard from anywhere, you gain 1 life."
    cards = [spell(_WHEEL), elf("Watcher", text), *_HANDS]
    result = played(cards, cast(), RESOLVE, answers={1: ["yes"], 2: ["yes"]})
    assert result.stop.kind == "one-after-another"


def test_each_player_gets_back_what_they_exiled_and_not_what_they_sacrificed():
    text = (
        "Each player exiles all Elf cards from their graveyard, then sacrifices all Elves they "
        "control, then puts all cards they exiled this way onto the battlefield."
    )
    cards = [spell(text), elf("A"), elf("B", zone="graveyard"), elf("C", seat=2, zone="graveyard")]
    zones = {"A": "graveyard", "B": "battlefield", "C": "battlefield"}
    check(cards, cast(), RESOLVE, zone=zones, controller={"B": 1, "C": 2})


def test_everyone_draws_as_many_as_the_largest_hand():
    text = (
        "Each opponent discards their hand, then draws cards equal to the greatest number of "
        "cards a player discarded this way."
    )
    cards = [spell(text), elf("B", seat=2, zone="hand", count=2)]
    check(cards, cast(), RESOLVE, hand={2: 2}, zone={"B": "graveyard"})


_GROVE = card(
    "Grove",
    "Land",
    "{T}: Add {G}. Spend this mana only to cast an Elf spell, and that spell can't be countered.",
)
_DENIAL = spell("Counter target spell.", "Denial", seat=2)


@pytest.mark.parametrize(("answer", "zone"), [("Grove", "battlefield"), ("no", "graveyard")])
@pytest.mark.parametrize("before", [[], [{"activate": "Grove"}]])
def test_with_free_mana_the_caster_says_whether_mana_with_an_effect_is_spent(before, answer, zone):
    steps = *before, cast("A"), cast("Denial", "A", by=2), RESOLVE
    check([_GROVE, elf("A", zone="hand"), _DENIAL], *steps, answers={1: [answer]}, zone={"A": zone})


def test_with_free_mana_only_mana_that_could_pay_is_asked_about():
    assert played([_GROVE, elf("A", zone="hand")], cast("A")).stop.kind == "choice"
    assert not played([_GROVE | {"tapped": True}, elf("A", zone="hand")], cast("A")).stop
    assert not played([_GROVE, spell("You gain 1 life.")], cast()).stop


@pytest.mark.parametrize(("lands", "zone"), [(0, "battlefield"), (1, "graveyard")])
def test_one_test_of_a_target_takes_the_place_of_another(lands, zone):
    text = (
        "Destroy target Elf if it has power 1 or less. "
        "Destroy that Elf if it has power 3 or less instead if you control a land."
    )
    cards = [spell(text), elf("A"), *[card("Bog", "Land")] * lands]
    check(cards, cast("Spell", "A"), RESOLVE, zone={"A": zone})


def test_the_targeted_player_chooses_the_pile_to_sacrifice():
    text = (
        "Separate all Elves target player controls into two piles. "
        "That player sacrifices all permanents in the pile of their choice."
    )
    cards, answers = [spell(text), elf("A", seat=2), elf("B", seat=2)], {1: ["A"], 2: ["pile=2"]}
    zones = {"A": "battlefield", "B": "graveyard"}
    check(cards, cast("Spell", 2), RESOLVE, answers=answers, zone=zones)


@pytest.mark.parametrize(
    "ban", ["Counters can't be put on Elves.", "Elves can't have -1/-1 counters put on them."]
)
def test_a_ban_on_counters_holds_as_a_permanent_enters(ban):
    cards = [card("Law", "Enchantment", ban), elf("A", "Persist"), spell("Destroy target Elf.")]
    check(cards, cast("Spell", "A"), RESOLVE, size={"A": [2, 2]})


@pytest.mark.parametrize("ban", ["Players can't get counters.", "You can't get poison counters."])
def test_infect_gives_nothing_to_a_player_who_cannot_get_counters(ban):
    cards = [card("Law", "Enchantment", ban, 2), elf("A", "Infect")]
    steps = {"attack": {"A": 2}}, {"go_to": "end"}
    check(cards, *steps, poison={2: 0}, life={2: 20})


def test_the_owner_of_an_exiled_spell_may_cast_it():
    text = (
        "Flash\nWhen A enters, exile target spell.\n"
        "When A dies, the exiled card's owner may cast that card without paying its mana cost."
    )
    gain, kill = spell("You gain 3 life.", seat=2), spell("Destroy target Elf.", "Kill")
    steps = cast(by=2), cast("A"), RESOLVE, {"expect": {"life": {2: 20}}}, cast("Kill", "A")
    cards = [elf("A", text, zone="hand"), gain, kill]
    check(cards, *steps, RESOLVE, answers={2: ["yes"]}, life={1: 20, 2: 23})


@pytest.mark.parametrize(("x", "life"), [(2, 20), (3, 17)])
def test_a_large_x_stops_countering_and_prevention(x, life):
    text = (
        "Spell deals X damage to any target.\n"
        "If X is 3 or more, this spell can't be countered and the damage can't be prevented."
    )
    guard = elf("Guard", "Prevent all damage that would be dealt to you.", 2)
    steps = cast("Spell", 2), cast("Denial", "Spell", by=2), RESOLVE
    check(
        [spell(text, cost="{X}"), guard, _DENIAL], *steps, answers={1: [f"X={x}"]}, life={2: life}
    )


def test_an_ability_that_still_resolves_makes_no_exchange():
    text = (
        "{0}: Exchange control of A and target Elf you don't control. "
        "If you don't or can't make an exchange, you lose 2 life. "
        "This ability still resolves if its target becomes illegal."
    )
    cards = [elf("A", text), elf("B", seat=2), spell("Destroy target Elf.")]
    use = {"activate": "A", "targets": ["B"]}
    check(cards, use, cast("Spell", "B"), RESOLVE, life={1: 18})
    check(cards, use, RESOLVE, life={1: 20}, controller={"A": 2, "B": 1})


def test_a_token_takes_its_size_from_the_x_paid_for_cycling():
    text = "Cycling {X}\nWhen you cycle this card, create an X/X red Ogre creature token."
    steps = {"activate": "A"}, RESOLVE
    check([elf("A", text, zone="hand")], *steps, answers={1: ["X=3"]}, size={"Ogre": [3, 3]})


def test_a_replacement_after_a_delayed_instruction_holds_at_once():
    text = (
        "Return target Elf card from your graveyard to the battlefield. "
        "Tap it at the beginning of your next upkeep. If that creature would leave the "
        "battlefield, exile it instead of putting it anywhere else."
    )
    cards = [spell(text), elf("A", zone="graveyard"), spell("Destroy target Elf.", "Kill")]
    check(cards, cast("Spell", "A"), RESOLVE, cast("Kill", "A"), RESOLVE, zone={"A": "exile"})


def test_that_spell_is_the_one_that_targeted():
    text = "Whenever A becomes the target of a spell, A deals 2 damage to that spell's controller."
    cards = [elf("A", text, 2), spell("Tap target Elf.")]
    check(cards, cast("Spell", "A"), RESOLVE, life={1: 18, 2: 20})


def test_a_nonland_name_is_not_that_of_a_land():
    text = "Choose a nonland card name. Each opponent discards all cards with that name."
    cards = [spell(text), *_HANDS, card("Bog", "Land", seat=2, zone="hand")]
    zones = {"B": "graveyard", "Bog": "hand"}
    check(cards, cast(), RESOLVE, answers={1: ["B"]}, zone=zones)
    assert played(cards, cast(), RESOLVE, answers={1: ["Bog"]}).stop.kind == "choice"


@pytest.mark.parametrize(
    ("place", "other"),
    [("on top of its owner's library", "library"), ("into its owner's hand", "hand")],
)
def test_a_countered_spell_goes_where_it_is_sent(place, other):
    text = (
        f"Counter target Elf spell. If the spell is countered this way, put it {place} "
        "instead of into that player's graveyard.\nEach opponent draws a card."
    )
    cards = [spell(text, seat=2), elf("A", zone="hand"), elf("B", zone="library")]
    check(cards, cast("A"), cast("Spell", "A", by=2), RESOLVE, zone={"A": "hand", "B": other})


def test_a_card_is_chosen_from_the_hand_that_was_shown():
    text = "Look at target player's hand. Exile an Elf card from it with power 2 or less."
    zones = {"A": "hand", "B": "exile"}
    check([spell(text), *_HANDS], cast("Spell", 2), RESOLVE, zone=zones)


@pytest.mark.parametrize(("answer", "zone"), [("yes", "exile"), ("no", "hand")])
def test_a_player_who_declines_the_other_way_gets_the_first(answer, zone):
    text = "Return target Elf to its owner's hand. If you control an Elf, you may exile it instead."
    check(
        [spell(text), elf("A")],
        cast("Spell", "A"),
        RESOLVE,
        answers={1: [answer]},
        zone={"A": zone},
    )


def test_that_many_is_still_the_first_number_after_a_gain_is_doubled():
    text = "Sacrifice all Elves. Gain that much life and each opponent loses that much life."
    doubler = "If you would gain life, you gain twice that much life instead."
    cards = [spell(text), elf("A"), card("Law", "Enchantment", doubler)]
    check(cards, cast(), RESOLVE, life={1: 22, 2: 19})


def test_you_choose_what_a_permanent_copies():
    text = "{0}: A becomes a copy of a creature card in your graveyard."
    cards = [elf("A", text), elf("B", zone="graveyard") | {"size": [5, 5]}]
    check(cards, {"activate": "A"}, RESOLVE, size={"A": [5, 5]})


def test_a_card_named_with_its_graveyard_is_still_meant_once_exiled():
    text = "Discard a card. Exile it from your graveyard. Create a token that's a copy of it."
    result = check([spell(text), elf("A", zone="hand")], cast(), RESOLVE, zone={"A": "exile"})
    assert [row["name"] for row in result.frames[-1].table["objects"] if row["token"]]


def test_that_card_is_later_the_permanent_that_it_became():
    text = (
        "Return a creature card from your graveyard to the battlefield. "
        "Exile that card at the beginning of the next end step."
    )
    steps = cast(), RESOLVE, NEXT_TURN
    check([spell(text), elf("A", zone="graveyard")], *steps, zone={"A": "exile"})


def test_a_reflexive_ability_knows_the_player_of_the_first_event():
    text = (
        "Whenever a player casts a spell, you may pay 1 life. "
        "When you do, that player loses 2 life."
    )
    cards = [elf("A", text, 2), spell("Tap all Ogres.")]
    check(cards, cast(), RESOLVE, answers={2: ["yes"]}, life={1: 18, 2: 19})


@pytest.mark.parametrize(("answer", "life"), [("yes", 19), ("no", 20)])
@pytest.mark.parametrize("use", [cast("Spell", "A"), {"activate": "B", "targets": ["A"]}])
def test_that_spell_or_ability_is_countered_unless_its_controller_pays(use, answer, life):
    text = (
        "Whenever A becomes the target of a spell or ability, "
        "counter that spell or ability unless its controller pays 1 life."
    )
    cards = [elf("A", text, 2), elf("B", "{0}: Destroy target Elf."), spell("Destroy target Elf.")]
    zone = {"A": "graveyard" if answer == "yes" else "battlefield"}
    check(cards, use, RESOLVE, answers={1: [answer]}, life={1: life}, zone=zone)


def test_the_engine_still_has_every_word_that_a_phrase_names():
    """A verb that the engine has dropped would fail only when a card with it is played."""

    def source(folder):
        return "".join(p.read_text("utf-8") for p in (ROOT / "kb/arbitre" / folder).rglob("*.py"))

    named = re.findall(
        r'\b(?:Effect|Count|Quality|Related|Pattern)\(\s*("[\w-]+")', source("oracle")
    )
    rules = source("engine/rules")
    assert named
    assert {word for word in set(named) if word not in rules} == set()
