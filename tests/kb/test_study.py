"""The cards made from the graph, and the names that carry them across editions."""

from collections import Counter

import pytest

from arbitre import open_graph
from arbitre.binding import bind
from arbitre.study.cards import BLANK, Kind
from arbitre.study.deck import deck_of
from arbitre.study.material import statements
from arbitre.study.naming import names_alone
from arbitre.termbase import term_for


@pytest.fixture(scope="module")
def deck(real_graph):
    return deck_of(real_graph)


@pytest.fixture(scope="module")
def cards(deck):
    return {entry.ids[0]: entry.card for entry in deck.entries}


def test_the_latest_edition_gives_1500_cards_of_every_kind(cards):
    assert len(cards) >= 1500
    assert {card.kind for card in cards.values()} == set(Kind)


def test_options_differ_and_a_cloze_has_one_gap(cards):
    for card in cards.values():
        assert len(set(card.options)) == len(card.options)
        assert card.kind is not Kind.CLOZE or card.prompt.english.count(BLANK) == 1


def test_the_right_option_comes_first(cards):
    assert cards["cloze:807.4a"].options[0].english == "four"
    layers = [step.english for step in cards["order:layers"].options]
    assert layers[:5] == ["Copy", "Control", "Text", "Type", "Color"]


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
        assert {bound[key].status for key in (*card.rules, *traced)} == {"executable"}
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


def test_the_primer_has_cards_of_its_own_in_french(tmp_path):
    entries = deck_of(open_graph(tmp_path)).entries
    assert all(entry.ids[0].startswith("primer/") for entry in entries)
    assert any(e.card.kind is Kind.CLOZE and BLANK in e.card.prompt.french for e in entries)


def test_pointers_are_left_out_of_an_excerpt():
    text = "Dogs bark (see rule 100.1). “Sit. Stay.” See rule 100.2, “Dogs.”"
    assert statements(text) == ["Dogs bark.", "“Sit. Stay.”"]
