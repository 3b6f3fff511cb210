"""What one process costs, with the workers that it starts."""

import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from time import perf_counter

_SAMPLING_SECONDS = 0.5
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True, slots=True)
class Cost:
    """Seconds and megabytes."""

    cpu: float
    wall: float
    memory: float


def measure(command: Sequence[object], environment: Mapping[str, str]) -> tuple[Cost, str]:
    """Run a command, which must succeed, for its cost and its output."""
    words, ended, samples = list(map(str, command)), Event(), [0]
    with TemporaryFile() as output, TemporaryFile() as errors:
        start = perf_counter()
        process = subprocess.Popen(words, env=environment, stdout=output, stderr=errors)

        def sample() -> None:
            while not ended.wait(_SAMPLING_SECONDS):
                samples.append(_bytes_held(process.pid))

        Thread(target=sample, daemon=True).start()
        _, status, usage = os.wait4(process.pid, 0)
        wall = perf_counter() - start
        ended.set()
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(words)} failed:\n{errors.read().decode(errors='replace')}")
        # The kernel's peak is that of the largest process alone, so workers need the samples.
        memory = max(usage.ru_maxrss * _RSS_UNIT, *samples) / 1e6
        return Cost(usage.ru_utime + usage.ru_stime, wall, memory), output.read().decode()


def _bytes_held(pid: int) -> int:
    """By a process and its descendants, a shared page counting once. Only Linux tells."""
    children = defaultdict(list)
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            parent = int((folder / "stat").read_bytes().rpartition(b")")[2].split()[1])
            children[parent].append(int(folder.name))
    total, family = 0, [pid]
    while family:
        member = family.pop()
        family += children[member]
        with suppress(OSError):
            lines = Path(f"/proc/{member}/smaps_rollup").read_text().splitlines()
            total += sum(int(line.split()[1]) * 1024 for line in lines if line.startswith("Pss:"))
    return total
