"""A user's `links.toml` corrects the lineage, or says what is wrong with it."""

import pytest

from arbitre import ArbitreError
from arbitre.lineage.reasons import reason_for
from tests.kb.rulebooks import FERRY, graph_of

OLD, NEW = "2011-01-01", "2012-01-01"
REWRITTEN = FERRY | {"100.4": "Beasts stay below."}
LINKS = """version = 1
[[links]]
old_edition = 2011-01-01
new_edition = "2012-01-01"
reason = "Said more briefly."
rules."100.4" = ["100.4"]
"""


def test_a_stated_link_replaces_what_was_cached(tmp_path):
    before = graph_of(tmp_path, FERRY, REWRITTEN)
    assert before.trace(OLD, "100.4").reaches == ()
    (tmp_path / "links.toml").write_text(LINKS, "utf-8-sig", newline="\r\n")
    graph = graph_of(tmp_path, FERRY, REWRITTEN)
    assert graph.trace(OLD, "100.4").reaches == ("100.4",)
    assert reason_for(graph.lineage, OLD, "100.4", NEW, "100.4")["fr"] == "Said more briefly."
    assert graph.version != before.version


def test_an_empty_list_cuts_a_link(tmp_path):
    (tmp_path / "links.toml").write_text(LINKS.replace('["100.4"]', "[]"))
    trace = graph_of(tmp_path, FERRY, FERRY, FERRY).trace(OLD, "100.4")
    assert (trace.reaches, trace.known) == ((), True)


def test_a_link_waits_for_its_edition(tmp_path):
    (tmp_path / "links.toml").write_text(LINKS.replace("2011-01-01", "2010-01-01"))
    assert graph_of(tmp_path, FERRY, REWRITTEN).trace(OLD, "100.4").reaches == ()


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("version = 1", "version = 2", "version = 1"),
        ("[[links]]", "[[links]", "not valid TOML.*line 2"),
        ("[[links]]", "[links]", r"\[\[links\]\]"),
        ("reason", "why", "group 1: `why`"),
        ("Said more briefly.", " ", "say why"),
        ('rules."100.4"', "rules.100.4", "in quotes"),
        ('["100.4"]', "[100.4]", "in quotes"),
        ('["100.4"]', '["100.9"]', "2012-01-01 has no rule 100.9"),
        ("2012-01-01", "January", "new_edition must be a date"),
        ("2012-01-01", "2010-01-01", "must be older"),
        ("2012-01-01", "2013-01-01", "2012-01-01 comes after 2011-01-01"),
        ("rules.", 'rules."CR 100.4" = []\nrules.', "stated twice"),
    ],
)
def test_a_fault_is_named(tmp_path, right, wrong, message):
    (tmp_path / "links.toml").write_text(LINKS.replace(right, wrong))
    with pytest.raises(ArbitreError, match=f"links.toml.*{message}"):
        graph_of(tmp_path, FERRY, REWRITTEN, REWRITTEN).trace(OLD, "100.4")
