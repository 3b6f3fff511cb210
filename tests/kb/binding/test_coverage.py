"""Coverage by edition, held to a committed snapshot.

After a deliberate change, rewrite the snapshot with ARBITRE_UPDATE_SNAPSHOTS=1.
"""

import os
from pathlib import Path

import pytest

from arbitre.binding.coverage import coverage_of
from arbitre.binding.reasons import default_reason, listed_reasons
from arbitre.engine import ERAS, LATEST

SNAPSHOT = Path(__file__).with_name("coverage_snapshot.tsv")
MULTIPLAYER = {
    "melee-prose": "",
    "2004-draft": "",
    "2008-02-01": "6",
    "2011-09-30": "8",
    LATEST: "8",
}


@pytest.fixture(scope="module")
def rows(real_graph):
    return {
        edition: coverage_of(real_graph, edition)
        for edition in dict.fromkeys([*ERAS, real_graph.latest])
    }


def test_section_eight_is_mostly_executable_and_exercised(rows):
    section = [row for row in rows[LATEST] if row.number.startswith("8")]
    assert len(section) == 171
    assert sum(row.status == "executable" and row.exercised for row in section) >= 135


@pytest.mark.parametrize("edition", ERAS)
def test_each_multiplayer_rule_has_code_or_a_reason_of_its_own(rows, edition):
    section = [row for row in rows[edition] if row.number.startswith(MULTIPLAYER[edition])]
    assert [row.key for row in section if row.reason == default_reason().text] == []
    assert [row.key for row in section if row.status == "unverified"] == []


def test_a_rule_without_code_is_never_exercised_and_has_a_reason(rows):
    for row in (row for each in rows.values() for row in each):
        if row.status in ("descriptive", "not-modelled"):
            assert not row.exercised
            assert set(row.reason) == {"en", "fr"}


def test_each_listed_rule_has_the_status_that_it_is_listed_under(rows):
    statuses = {edition: {row.key: row.status for row in rows[edition]} for edition in rows}
    assert [
        (name, key, statuses[edition].get(key))
        for name, reason in listed_reasons().items()
        for edition, keys in reason.rules.items()
        for key in keys
        if statuses[edition].get(key) != reason.status
    ] == []


def test_the_snapshot_shows_any_rule_that_appears_or_changes(rows, real_graph):
    lines = ["edition\trule\twording\tstatus\texercised"]
    for edition in rows:
        prints = real_graph.lineage.fingerprints(edition)
        for row in rows[edition]:
            if row.reason != default_reason().text or row.number.startswith(
                MULTIPLAYER.get(edition, "8")
            ):
                exercised = "yes" if row.exercised else "no"
                cells = (edition, row.key, prints[row.key].wording, row.status, exercised)
                lines.append("\t".join(cells))
    if os.environ.get("ARBITRE_UPDATE_SNAPSHOTS"):
        SNAPSHOT.write_text("\n".join(lines) + "\n", "utf-8")
    assert lines == SNAPSHOT.read_text("utf-8").splitlines()
