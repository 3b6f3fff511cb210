"""Rules find their code in any edition, through lineage."""

import pytest

from arbitre import ArbitreError, open_graph
from arbitre.binding.code import bind, era_for, own_era
from arbitre.engine import LATEST, bundled_scenarios, read_scenario, run
from arbitre.engine.citing.citations import CITATIONS
from arbitre_corpus.document import Extent
from tests.kb.rulebooks import FERRY, graph_of, rulebook

FIRST_STEP = read_scenario({"variant": "grand-melee", "players": 16, "steps": [{"end_turn": 1}]})


def names(binding):
    return {function.__name__ for function in binding.functions}


def test_every_citation_is_a_rule_of_its_edition(real_graph):
    assert [c[:2] for c in CITATIONS if c.number not in real_graph.edition(c.edition).rules] == []


def test_the_same_wording_under_another_number_is_executable(real_graph):
    binding = bind(real_graph, "2009-07-11")["808.4c"]
    assert (binding.status, binding.cited_edition, binding.cited_number) == (
        "executable",
        "2008-02-01",
        "608.4c",
    )
    assert "pass_when_there_is_room" in names(binding)
    assert "pass_to_the_left" not in names(binding)


def test_a_reworded_rule_is_unverified(real_graph):
    assert bind(real_graph, "2005-08-01")["608.4c"].status == "unverified"


def test_a_number_reused_for_something_else_is_not_bound(real_graph):
    assert "608.4a" not in bind(real_graph, LATEST)


@pytest.mark.parametrize(
    ("edition", "holder", "rule", "status"),
    [
        ("2005-08-01", 1, "608.4c", "unverified"),
        ("2009-07-11", 1, "808.4c", "executable"),
        ("2010-07-16", 2, "807.4d", "executable"),
        ("2018-04-27", 2, "807.4d", "executable"),
    ],
)
def test_a_run_follows_its_editions_text_and_cites_its_numbers(
    real_graph, edition, holder, rule, status
):
    played = run(FIRST_STEP, era_for(real_graph, edition))
    assert played.as_json()["markers"][0] == {
        "number": 1,
        "seat": holder,
        "state": "waiting",
        "removals": 0,
    }
    assert [(r.number, r.status) for r in played.frames[-1].events[-1].references] == [
        (rule, status)
    ]


def test_an_edition_without_multiplayer_rules_leaves_the_variant_undetermined(real_graph):
    played = run(FIRST_STEP, era_for(real_graph, "2004-06-01"))
    assert (played.outcome, played.stop.kind) == ("undetermined", "no-such-variant")


def test_a_later_rule_does_not_answer_for_an_earlier_wording(real_graph):
    played = run(bundled_scenarios()["designated-twice"], era_for(real_graph, "2008-05-01"))
    assert played.stop.kind == "marker-removed-twice"


@pytest.mark.parametrize(
    ("edition", "zone"), [("2012-10-01", "graveyard"), ("2013-07-13", "battlefield")]
)
def test_the_nearest_wording_picks_between_two_answers(real_graph, edition, zone):
    played = run(bundled_scenarios()["legends-apart"], era_for(real_graph, edition))
    assert played.frames[-1].table["objects"][0]["zone"] == zone


def test_the_french_excerpts_section_is_all_accounted_for(real_graph):
    bound = bind(real_graph, "2011-02-04")
    section = [key for key in real_graph.edition("2011-02-04", "fr").rules if key.startswith("800")]
    assert [key for key in section if key not in bound] == ["800.2", "800.3"]
    assert [key for key in section if key in bound and bound[key].status == "unverified"] == [
        "800.4a",
        "800.4i",
    ]


def test_the_primer_binds_its_own_eras(tmp_path):
    assert bind(open_graph(tmp_path), "2011-09-30")["807.4d"].status == "executable"


def test_without_a_library_an_unchanged_core_rule_has_its_eras_number():
    era = own_era("2011-09-30")
    found = {f.__name__: [(r.edition, r.key) for r in rules] for f, rules in era.references.items()}
    assert found["shroud"] == [("2011-09-30", "702.17a")]


def test_an_excerpt_is_not_run(tmp_path):
    graph = graph_of(tmp_path, rulebook("2012-01-01", FERRY, Extent(whole=False)))
    with pytest.raises(ArbitreError, match="arbitre fetch 2012-01-01"):
        era_for(graph, "2012-01-01")
