"""What happens where two invented cards meet, in cases of the kinds that card rulings settle."""

import pytest

from arbitre.oracle.reading import Printed, read_card
from tests.kb.oracle.tables import RESOLVE, card, cast, check, elf, played, spell

END = {"go_to": "end"}
BLOCKED_BY_TWO = {"attack": {"A": 2}}, {"block": {"B": "A", "C": "A"}}, END


def law(text, name="Law", seat=1):
    return card(name, "Enchantment", text, seat)


def unread(text, kind="Creature — Elf"):
    return read_card([Printed("Thing", kind, "{1}", text, "2/2")]).unread


def test_prevented_damage_is_not_dealt_this_way():
    drain = spell(
        "Spell deals 3 damage to any target. You gain life equal to the damage dealt this way."
    )
    shield = law("If a source would deal damage to you, prevent 2 of that damage.", seat=2)
    check([drain, shield], cast("Spell", 2), RESOLVE, life={1: 21, 2: 19})


def test_a_creature_whose_damage_was_prevented_still_dies():
    text = "Spell deals 1 damage to each creature. "
    text += "If a creature dealt damage this way would die this turn, exile it instead."
    safe = elf("A", "Prevent all damage that would be dealt to this creature.")
    cards = [spell(text), spell("Destroy all creatures.", "Doom"), safe, elf("B")]
    check(cards, cast(), RESOLVE, cast("Doom"), RESOLVE, zone={"A": "graveyard", "B": "exile"})


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Destroy target creature. Exile target Elf.", []),
        (
            "Choose two —\n• Destroy target creature.\n• Exile target Elf.\n• Draw a card.",
            ["mode=1", "mode=2"],
        ),
    ],
)
def test_a_second_target_is_not_followed_to_where_the_first_instruction_put_it(text, answers):
    steps = cast("Spell", "A", "A"), RESOLVE
    check([spell(text), elf("A")], *steps, answers={1: answers}, zone={"A": "graveyard"})


def test_the_creature_that_was_not_paid_for_deals_no_damage():
    text = "For each attacking creature, prevent all combat damage that would be dealt by that "
    text += "creature this turn unless its controller pays {1}."
    cards = [spell(text, seat=2), elf("A"), {**elf("B"), "size": [5, 5]}]
    steps = {"attack": {"A": 2, "B": 2}}, cast(), END
    check(cards, *steps, answers={1: ["no", "yes"]}, life={2: 15})


@pytest.mark.parametrize(
    ("event", "counters"),
    [("a creature would deal damage", 2), ("damage would be dealt", 1)],
)
def test_what_follows_a_prevention_is_done_for_each_source_only_if_it_names_one(event, counters):
    text = f"If {event} to this creature, prevent that damage and put a charge counter on it."
    cards = [
        elf("A", text.replace("on it", "on this creature")),
        elf("B", seat=2),
        elf("C", seat=2),
    ]
    check(cards, *BLOCKED_BY_TWO, counters={"A": {"charge": counters}})


def test_counters_from_two_sources_with_wither_are_put_on_together():
    text = "If one or more -1/-1 counters would be put on a creature you control, "
    text += "that many -1/-1 counters minus one are put on it instead."
    cards = [law(text), {**elf("A"), "size": [0, 9]}, elf("B", "Wither", 2), elf("C", "Wither", 2)]
    check(cards, *BLOCKED_BY_TWO, counters={"A": {"-1/-1": 3}})


def test_its_own_effect_changes_the_counters_that_it_enters_with():
    text = "This creature enters with a +1/+1 counter on it.\nIf one or more +1/+1 counters would "
    text += "be put on this creature, that many plus one +1/+1 counters are put on it instead."
    check([elf("A", text, zone="hand")], cast("A"), RESOLVE, counters={"A": {"+1/+1": 2}})


def test_tribute_cannot_be_paid_without_counters():
    text = "Tribute 1\nWhen this creature enters, if tribute wasn't paid, you gain 2 life."
    cards = [elf("A", text, zone="hand"), law("Counters can't be put on creatures.")]
    check(cards, cast("A"), RESOLVE, life={1: 22})


EXILES_ALL = law("If a card would be put into a graveyard from anywhere, exile it instead.")


@pytest.mark.parametrize(("answers", "zone"), [(["A", "yes"], "battlefield"), (["Law"], "exile")])
def test_madness_may_be_chosen_over_another_effect_that_exiles(answers, zone):
    cards = [EXILES_ALL, elf("A", "Madness {1}", zone="hand"), spell("Discard your hand.")]
    check(cards, cast(), RESOLVE, answers={1: answers}, zone={"A": zone})


