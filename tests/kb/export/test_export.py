"""The export holds each text once, and enough to follow any rule."""

import json

from arbitre.export import export_graph
from tests.kb.rulebooks import FERRY, graph_of


def test_its_shape(tmp_path):
    moved = {key.replace("101.2", "101.3"): text for key, text in FERRY.items()}
    exported = export_graph(graph_of(tmp_path, FERRY, moved))
    assert (exported["format"], exported["version"]) == ("arbitre-graph", 1)
    assert exported["texts"] == list(FERRY.values())
    rules = dict(exported["editions"][1]["documents"][0]["rules"])
    passage = exported["passages"][rules["101.3"]]
    assert (exported["texts"][passage["text"]], passage["cites"]) == (FERRY["101.2"], ["100.2"])
    assert exported["steps"] == [
        {
            "old": "2011-01-01",
            "new": "2012-01-01",
            "links": [{"old": "101.2", "new": "101.3", "changes": ["renumbered"]}],
            "removed": [],
            "added": [],
            "unknown_after": [],
            "unknown_before": [],
            "returns": [],
        }
    ]


def test_a_cached_export_is_the_same_as_a_cold_one_whichever_edition_changed(tmp_path):
    other = FERRY | {"101.3": "Geese cross for free."}
    for number, books in enumerate([[FERRY], [FERRY, other], [other, other], [other, other]]):
        cached, cold = (graph_of(tmp_path / name, *books) for name in ("kept", str(number)))
        assert export_graph(cached) == export_graph(cold)


def test_the_full_graph_is_small_and_gives_its_reasons(real_graph):
    exported = export_graph(real_graph)
    assert len(json.dumps(exported, separators=(",", ":"))) < 20 * 2**20
    steps = {(step["old"], step["new"]): step for step in exported["steps"]}
    assert all("reason" in link for link in steps["2004-draft", "2005-08-01"]["links"])
    rewrite = steps["2009-05-01", "2009-07-11"]
    assert [removal["old"] for removal in rewrite["removals"]] == rewrite["removed"]
    (token,) = (link for link in rewrite["links"] if link["old"] == "200.4a")
    for stated in (token, *rewrite["removals"]):
        assert (set(stated["reason"]), stated["model_labelled"]) == ({"en", "fr"}, True)
