"""The cards made from the graph, and the names that carry them across editions."""

from collections import Counter
from fnmatch import filter as matching

import pytest

from arbitre.binding.code import bind
from arbitre.study.cards import BLANK, Kind
from arbitre.study.choosing import Choice
from arbitre.study.deck import deck_of
from arbitre.study.material import Material
from arbitre.study.naming import names_alone
from arbitre.study.outcomes import outcome_start
from arbitre.study.releases import change_cards
from arbitre.study.sentences import statements
from arbitre.study.syllabus import syllabus
from arbitre.study.written import written_questions
from arbitre.vocabulary.termbase import term_for
from tests.kb.rulebooks import FERRY, graph_of, rulebook


@pytest.fixture(scope="module")
def deck(real_graph):
    return deck_of(real_graph)


@pytest.fixture(scope="module")
def cards(deck):
    return {entry.ids[0]: entry.card for entry in deck.entries}


def test_the_latest_edition_gives_1500_cards_of_every_kind(cards):
    assert len(cards) >= 1500
    assert {card.kind for card in cards.values()} == set(Kind) - {Kind.TERM, Kind.MENTOR}


def test_options_differ_and_a_cloze_has_one_gap(cards):
    for card in cards.values():
        assert len(set(card.options)) == len(card.options)
        assert card.kind is not Kind.CLOZE or card.prompt.english.count(BLANK) == 1


def test_the_right_option_comes_first(cards):
    assert cards["cloze:807.4a"].options[0].english == "four"
    layers = [step.english for step in cards["order:layers"].options]
    assert layers[:5] == ["Copy", "Control", "Text", "Type", "Color"]


def test_a_sentence_or_an_edit_that_rules_repeat_is_asked_once(cards):
    assert "cloze:103.4" in cards
    assert "cloze:119.1" not in cards
    assert "change:505.4" in cards
    assert "change:714.3c" not in cards


@pytest.mark.parametrize(
    "trivial",
    [
        "cloze:105.5",  # A pair is two.
        "cloze:603.5",  # The word is in an aside.
        "cloze:702.9b",  # The grammar allows one option.
        "example:700.7",  # Its section has no rule on a like subject.
        "meaning:term-mana",
        "meaning:term-teammate",
        "to-english:term-artifact-land",
        "to-english:term-player",
        "to-english:term-shortcut",  # A dictionary word that no source attests.
        "to-english:term-living-metal",  # The French shows the English.
        "cloze:702.130b",  # Every keyword's rule on its multiple instances has this answer.
        "cloze:201.4d",  # The outcome only permits what the condition says.
        "cloze:701.24d",  # Nothing points to its "even if".
        "cloze:712.19",  # Another rule opens with the same condition.
        "cloze:608.2b",  # The first sentence only opens a procedure.
        "change:509.2",  # Only its rank among the steps changed.
    ],
)
def test_what_needs_no_study_or_has_two_answers_makes_no_card(cards, trivial):
    assert trivial not in cards


def test_a_rules_outcome_is_asked_from_its_condition(cards):
    card = cards["cloze:800.4k"]
    assert card.prompt.english.endswith(f"begin a turn, {BLANK}.")
    assert (card.options, card.rules) == ((), ("800.4k",))


@pytest.mark.parametrize(
    ("sentence", "outcome"),
    [
        ("If a ferry is full, it stays at the quay.", "it stays at the quay."),
        ("If a sign says “stop, the tide is out,” no boat leaves.", "no boat leaves."),
        ("If a ferry is full, it stays, the horn sounds.", ""),
        ("If a rower wants to sing, the rower may do so.", ""),
        ("When a ferry is full, it stays at the quay.", ""),
    ],
)
def test_a_sentence_is_cut_only_where_one_comma_can_end_its_condition(sentence, outcome):
    start = outcome_start(sentence)
    assert (sentence[start:] if start else "") == outcome


def test_a_release_is_asked_about_a_new_term_a_new_sentence_and_a_new_rule(cards):
    assert cards["change:310.7"].prompt.english.startswith(f"If a {BLANK} battle")
    assert cards["change:401.5"].prompt.english.endswith(f"special action, {BLANK}.")
    assert cards["change:310.8"].release == "2026-08-07"
    assert "cloze:310.8" not in cards


@pytest.mark.parametrize(("before", "is_asked"), [("2026-06-19", True), ("2026-02-27", False)])
def test_a_change_is_never_put_down_to_a_release_across_a_gap(tmp_path, before, is_asked):
    full = {"101.3": "If a ferry is full of sheep, it sails at once."}
    graph = graph_of(tmp_path, rulebook(before, FERRY), rulebook("2026-08-07", FERRY | full))
    assert [card.key for card in change_cards(Material(graph))] == ["101.3"] * is_asked


