"""A walk that carries on from an earlier one ends where a fresh one does."""

from itertools import product
from random import Random

from arbitre.lineage.walk import trace
from tests.kb.rulebooks import FERRY, graph_of, without

SWAPPED = FERRY | {"100.1": FERRY["100.3"], "100.3": FERRY["100.1"]}
BOOKS = (FERRY, SWAPPED, without(SWAPPED, "100.2"), SWAPPED, without(FERRY, "101.2"), SWAPPED)


def assert_agree(lineage, questions):
    for question in questions:
        assert set(lineage.reach(*question)) == set(trace(lineage, *question).reaches), question


def test_every_reach_is_the_trace_in_any_order_of_asking(tmp_path):
    lineage = graph_of(tmp_path, *BOOKS).lineage
    questions = list(product(lineage.editions, FERRY, lineage.editions))
    Random(0).shuffle(questions)
    assert_agree(lineage, questions)
    reached = [lineage.reach("2011-01-01", "100.2", to) for to in lineage.editions[1:4]]
    assert reached == [("100.2",), (), ("100.2",)]


def test_a_near_edition_is_reached_without_aligning_the_far_ones(tmp_path):
    lineage = graph_of(tmp_path, *BOOKS).lineage
    assert lineage.reach("2011-01-01", "100.1", "2012-01-01") == ("100.3",)
    assert len(list(tmp_path.glob("cache/steps/*"))) == 1


def test_the_prose_and_the_draft_are_no_exception(real_graph):
    lineage = real_graph.lineage
    for edition in ("melee-prose", "2004-draft", "2003-03-15", "2011-09-30"):
        keys = list(lineage.fingerprints(edition))
        assert_agree(lineage, product([edition], keys[:: len(keys) // 8], lineage.editions))
