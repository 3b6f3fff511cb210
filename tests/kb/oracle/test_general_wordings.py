"""What the reader makes of pronouns, nouns and sentences, and what it leaves unread."""

import pytest

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Count, Filter, Pick, Quality, Related, Result, parts_of
from arbitre.oracle.reading import Printed, read_card


def card(text, type_line="Instant"):
    return read_card([Printed("Thing", type_line, "{1}", text, "2/2")])


def effects(text, type_line="Instant"):
    read = card(text, type_line)
    assert read.unread == ()
    return read.faces[0].abilities[-1].effects


def by_verb(text, type_line="Instant"):
    found = parts_of(effects(text, type_line))
    return {part.verb: part for part in found if isinstance(part, Effect)}


def test_a_player_named_by_a_pronoun_stays_the_same_through_their_actions():
    done = by_verb(
        "Destroy target artifact. Its controller may search their library for a Gate card, "
        "put it onto the battlefield, then shuffle."
    )
    controller = Related("controller", done["destroy"].subject)
    assert done["put_onto_battlefield"].subject == done["search"].subject
    assert done["put_onto_battlefield"].player == done["shuffle"].subject == controller


def test_the_controller_of_a_spell_or_ability_is_the_one_who_targeted():
    done = by_verb(
        "Whenever this creature becomes the target of a spell or ability, counter that spell or "
        "ability unless its controller pays {1}.",
        "Creature — Elf",
    )
    assert done["unless_pays"].subject == Related("controller", "what-targets")


def test_an_if_after_a_later_time_is_checked_then():
    (later,) = effects("Draw a card at the beginning of the next end step if you control an Elf.")
    assert [each.verb for each in later.abilities[0].effects] == ["if"]


def test_a_second_if_you_do_is_about_what_the_first_led_to():
    (outer,) = effects(
        "You may pay {1}. If you do, you may discard a card. If you do, you gain 1 life."
    )
    (inner,) = outer.then
    assert [each.verb for each in inner.then] == ["gain_life"]


def test_a_flip_that_is_not_made_is_not_lost():
    (branch,) = effects("You may flip a coin. If you lose the flip, you lose 1 life.")
    assert [each.verb for each in branch.then] == ["flip", "if"]


def test_that_player_is_the_one_the_event_names():
    text = (
        "Whenever an Elf an opponent controls deals damage to a player, that player mills a card."
    )
    assert by_verb(text, "Enchantment")["mill"].subject == "that"


def test_that_permanent_or_player_is_not_a_card():
    done = by_verb(
        "Choose any target. Mill a card. Thing deals 1 damage to that permanent or player."
    )
    assert done["damage"].subject == done["choose"].subject


def test_they_are_the_cards_that_entered_and_not_all_those_milled():
    done = by_verb(
        "Mill two cards. Put each Elf card milled this way onto the battlefield. They gain reach."
    )
    assert done["grant"].subject == Result(done["put_onto_battlefield"].slot)


def test_a_library_is_shuffled_after_either_search():
    *_, last = effects(
        "Search your library for a card and exile it. If you control an Elf, instead search "
        "your library for two cards and exile them. Then shuffle."
    )
    assert last.verb == "shuffle"


def test_what_a_token_is_said_to_have_is_part_of_it():
    (token,) = effects("Create a 0/1 red Imp creature token. It has reach.")
    assert [each.keyword for each in token.token.abilities] == ["reach"]


def test_those_tokens_are_the_ones_made_for_each():
    done = by_verb(
        "For each token you control, create a token that's a copy of it. Tap those tokens."
    )
    assert done["tap"].subject == Result(done["token_copy"].slot)


def test_that_creature_is_not_the_one_that_acts_on_it():
    done = by_verb("Tap target creature. Each Elf you control deals 1 damage to that creature.")
    assert done["damage"].subject == done["tap"].subject
    done = by_verb("Tap target creature. Target Elf fights that creature.")
    assert done["fight"].to == done["tap"].subject


@pytest.mark.parametrize(
    "text",
    [
        "Tap target creature. Untap another target creature.",
        "Tap target creature and another target creature.",
        "Move a counter from target creature onto another target creature.",
    ],
)
def test_another_target_is_not_the_earlier_one(text):
    first, second = dict.fromkeys(p for p in parts_of(effects(text)) if isinstance(p, Pick))
    assert first in parts_of(second.options)


def test_a_verbs_ending_shows_whose_action_it_is():
    done = by_verb("Target player mills a card, loses 1 life, then draw a card.")
    assert done["lose_life"].subject == done["mill"].subject
    assert done["draw"].subject == "you"


def test_and_you_starts_another_clause():
    done = by_verb("Thing deals 1 damage to any target and you gain 1 life.")
    assert isinstance(done["damage"].subject, Pick)
    assert done["gain_life"].subject == "you"


def test_that_many_is_what_the_last_open_instruction_did():
    done = by_verb("Discard up to three cards, then draw that many cards.")
    assert Count("number", Result(done["discard"].slot)) in parts_of(done["draw"].amount)


def test_a_sentence_about_what_a_branch_brought_up_stays_in_it():
    (branch,) = effects("You may pay {1}. If you do, tap target creature. It gains reach.")
    assert [each.verb for each in branch.then] == ["tap", "grant"]


def test_it_in_a_second_condition_is_what_the_first_asked_about():
    reveal, _, second = effects(
        "Reveal the top card of your library. If it's a land card, create a 1/1 red Imp "
        "creature token. If it's a creature card, you gain 1 life."
    )
    assert second.condition.of.among == reveal.subject


def test_a_keyword_after_a_choice_of_types_is_only_asked_of_the_creature():
    (destroy,) = effects("Destroy target artifact or creature with flying.")
    artifact, creature = destroy.subject.options.qualities[0].of.parts
    assert artifact == Filter((Quality("type", "artifact"),), ())
    assert Quality("keyword", "flying") in creature.qualities


@pytest.mark.parametrize(
    "text",
    [
        "When this creature enters, draw a card and reveal it.",
        "When this creature enters, draw that many cards.",
        "When this creature enters, tap each creature. Its controller loses 1 life.",
        "When this creature enters, each opponent loses 1 life. That player discards a card.",
        "When this creature enters, draw a card and you gain 1 life if you control an Elf.",
        "When this creature enters, put the rest into your graveyard.",
        "When this creature enters, search your library for a basic land or Gate card.",
        "When this creature enters, destroy each creature with the same name as another creature.",
        "Whenever another creature enters, tap each other creature.",
        "Whenever you cast a creature spell, untap it.",
        "When this creature enters, you may tap X Elves you control. If you do, you gain X life.",
        "This creature has ward {X}, where X is the number of Elves you control.",
        "{T}: Gain control of target Elf an opponent controls. That player gains 1 life.",
        "{T}: Put target card from a graveyard onto the battlefield. Scry 1. It enters tapped.",
        "When this creature enters, tap all red and green creatures.",
        "Whenever this creature attacks, you may sacrifice a Food. If you do, it gains reach.",
    ],
)
def test_an_unclear_sentence_stays_unread(text):
    assert card(text, "Creature — Elf").unread == (text,)