def test_wrong_numbers_are_of_the_right_ones_sort(cards):
    assert all(int(option.english) % 5 == 0 for option in cards["cloze:103.4"].options)
    assert all(1 <= int(option.english) <= 7 for option in cards["cloze:613.1g"].options)


def test_a_wrong_keyword_is_a_near_miss_that_cannot_be_defended(cards):
    def options(name):
        return {option.english for option in cards[f"keyword:{name}"].options}

    assert {"Persist", "Undying"} <= options("702.79")
    assert {"Cumulative Upkeep", "Echo"} <= options("702.24")
    # Both do all that escape's text says.
    assert not {"Flashback", "Disturb"} & options("702.138")


def test_an_action_defined_by_what_a_player_does_has_a_meaning(cards):
    assert cards["meaning:701.17"].rules == ("701.17a",)


def test_a_meaning_in_two_subrules_shows_both(cards):
    assert cards["meaning:702.90"].rules == ("702.90a", "702.90b", "702.90c")
    assert cards["meaning:702.103"].rules == ("702.103a", "702.103b")
    assert cards["meaning:701.26"].rules == ("701.26a", "701.26b")


def test_uncertain_french_makes_no_card(cards):
    terms = [card.prompt.english for card in cards.values() if card.kind is Kind.TO_FRENCH]
    assert "Flying" in terms
    assert not any(term_for(term).uncertain for term in terms)


def test_executable_rules_decide_fifteen_families_of_situations(real_graph, cards):
    bound = bind(real_graph, "latest")
    situations = [card for card in cards.values() if card.situation]
    assert len(Counter(card.situation.family for card in situations)) >= 15
    for card in situations:
        traced = [rule.key for event in card.situation.trace for rule in event.references]
        assert {bound[key].status for key in (*card.rules, *traced)} <= {"executable", "partial"}
        if card.situation.family == "marker_count":
            assert card.situation.options[0] == card.situation.facts["players"] // 4


@pytest.mark.parametrize("edition", ["2011-09-30", "2025-06-06"])
def test_an_editions_text_alone_names_its_rules_as_lineage_does(real_graph, edition):
    names = names_alone(real_graph.lineage.fingerprints(edition))
    heirs = {key: real_graph.lineage.reach(edition, key, "2026-08-07") for key in names}
    followed = [names[key] in reached for key, reached in heirs.items() if reached]
    assert len(set(names.values())) == len(names)
    assert sum(followed) / len(followed) > 0.97


def test_a_wording_never_seen_takes_its_name_from_its_neighbours(real_graph):
    prints = dict(real_graph.lineage.fingerprints("2026-08-07"))
    prints["807.4a"] = prints["807.4a"]._replace(wording="new")
    renumbered = {key.replace("807.4", "807.9"): found for key, found in prints.items()}
    assert names_alone(renumbered)["807.9a"] == "807.4a"


def test_pointers_are_left_out_of_an_excerpt():
    text = "Dogs bark (see rule 100.1). “Sit. Stay.” See rule 100.2, “Dogs.”"
    assert statements(text) == ("Dogs bark.", "“Sit. Stay.”")
    assert statements("Say “[Name], [order.]” See rule 100.2.") == ("Say “[Name], [order.]”",)


def test_each_level_shares_out_a_hundred_and_has_questions_on_its_topics(deck):
    for level in syllabus().levels:
        weights = {id_: topic.weights[level] for id_, topic in syllabus().topics.items()}
        asked = {e.topic for e in deck.entries if level in e.paths and e.card.story}
        assert sum(weights.values()) == 100
        assert asked == {id_ for id_, weight in weights.items() if weight}


def test_the_syllabus_names_only_what_exists(deck, cards):
    levels, topics = syllabus().levels.values(), syllabus().topics.values()
    assert [
        n for level in levels for n in level.cards + level.drops if not matching(cards, n)
    ] == []
    assert {name for each in (*levels, *topics) for name in each.rules} <= set(deck.material.names)
    assert {f"question:{question.id}" for question in written_questions()} <= set(cards)


@pytest.mark.parametrize(
    ("id_", "paths"),
    [
        ("keyword:702.68", "keywords"),
        ("cloze:807.4a", "multiplayer"),
        ("ruling:flyer-blocks-ground", "fundamentals rulings keywords keywords-in-play new-judge"),
        ("ruling:blood-moon-and-urborg", "fundamentals rulings layers competitive-judge"),
    ],
)
def test_trivia_leaves_the_syllabus_and_a_card_keeps_to_its_levels(deck, id_, paths):
    assert [" ".join(e.paths) for e in deck.entries if e.ids[0] == id_] == [paths]


def test_a_levels_deck_opens_on_every_heavy_topic_and_no_family_twice(deck):
    first = Choice(["competitive-judge"], [], []).among(deck.entries)[:50]
    assert Counter(entry.topic for entry in first).most_common(1) == [("infractions", 12)]
    assert len({(entry.topic, entry.family) for entry in first}) == 50
