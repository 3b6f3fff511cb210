"""The prose and the draft join the lineage, whichever editions a library holds."""

from dataclasses import dataclass

import pytest

from arbitre import open_graph
from arbitre.graph import RuleGraph
from arbitre.lineage import curated
from arbitre.lineage.reasons import reason_for
from arbitre_corpus.cache import Cache

PROSE, DRAFT, LANDING, LATEST = "melee-prose", "2004-draft", "2005-08-01", "2026-08-07"


@dataclass
class Some:
    """A library reduced to some of its editions."""

    library: object
    editions: tuple
    cache: Cache
    is_primer = False
    given_links = folder = None
    book = ""

    def holdings(self):
        return tuple(each for each in self.library.holdings() if each.edition in self.editions)

    def document(self, edition, language):
        return self.library.document(edition, language)


@pytest.fixture
def holding(real_graph, tmp_path):
    return lambda *editions: RuleGraph(Some(real_graph.corpus, editions, Cache(tmp_path)))


def stages(graph, edition, key):
    return [(link.new_edition, link.old, link.new) for link in graph.history(edition, key)]


def test_every_passage_and_draft_rule_is_accounted_for(real_graph):
    for start, end in [(PROSE, DRAFT), (DRAFT, LANDING)]:
        links = curated.stated(start, end)
        assert set(links) == set(real_graph.edition(start).keys)
        assert all(key in real_graph.edition(end) for link in links.values() for key in link.new)
        assert all(link.reason["en"] != link.reason["fr"] for link in links.values())


def test_the_marker_count_runs_from_the_prose_to_today(real_graph):
    assert real_graph.trace(DRAFT, "607.7a", LANDING).reaches == ("608.4a", "608.4b")
    assert real_graph.trace(DRAFT, "607.7a", "2009-07-11").reaches == ("808.4a", "808.4b")
    assert real_graph.trace(LATEST, "807.4a", PROSE).reaches == ("simultaneous-turns",)
    assert stages(real_graph, LATEST, "807.4a")[:2] == [
        (DRAFT, ("simultaneous-turns",), ("607.7a",)),
        (LANDING, ("607.7a",), ("608.4a",)),
    ]


def test_the_draft_removes_nothing_and_stays_out_of_official_histories(real_graph):
    assert not real_graph.lineage.step("2004-06-01", DRAFT).removed
    assert not real_graph.lineage.step(PROSE, DRAFT).removed
    assert real_graph.trace("2004-06-01", "102.1", DRAFT).reaches == ("102.3a",)
    assert DRAFT not in {link.old_edition for link in real_graph.history(LATEST, "100.1")}
    assert (DRAFT, ("102.1",), ("102.3a",)) in stages(real_graph, DRAFT, "102.3a")


@pytest.mark.parametrize("edition", ["2008-02-01", "2011-09-30", "2018-04-27", LATEST])
def test_without_the_editions_between_the_draft_leads_to_the_same_rules(
    real_graph, holding, edition
):
    # When this fails after a change to the aligner, run tools/record_wordings.py.
    sparse = holding(PROSE, DRAFT, edition).lineage
    for key in real_graph.edition(DRAFT).keys:
        assert set(sparse.reach(DRAFT, key, edition)) == set(
            real_graph.lineage.reach(DRAFT, key, edition)
        ), key


def test_the_prose_leads_on_without_the_draft(holding):
    graph = holding(PROSE, "2004-06-01", LATEST)
    assert graph.trace(PROSE, "simultaneous-turns").reaches == ("807.4", "807.4a", "807.4b")
    assert graph.trace(PROSE, "overview", "2004-06-01").reaches == ()
    assert (
        "marqueur" in reason_for(graph.lineage, PROSE, "simultaneous-turns", LATEST, "807.4a")["fr"]
    )


def test_the_five_excerpts_alone_make_a_history(arbitre, shared):
    arbitre.succeed("add", shared / "corpus/excerpts")
    graph = open_graph(arbitre.library)
    assert graph.trace(DRAFT, "607.7a", "2011-09-30").reaches == ("807.4a", "807.4b")
    assert graph.trace("2008-02-01", "608.4c", "2011-09-30").reaches == ("807.4c", "807.4d")
    assert not graph.trace(DRAFT, "601.3", "2011-09-30").known
    visited = [edition for edition, *_ in stages(graph, "2011-09-30", "807.4a")]
    assert visited == [DRAFT, "2008-02-01", "2011-09-30"]


def test_only_a_stated_link_has_a_reason(real_graph):
    assert set(reason_for(real_graph.lineage, DRAFT, "607.7a", LANDING, "608.4b")) == {"en", "fr"}
    assert "Pentagon" in reason_for(real_graph.lineage, DRAFT, "611.1", LANDING, "")["en"]
    assert reason_for(real_graph.lineage, DRAFT, "607.7a", LANDING, "608.4c") is None
    assert reason_for(real_graph.lineage, "2009-05-01", "608.4a", "2009-07-11", "808.4a") is None


def test_the_primer_has_a_history_through_every_era(primer_graph):
    visited = [edition for edition, *_ in stages(primer_graph, LATEST, "807.4a")]
    assert visited[:3] == [DRAFT, "2008-02-01", "2011-09-30"]
    assert "807.4a" in primer_graph.trace(PROSE, "simultaneous-turns").reaches
