"""Rules are followed through moves, rewrites, splits and merges, and never to a look-alike."""

import os
import subprocess
import sys

import pytest

from arbitre.lineage.scoring import score_lineage
from arbitre.lineage.store import Lineage
from arbitre_corpus.document import Extent
from tests.kb.rulebooks import FERRY, graph_of, rulebook, without

OLD, NEW, NEWER = "2011-01-01", "2012-01-01", "2013-01-01"


def test_an_insertion_renumbers_and_citations_follow(tmp_path):
    new = FERRY | {
        "100.2": "Lanterns are lit at dusk on both banks.",
        "100.3": FERRY["100.2"],
        "100.4": FERRY["100.3"],
        "100.5": FERRY["100.4"],
        "101.2": FERRY["101.2"].replace("100.2", "100.3"),
    }
    step = graph_of(tmp_path, FERRY, new).lineage.step(OLD, NEW)
    assert step.edges["100.2", "100.3"] == ("renumbered",)
    assert step.edges["101.2", "101.2"] == ("citations-followed",)
    assert (step.added, step.removed) == ({"100.2"}, set())


def test_a_reused_number_is_not_a_link(tmp_path):
    new = FERRY | {"100.4": "Musicians may perform at the landing stage on feast days."}
    trace = graph_of(tmp_path, FERRY, new).trace(OLD, "100.4")
    assert (trace.reaches, trace.known) == ((), True)


def test_sentences_that_part_make_a_split_and_backwards_a_merge(tmp_path):
    joined = without(FERRY, "100.4") | {"100.3": f"{FERRY['100.3']} {FERRY['100.4']}"}
    graph = graph_of(tmp_path, joined, FERRY, joined)
    assert graph.trace(OLD, "100.3", NEW).reaches == ("100.3", "100.4")
    assert "merged" in graph.lineage.step(NEW, NEWER).edges["100.4", "100.3"]


def test_a_rule_lives_on_in_the_one_that_took_it_up(tmp_path):
    old = FERRY | {"101.3": "Livestock crossing by night is tethered to the iron rings provided."}
    wider = "Livestock is always tethered to the iron rings provided, even when crossing by night."
    step = graph_of(tmp_path, old, FERRY | {"100.4": wider}).lineage.step(OLD, NEW)
    assert step.follow("101.3") == ("100.4",)


def test_a_stock_sentence_makes_no_split(tmp_path):
    bell = "Then the boatman rings the bell and the passengers may go ashore."
    rung = FERRY | {key: f"{FERRY[key]} {bell}" for key in ("100.1", "100.2", "100.3")}
    old = rung | {"100.4": f"{FERRY['100.4']} {bell.replace('rings', 'sounds')}"}
    new = rung | {"101.3": f"Carts are weighed. {bell}"}
    assert graph_of(tmp_path, old, new).trace(OLD, "100.4").reaches == ("100.4",)


def test_a_keyword_does_not_inherit_the_boilerplate_of_another(tmp_path):
    twice = "Several tickets for {} held by the same passenger are worth no more than one."
    old = FERRY | {"101.3": "Rowing", "101.3a": twice.format("rowing")}
    new = FERRY | {"101.3": "Towing", "101.3a": twice.format("towing")}
    assert graph_of(tmp_path, old, new).trace(OLD, "101.3a").reaches == ()


def test_a_rule_too_long_to_compare_whole_is_still_followed_and_seen_to_change(tmp_path):
    long = " ".join(f"Passenger {n} of the crossing pays fare {n * 7}." for n in range(2000))
    graph = graph_of(tmp_path, FERRY | {"100.5": long}, FERRY | {"101.3": f"{long} Dogs swim."})
    assert graph.lineage.step(OLD, NEW).edges == {("100.5", "101.3"): ("reworded", "renumbered")}


def test_a_renamed_section_is_known_by_its_rules(tmp_path):
    new = {key.replace("101", "105"): text for key, text in FERRY.items()} | {"105": "Spans"}
    assert graph_of(tmp_path, FERRY, new).trace(OLD, "101").reaches == ("105",)


def test_a_rule_that_one_witness_lacks_is_unknown_there_and_comes_back(tmp_path):
    graph = graph_of(tmp_path, FERRY, without(FERRY, "100.4"), FERRY)
    assert not graph.trace(OLD, "100.4", NEW).known
    assert graph.trace(OLD, "100.4").reaches == ("100.4",)
    assert graph.lineage.reach(NEWER, "100.4", OLD) == ("100.4",)
    assert graph.history(NEWER, "100.4") == ()
    assert not graph.lineage.step(NEW, NEWER).added


