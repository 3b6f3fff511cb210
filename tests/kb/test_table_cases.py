"""Tables with real cards give the results that other people expect of them."""

import json
import runpy
from collections import Counter

import pytest

from tests.needs import ROOT

AT_FAULT = ROOT / "tests/data/cases-at-fault.tsv"


@pytest.fixture(scope="module")
def verdicts(shared, graph_with_cards):
    judge = runpy.run_path(str(shared / "tools/score-cases"))["judge"]

    def of(name, every=1):
        lines = (shared / "checks" / name).read_text("utf-8").splitlines()[::every]
        return {case["id"]: judge(graph_with_cards, case)[0] for case in map(json.loads, lines)}

    return of


def test_every_classic_case_is_right(verdicts):
    assert set(verdicts("classic-cases.jsonl").values()) == {"right"}


def test_a_wrong_answer_to_an_xmage_case_is_listed_as_the_fault_of_the_case(verdicts):
    found = verdicts("xmage-cases.jsonl", every=3)
    listed = {line.split("\t")[0] for line in AT_FAULT.read_text("utf-8").splitlines()}
    assert {case for case, verdict in found.items() if verdict == "wrong"} <= listed
    assert Counter(found.values())["right"] > len(found) / 2