def test_it_is_asked_which_effect_exiles_a_card_if_one_of_them_can_bring_it_back():
    text = "If a creature an opponent controls would die, exile it instead.\n"
    text += "{1}: Put all creature cards exiled with this enchantment onto the battlefield "
    text += "under your control."
    cards = [law(text, "Jail"), EXILES_ALL, elf("A", seat=2), spell("Destroy all creatures.")]
    assert played(cards, cast(), RESOLVE).stop.facts["topic"] == "replacement"


def test_an_ability_keeps_its_link_once_its_source_is_a_copy():
    text = "{1}, Exile a creature card from your graveyard: This creature becomes a copy of target "
    text += "creature. You gain 1 life for each card exiled with this creature."
    cards = [elf("A", text), elf("B"), elf("C", zone="graveyard")]
    check(cards, {"activate": "A", "targets": ["B"]}, RESOLVE, life={1: 21})


def test_each_player_keeps_the_type_that_they_chose():
    text = "Each player chooses a creature type and returns any number of cards of that type "
    text += "from their graveyard to their hand."
    ox = card("B", "Creature — Ox", seat=2, size=[1, 1], zone="graveyard")
    cards = [spell(text), elf("A", zone="graveyard"), ox]
    answers = {1: ["Elf", "A"], 2: ["Ox", "B"]}
    check(cards, cast(), RESOLVE, answers=answers, zone={"A": "hand", "B": "hand"})


@pytest.mark.parametrize(
    ("answer", "life", "zone"), [("no", 20, "battlefield"), ("yes", 23, "graveyard")]
)
def test_a_payment_and_a_sacrifice_make_one_cost(answer, life, zone):
    text = "You may pay 2 life and sacrifice a creature. If you do, you gain 5 life."
    expected = {"life": {1: life}, "zone": {"A": zone}}
    check([spell(text), elf("A")], cast(), RESOLVE, answers={1: [answer]}, **expected)


def test_a_token_is_not_given_its_makers_link():
    text = "{1}: Exile target creature. Create a 1/1 green Elf creature token. "
    text += 'It gains "When this token dies, return the exiled card to the battlefield."'
    assert unread(text) == (text,)


MARSH = card("Marsh", "Land — Swamp Forest")


def test_one_card_is_not_found_for_two_things_that_a_search_lists():
    text = "Search your library for a Swamp card and a Forest card, put them into your hand, "
    cards = [spell(text + "then shuffle."), MARSH | {"zone": "library", "count": 2}]
    check(cards, cast(), RESOLVE, answers={1: ["Marsh", "Marsh"]}, hand={1: 2})


def test_searches_that_could_find_one_card_twice_are_not_read():
    text = "For each creature you control, you may search your library for a card with the same "
    text += "name as that creature. Put those cards onto the battlefield, then shuffle."
    assert unread(text, "Sorcery") == (text,)


def test_one_land_does_not_pay_for_two_things_that_a_cost_lists():
    altar = law("Sacrifice a Swamp and a Forest: You gain 1 life.")
    assert played([altar, MARSH], {"activate": "Law"}).stop.kind == "cannot-pay-cost"
    cards = [altar, MARSH, card("Bog", "Land — Swamp")]
    check(cards, {"activate": "Law"}, answers={1: ["Bog"]}, zone={"Marsh": "graveyard"})


def test_a_card_discarded_for_one_cost_can_be_exiled_for_another():
    text = "Exile a card from your graveyard, Discard a card: You gain 1 life."
    check([law(text), elf("A", zone="hand")], {"activate": "Law"}, zone={"A": "exile"})


def test_damage_dealt_after_a_prevention_is_doubled_anew():
    double = "If a source would deal damage to a permanent or player, it deals double that damage "
    double += "to that permanent or player instead."
    mirror = "The next time a source of your choice would deal damage to you this turn, prevent "
    mirror += "that damage. If damage is prevented this way, Mirror deals that much damage to "
    mirror += "that source's controller."
    sting = spell("Spell deals 1 damage to any target.")
    cards = [law(double), spell(mirror, "Mirror", seat=2), sting]
    steps = cast("Spell", 2), cast("Mirror"), RESOLVE
    check(cards, *steps, answers={2: ["Spell", "Law"]}, life={1: 16, 2: 20})


def test_a_token_shuffled_into_a_library_is_not_its_top_card():
    text = "Shuffle target creature into its owner's library. Mill a card."
    cards = [spell(text), elf("A", token=True), elf("B", zone="library")]
    check(cards, cast("Spell", "A"), RESOLVE, zone={"B": "graveyard"})


def test_a_granted_equip_is_found_by_its_quality():
    cards = [law("Equipment you control have equip Elf {0}."), elf("A")]
    cards += [card("Axe", "Artifact — Equipment", "Equip {3}")]
    step = {"activate": "Axe", "ability": "Equip Elf", "targets": ["A"]}
    check(cards, step, RESOLVE, attached={"Axe": "A"})
