"""The command run in a forked process, where a test can stop it at a chosen line.

A kill after so many seconds mostly lands among the imports, and never twice at one place.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

# Loaded once here rather than in each child.
import bs4  # noqa: F401
import filelock  # noqa: F401

import arbitre_corpus.reading.containers.text  # noqa: F401
from arbitre_corpus import downloading
from arbitre_site.cli import intake
from arbitre_site.cli.app import main

downloading._client().close()

_WATCHED = {"atomic.py", "locking.py", "folder.py", "manifest.py", "downloading.py", "fetching.py"}


@dataclass
class Ending:
    status: int
    errors: list[str]
    lines: list[str]
    """Each line that ran of the code that downloads or writes, if it was `watched`."""


def start(library, *words, prepare=lambda: None, watched=False, signal_at=None):
    """Start the command, and return what waits for its end. `signal_at` is (index, signal)."""
    scratch = tempfile.TemporaryDirectory()
    errors, record = Path(scratch.name, "errors"), Path(scratch.name, "lines")
    lines = []

    def watch(frame, event, _):
        path = frame.f_code.co_filename
        if "arbitre_corpus" not in path or (name := path.rpartition("/")[2]) not in _WATCHED:
            return None
        if event == "line":
            if signal_at and len(lines) == signal_at[0]:
                os.kill(os.getpid(), signal_at[1])
            lines.append(f"{name}:{frame.f_lineno}")
        return watch

    def child():
        sys.argv = ["arbitre", *map(str, words), "--library", str(library)]
        sys.stdout, sys.stderr = Path(os.devnull).open("w"), errors.open("w")  # noqa: SIM115
        # Aligning writes to the cache alone, and would be most of the cost.
        intake.run_jobs = lambda *_: []
        # A suite that was started in the background inherits a Ctrl-C that is ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        prepare()
        sys.settrace(watch if watched or signal_at else None)
        try:
            main()
        finally:
            sys.settrace(None)
            record.write_text(" ".join(lines))

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()

    def wait():
        process.join()
        with scratch:
            ran = record.read_text().split() if record.exists() else []
            return Ending(process.exitcode, errors.read_text().splitlines(), ran)

    return wait


def run(library, *words, **options):
    return start(library, *words, **options)()
