"""The table of situations, and how its needs are met."""

import pytest

from arbitre.asking.guide import guide_of, read_table
from arbitre.asking.situations import asked_facts, called_for, fact_of
from arbitre.cards.governing import Governing
from arbitre.search.hits import scope_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def scope(primer_graph):
    return scope_of(primer_graph, primer_graph.latest)


def test_every_fact_exists_and_every_cue_is_used(real_graph):
    guide = guide_of(real_graph)
    needed = {f for needs, *_ in guide["situations"] for need in needs for g in need for f in g}
    asked, printed, ruled = guide["cues"].values()
    cues = {*(f"?{name}" for name in asked), *printed, *ruled}
    grounds = set(map(fact_of, Governing(real_graph).possible_grounds()))
    assert sorted(needed - cues - grounds) == []
    assert sorted(cues - needed) == []
    assert sorted(cues & grounds) == []
    assert sorted(set(guide["usual"]) - grounds) == []


def test_every_rule_exists(real_graph):
    keys = {key for _, keys in read_table("situations").values() for key in keys.split()}
    assert sorted(keys - real_graph.edition("2026-08-07").rules.keys()) == []


@pytest.mark.parametrize(
    ("words", "holds"),
    [
        ("Je RÉPONDS ?", True),
        ("juste avant qu'il ne se résolve", True),
        ("Je joue avant. Il se résout ?", False),
        ("ma correspondance", False),
    ],
)
def test_a_cue_is_whole_words_within_a_sentence(primer_graph, scope, words, holds):
    assert ("?respond" in asked_facts(scope, guide_of(primer_graph), words)) == holds


def test_each_need_takes_a_card_of_its_own(scope):
    guide = {"situations": [([[["a"], ["b"]], [["a"]], [["?c"]]], 0.5, ["616.1"])]}
    assert called_for(scope, guide, {"?c"}, [{"a"}, {"b"}]) == {"616.1": 0.5}
    assert called_for(scope, guide, {"?c"}, [{"a", "b"}]) == {}
    assert called_for(scope, guide, set(), [{"a"}, {"b"}]) == {}