def test_a_change_made_while_a_rule_was_missing_is_in_its_history(tmp_path):
    later = FERRY | {"100.2": FERRY["100.2"].replace("copper", "silver")}
    (link,) = graph_of(tmp_path, FERRY, without(FERRY, "100.2"), later).history(OLD, "100.2")
    assert (link.old_edition, link.new_edition, link.changes) == (OLD, NEWER, ("reworded",))


def test_a_hole_in_the_latest_numbering_is_not_a_removal(tmp_path):
    step = graph_of(tmp_path, FERRY, without(FERRY, "100.2", "101.2")).lineage.step(OLD, NEW)
    assert (step.unknown_after, step.removed) == ({"100.2"}, {"101.2"})


def test_a_cached_removal_is_reconsidered_when_the_rule_returns(tmp_path):
    books = FERRY, without(FERRY, "100.4")
    assert graph_of(tmp_path, *books).trace(OLD, "100.4", NEW).known
    assert not graph_of(tmp_path, *books, FERRY).trace(OLD, "100.4", NEW).known


@pytest.mark.parametrize("whole", [True, False])
def test_an_excerpt_interrupts_nothing(tmp_path, whole):
    ends = Extent(whole, ("100", "101"))
    bridges = {key: text for key, text in FERRY.items() if key.startswith("101")}
    graph = graph_of(
        tmp_path,
        rulebook(OLD, FERRY, ends),
        rulebook(NEW, bridges, Extent(False, ("101",))),
        rulebook(NEWER, FERRY, ends),
    )
    assert graph.trace(OLD, "100.1", NEWER).reaches == ("100.1",)
    assert not graph.trace(OLD, "100.1", NEW).known
    assert graph.history(OLD, "100.1") == ()


def test_the_labelled_sets_meet_their_targets(real_graph, shared):
    cited, hard = score_lineage(real_graph.corpus, real_graph.edition, shared / "checks")
    _, corrected = score_lineage(
        real_graph.corpus, real_graph.edition, shared / "checks", use_corrections=True
    )
    assert cited.passed / cited.rows >= 0.98
    assert 28 <= hard.passed < corrected.passed
    assert max(cited.mean_reached, hard.mean_reached) <= 1.5


@pytest.mark.parametrize(
    ("old", "key", "new", "reaches"),
    [
        ("2009-05-01", "217.7", "2009-07-11", ("406",)),
        ("2009-05-01", "216", "2009-07-11", ("110.5",)),
        ("2018-01-19", "810.7a", "2018-04-27", ("805.10a",)),
        ("2016-08-26", "510.4", "2016-09-30", ("510.3",)),
        ("2007-02-01", "502.36b", "2007-05-01", ()),
        ("2009-05-01", "502.49a", "2009-07-11", ()),
        ("2015-07-17", "702.72b", "2015-09-26", ()),
        ("2009-05-01", "200.6", "2009-07-11", ("110.1",)),
        ("2009-05-01", "414.1", "2009-07-11", ("701.5a",)),
        ("2015-11-13", "903.9", "2016-01-16", ()),
        ("2003-05-26", "310.2", "2003-07-01", ("310.1",)),
        ("2003-05-26", "409.1f", "2003-07-01", ("409.1f", "409.1g", "409.1h")),
        ("2007-10-01", "405.2", "2008-02-01", ("405.2", "405.2a")),
        ("2019-06-14", "110.5", "2019-07-12", ("111", "111.1")),
        ("2003-03-15", "500.5", "2003-07-01", ("500.5",)),
    ],
)
def test_real_steps(real_graph, old, key, new, reaches):
    assert real_graph.trace(old, key, new).reaches == reaches


def test_combat_damage_on_the_stack_leads_to_combat_damage_alone(real_graph):
    reaches = real_graph.trace("2003-05-26", "310.2", "2026-08-07").reaches
    assert {key.partition(".")[0] for key in reaches} == {"510"}


@pytest.mark.parametrize(("corrected", "mean"), [(False, 1.35), (True, 1.6)])
def test_splits_do_not_snowball_over_all_editions(real_graph, corrected, mean):
    lineage = Lineage(real_graph.corpus, real_graph.edition, use_corrections=corrected)
    first = lineage.routes.chain[0]
    rules = real_graph.edition(first).rules
    sizes = [len(lineage.reach(first, key, real_graph.latest)) for key in rules]
    assert sum(sizes) / len(sizes) <= mean
    assert max(sizes) <= 10


def test_links_do_not_depend_on_hash_order(real_arbitre):
    script = (
        "import sys, arbitre; from arbitre.lineage.aligner.align import align; "
        "graph = arbitre.open_graph(sys.argv[1]); "
        "print(align(graph.edition('2003-05-26'), graph.edition('2003-07-01')))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script, real_arbitre.library],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert first == second
