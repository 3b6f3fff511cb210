"""Jobs on two cores end cleanly, whatever stops them."""

import os
import signal
import subprocess
import sys

import pytest

from arbitre import ArbitreError
from arbitre_site.build.workers import run_jobs

CTRL_C_DURING_THE_FORK = """
import os, signal
from arbitre_site.build.workers import run_jobs
signal.signal(signal.SIGINT, signal.default_int_handler)
os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGINT) or sum(range(9)))
try:
    run_jobs([int], lambda items, label: items, "")
except KeyboardInterrupt:
    print("interrupted")
"""


def test_ctrl_c_during_the_fork_is_not_lost():
    result = subprocess.run(
        [sys.executable, "-c", CTRL_C_DURING_THE_FORK], capture_output=True, text=True, check=True
    )
    assert (result.stdout, result.stderr) == ("interrupted\n", "")


def test_a_killed_worker_is_told_in_a_sentence():
    with pytest.raises(ArbitreError, match="was killed"):
        run_jobs([lambda: os.kill(os.getpid(), signal.SIGKILL)], lambda items, label: items, "")
