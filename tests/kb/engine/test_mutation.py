"""A citation is earned: emptying its function fails a scenario."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

TOOL = Path(__file__).parents[3] / "tools" / "mutate_engine.py"


def test_no_rule_on_turn_markers_or_leaving_can_be_emptied_unnoticed():
    command = [
        sys.executable,
        TOOL,
        "--empty-only",
        "--format-1",
        "markers",
        "marker_removal",
        "leaving",
        "departed",
        "missed_turns",
    ]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "(100.0%)" in result.stdout
