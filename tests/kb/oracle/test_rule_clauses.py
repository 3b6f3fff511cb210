"""Clauses of the general rules that only an unusual table brings into play."""

import pytest

from tests.kb.oracle.tables import RESOLVE, card, cast, check, elf, played, spell

TO_COMBAT, PAST_COMBAT = {"go_to": "beginning-of-combat"}, {"go_to": "end-of-combat"}


def law(text):
    return card("Law", "Enchantment", text)


@pytest.mark.parametrize(("steps", "life"), [([TO_COMBAT], 18), ([PAST_COMBAT], 18), ([], 20)])
def test_a_player_defends_during_all_of_combat_though_nothing_attacks(steps, life):
    check([spell("Defending player loses 2 life.")], *steps, cast(), RESOLVE, life={2: life})


def test_the_caster_chooses_among_several_players_who_defend_against_no_attack():
    table, cards = {"players": 3, "variant": "commander"}, [spell("Defending player loses 2 life.")]
    check(cards, TO_COMBAT, cast(), RESOLVE, answers={1: [3]}, table=table, life={2: 40, 3: 38})


@pytest.mark.parametrize(
    "text",
    [
        "Each opponent loses 1 life.",
        "Spell deals 1 damage to each opponent.",
        "Each opponent's life total becomes 19.",
    ],
)
def test_several_players_lose_life_as_one_event(text):
    cards = [law("Whenever one or more opponents lose life, you gain 1 life."), spell(text)]
    check(cards, cast(), RESOLVE, table={"players": 3}, life={1: 21, 2: 19, 3: 19})


def test_damage_from_two_sources_removes_loyalty_once():
    text = "Whenever one or more loyalty counters are removed from Sage, you gain 1 life."
    cards = [card("Sage", "Planeswalker", text, 2, loyalty=5), elf("A"), elf("B")]
    attack = {"attack": {"A": "Sage", "B": "Sage"}}
    check(cards, attack, PAST_COMBAT, life={2: 21}, counters={"Sage": {"loyalty": 1}})


@pytest.mark.parametrize(("cost", "life"), [("{X}{R}", 20), ("{R}", 21)])
def test_an_unpaid_x_is_zero_in_an_additional_cost_too(cost, life):
    text = "As an additional cost to cast this spell, discard X cards.\nYou gain X life."
    free = law("You may cast spells from your hand without paying their mana costs.")
    cards = [free, spell(text, cost=cost), elf("A", zone="hand")]
    result = played(cards, cast(using="free"), RESOLVE, answers={1: ["X=1"]})
    assert (result.stop, result.frames[-1].table["seats"][0]["life"]) == (None, life)


@pytest.mark.parametrize(("first", "counters"), [("Ox", 2), ("A", 1)])
def test_a_player_orders_the_instances_of_one_ability(first, counters):
    cards = [
        card("Cub", "Creature", "Evolve", size=[1, 1]),
        elf("A", zone="graveyard"),
        card("Ox", "Creature", size=[3, 3], zone="graveyard"),
        spell("Return all creature cards from your graveyard to the battlefield."),
    ]
    answers = {1: [f"cause={first}"]}
    check(cards, cast(), RESOLVE, answers=answers, counters={"Cub": {"+1/+1": counters}})


def test_neither_branch_is_followed_on_a_question_about_an_illegal_target():
    text = "Target player gains 1 life. If target creature is tapped, you gain 3 life. "
    cards = [spell(text + "Otherwise, you lose 2 life."), elf("A")]
    cards += [spell("Destroy target creature.", "Doom")]
    check(cards, cast("Spell", 2, "A"), cast("Doom", "A"), RESOLVE, life={1: 20, 2: 21})


def test_an_effect_on_the_rules_keeps_the_x_with_which_it_began():
    text = "Creatures with power X or less can't block this turn, where X is the number of Elves "
    cards = [spell(text + "you control."), elf("A"), elf("B", zone="hand"), elf("Guard", seat=2)]
    combat = {"attack": {"A": 2}}, {"block": {"Guard": "A"}}, PAST_COMBAT
    check(cards, cast(), RESOLVE, cast("B"), RESOLVE, *combat, life={2: 20})


def test_one_part_of_a_cost_may_supply_an_earlier_one():
    text = "Exile a creature card from your graveyard, Sacrifice this creature: You gain 1 life."
    check([elf("A", text)], {"activate": "A"}, RESOLVE, life={1: 21}, zone={"A": "exile"})


def test_a_target_is_not_changed_if_that_makes_another_illegal():
    fork = spell("Spell deals 2 damage to any target and 1 damage to any other target.")
    decoy = elf("Decoy", "{1}: Change a target of target spell or ability to this creature.", 2)
    steps = cast("Spell", 2, "Decoy"), {"activate": "Decoy", "targets": ["Spell"]}, RESOLVE
    check([fork, decoy], *steps, answers={2: ["place=1"]}, life={2: 18})


@pytest.mark.parametrize(("answer", "hand"), [("yes", 1), ("no", 0)])
def test_a_player_chooses_which_of_two_effects_skips_a_step(answer, hand):
    cards = [law("Skip your draw step."), spell("You skip your next draw step.")]
    cards += [spell("Destroy target enchantment.", "Purge")]
    third, fifth = ({"go_to": "main", "turn": turn} for turn in (3, 5))
    steps = cast(), RESOLVE, third, cast("Purge", "Law"), RESOLVE, fifth
    check(cards, *steps, answers={1: [answer]}, hand={1: hand})


def test_control_that_is_lent_until_the_lenders_next_turn_is_left_open():
    loan = spell("Target opponent gains control of target creature until your next turn.")
    assert played([loan, elf("A")], cast("Spell", 2, "A"), RESOLVE).stop.kind == "lent-for-a-time"
