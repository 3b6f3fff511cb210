"""The graph's editions, by whatever name, and its rules, however their number is typed."""

import pytest

from arbitre import ArbitreError, open_graph
from arbitre.text.typed_numbers import typed_number
from arbitre_corpus.numbers import is_within, order
from tests.pocket_rules import FIRST, THIRD


@pytest.mark.parametrize(
    "typed", ["807.4A", "CR 807.4a.", "règle 807.4 a", "807,4a", " rule\u00a0807.4(a) ", "§807.4a"]
)
def test_a_number_is_read_as_people_type_it(typed):
    assert typed_number(typed) == "807.4a"


@pytest.mark.parametrize("typed", ["", "trample", "100 cards", "2019", "807.4a and more", "+1/+1"])
def test_other_words_are_no_number(typed):
    assert typed_number(typed) is None


def test_numbers_sort_and_nest_as_in_the_book():
    book = ["7", "702", "702.6", "702.6a", "702.6z", "702.6aa", "702.60", "8"]
    assert sorted(set(book), key=order) == book
    assert [key for key in book if is_within(key, "702.6")] == book[2:6]


def test_an_empty_library_opens_as_the_primer_and_creates_nothing(tmp_path):
    graph = open_graph(tmp_path / "absent")
    assert graph.is_primer
    assert [info.id for info in graph.editions][:2] == ["melee-prose", "2004-draft"]
    assert not (tmp_path / "absent").exists()


def test_a_failed_look_up_says_why(pocket_arbitre):
    graph = open_graph(pocket_arbitre.library)
    assert graph.latest == THIRD
    with pytest.raises(ArbitreError, match=r"has no rule 100\.9"):
        graph.find(FIRST, "100.9")
    with pytest.raises(ArbitreError, match="arbitre fetch 2011-09-30"):
        graph.resolve("isd")
    with pytest.raises(ArbitreError, match="arbitre editions"):
        graph.resolve("yesterday")


@pytest.mark.parametrize(
    ("edition", "titles", "statements"),
    [
        # A mark at the end of a keyword, and a list's opening.
        ("2026-08-07", "7 702 702.2 702.163 702.179 702.186", "702.2a 704.5 116.2 303.7 999.9"),
        # A long title, and a sentence without its full stop.
        ("2004-draft", "601.7 601.8", "608.5"),
        ("2022-11-18", "713", "713.2a"),
        # A misprinted number parts this keyword from its subrules.
        ("2024-09-20", "702.175~2", "702.176a"),
        ("2008-05-01", "419.8", "502.45b"),
    ],
)
def test_a_title_is_told_from_a_short_rule(real_graph, edition, titles, statements):
    is_title = real_graph.edition(edition).is_title
    assert list(filter(is_title, f"{titles} {statements}".split())) == titles.split()


def test_a_set_code_names_its_last_edition(real_graph):
    assert real_graph.resolve("ISD") == "2011-09-30"
    assert real_graph.resolve("iko") == "2020-06-01"
