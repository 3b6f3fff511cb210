"""Running long jobs on two cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from arbitre_corpus.errors import ArbitreError

Item = TypeVar("Item")
Watch = Callable[[Sequence[Any], str], Iterable[Any]]
"""Passes items through, and may show their progress under a label."""

# Each worker holds the text of every edition, so more of them would cost more memory than time.
_WORKERS = 2
_jobs: Sequence[Callable[[], Any]] = ()


def run_jobs(
    jobs: Sequence[Callable[[], Item]],
    watch: Watch,
    label: str,
    meanwhile: Callable[[], object] = lambda: None,
) -> list[Item]:
    """The result of each job. Workers inherit the jobs, so without `fork` they run here.

    `meanwhile` runs in this process, where later workers inherit what it has loaded.
    """
    if "fork" not in multiprocessing.get_all_start_methods():
        return [job() for job in watch(jobs, label)]
    pool = ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("fork"), _start, (jobs,))
    try:
        with _holding_back_ctrl_c():
            futures = [pool.submit(_run, number) for number in range(len(jobs))]
        meanwhile()
        return [future.result() for future in watch(futures, label)]
    except BrokenProcessPool:
        raise ArbitreError("Part of the work was killed, perhaps for lack of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """During a fork, Python would print the interruption as a traceback and then ignore it."""
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})


def _start(jobs: Sequence[Callable[[], Any]]) -> None:
    global _jobs
    _jobs = jobs
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
    threading.Thread(target=_follow_the_parent, daemon=True).start()


def _follow_the_parent() -> None:
    """An orphan would hold the site's lock for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(number: int) -> Any:
    return _jobs[number]()
