"""Every run of format 1 gives what it gave before the engine's core was rebuilt.

A line of `frozen_runs.tsv` holds a run's outcome and, for each step, a short digest of each of
`PARTS`. `ARBITRE_UPDATE_SNAPSHOTS=1` adds the runs that it lacks, and never changes a line: to
correct a wrong result, delete its line first.
"""

import json
import os
from hashlib import sha256
from pathlib import Path

import pytest

from arbitre.engine import LATEST, bundled_scenarios, era, run

FROZEN = Path(__file__).with_name("frozen_runs.tsv")
PARTS = ("events", "citations", "table")
WIDTH = 4


def parts_by_step(document):
    for step in document["steps"]:
        events = [dict(event) for event in document["events"] if event["step"] == step["step"]]
        citations = [(e["kind"], e.pop("rules"), e.pop("citations")) for e in events]
        yield step["step"], dict(zip(PARTS, (events, citations, step), strict=True))


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:WIDTH]


def freeze(document):
    steps = ("".join(map(digest, parts.values())) for _, parts in parts_by_step(document))
    return [document["outcome"], digest(document), " ".join(steps)]


def difference(frozen, document):
    """The first thing that is not as it was, with what it is now."""
    outcome, whole, steps = frozen
    for old, (number, parts) in zip(steps.split(), parts_by_step(document), strict=False):
        for place, (part, value) in enumerate(parts.items()):
            if digest(value) != old[place * WIDTH :][:WIDTH]:
                return f"step {number} differs in its {part}, now {value}"
    if outcome != document["outcome"]:
        return f"the outcome was {outcome}, and is now {document['outcome']}"
    return None if whole == digest(document) else "the JSON differs outside the steps"


def test_each_run_is_as_it_was_frozen(runs):
    rows = (line.split("\t") for line in FROZEN.read_text("utf-8").splitlines())
    frozen = {(name, edition): rest for name, edition, *rest in rows}
    if os.environ.get("ARBITRE_UPDATE_SNAPSHOTS"):
        frozen = {case: freeze(played.as_json()) for case, played in runs.items()} | frozen
        lines = ("\t".join((*case, *row)) + "\n" for case, row in sorted(frozen.items()))
        FROZEN.write_text("".join(lines), "utf-8")
    assert set(frozen) == set(runs), "ARBITRE_UPDATE_SNAPSHOTS=1 freezes a new scenario"
    found = {case: difference(row, runs[case].as_json()) for case, row in frozen.items()}
    differing = [f"{name} in {edition}: {how}" for (name, edition), how in found.items() if how]
    assert not differing, "\n".join(differing)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda d: d["events"][0].update(facts={}), "step 0 differs in its events"),
        (lambda d: d["events"][0].update(citations=[]), "step 0 differs in its citations"),
        (lambda d: d["steps"][1].update(table={}), "differs in its table"),
        (lambda d: d.update(outcome="illegal"), "the outcome was completed"),
        (lambda d: d.update(version=2), "outside the steps"),
    ],
)
def test_a_difference_is_named(change, told):
    document = run(bundled_scenarios()["first-turn-ends"], era(LATEST)).as_json()
    frozen = freeze(document)
    change(document)
    assert told in difference(frozen, document)
