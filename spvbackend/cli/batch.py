"""Many files in one start of `spv-llc`."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor

from spvbackend.cli.job import Job, run_job


def run_batch(jobs: list[Job], processes: int) -> int:
    """Run every job, whichever fail. Messages come in the order of the files."""
    gc.enable()  # the command starts without it
    if processes == 1:
        return _report(jobs, map(run_job, jobs))
    pool = ProcessPoolExecutor(min(processes, len(jobs)))
    try:
        return _report(jobs, pool.map(run_job, jobs))
    finally:
        pool.shutdown(cancel_futures=True)


def _report(jobs: list[Job], outcomes: Iterable[tuple[int, str]]) -> int:
    worst = 0
    for done, (status, messages) in enumerate(outcomes, 1):
        worst = max(worst, status)
        if sys.stderr.isatty():
            end = "\n" if done == len(jobs) else ""
            messages = f"\r\x1b[K{messages}[{done}/{len(jobs)}] {jobs[done - 1].input}{end}"
        sys.stderr.write(messages)
        sys.stderr.flush()
    return worst
