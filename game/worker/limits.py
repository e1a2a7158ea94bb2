"""Limits on a process that runs a user's code, which the operating system enforces.

A Python thread could not do it: while Python works out 9**9**9, no other thread gets a turn.
"""

import ctypes
import os
import signal
import sys
from contextlib import suppress
from functools import cache
from multiprocessing import current_process, get_context, parent_process
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from threading import Thread
from time import sleep
from typing import Any

from game.saving import working_folder

GIGABYTE = 2**30
MOST_MEMORY = 2 * GIGABYTE
EXIT_SECONDS = 1.0
# As numpy loads, it sets memory aside for a thread on each core. With 64 cores that is over 2 GB.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


def start_child(target: Any, *arguments: object) -> BaseProcess:
    """Call `target` in a new process, which has limited memory and ends when this one does."""
    working_folder()  # starting a process fails without one
    process = get_context("spawn").Process(target=_child, args=(target, *arguments), daemon=True)
    process.start()
    if sys.platform == "win32":
        _join_job(_job(KILL_ON_JOB_CLOSE), process.sentinel)
    return process


def end_child(process: BaseProcess) -> None:
    process.kill()
    process.join(EXIT_SECONDS)


@cache
def limit_memory() -> None:
    os.environ.update(ONE_THREAD)
    _set_memory_limit()


def _child(target: Any, *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    # The search process starts one for a student's file, which Python forbids to a daemon.
    current_process().daemon = False
    if sys.platform != "win32":
        _start_guard()
    limit_memory()
    target(*arguments)


if sys.platform == "win32":
    # Windows puts limits on a "job", which is a group of processes.
    PROCESS_MEMORY = 0x100
    KILL_ON_JOB_CLOSE = 0x2000  # the job closes when the process that made it ends
    EXTENDED_LIMITS = 9
    THIS_PROCESS = -1

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with the names that Windows gives its fields."""

        _fields_ = (
            ("PerProcessUserTimeLimit", ctypes.c_int64),
            ("PerJobUserTimeLimit", ctypes.c_int64),
            ("LimitFlags", ctypes.c_uint32),
            ("MinimumWorkingSetSize", ctypes.c_size_t),
            ("MaximumWorkingSetSize", ctypes.c_size_t),
            ("ActiveProcessLimit", ctypes.c_uint32),
            ("Affinity", ctypes.c_size_t),
            ("PriorityClass", ctypes.c_uint32),
            ("SchedulingClass", ctypes.c_uint32),
            ("IoInfo", ctypes.c_uint64 * 6),
            ("ProcessMemoryLimit", ctypes.c_size_t),
            ("JobMemoryLimit", ctypes.c_size_t),
            ("PeakProcessMemoryUsed", ctypes.c_size_t),
            ("PeakJobMemoryUsed", ctypes.c_size_t),
        )

    def _set_memory_limit() -> None:
        _join_job(_job(PROCESS_MEMORY), THIS_PROCESS)

    @cache
    def _job(flags: int) -> ctypes.c_void_p:
        kernel = ctypes.windll.kernel32
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(LimitFlags=flags, ProcessMemoryLimit=MOST_MEMORY)
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, ctypes.byref(limits), size)
        return job

    def _join_job(job: ctypes.c_void_p, process: int) -> None:
        ctypes.windll.kernel32.AssignProcessToJobObject(job, ctypes.c_void_p(process))

else:
    import resource

    def _set_memory_limit() -> None:
        """Past the limit, Python raises MemoryError. macOS ignores the limit, so it is watched."""
        if sys.platform == "darwin":
            Thread(target=_watch_memory, daemon=True).start()
            return
        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        with suppress(ValueError):  # the user's own limit is lower
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, hard))

    def _watch_memory() -> None:
        while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss < MOST_MEMORY:
            sleep(0.25)
        print(f"stopped: over {MOST_MEMORY // GIGABYTE} GB of memory", file=sys.stderr, flush=True)
        os._exit(2)

    def _start_guard() -> None:
        """A second process waits for this one or its parent to end, and then ends the rest."""
        parent = parent_process()
        assert parent
        os.setpgid(0, 0)  # whatever the user's code starts is in this group too
        own_end, held_open = os.pipe()
        if os.fork():
            os.close(own_end)
            return
        # The guard must hold no other pipe open, or its reader would never see the end of it.
        low, high = sorted((own_end, parent.sentinel))
        for first, last in ((0, low), (low + 1, high), (high + 1, max(high, held_open) + 1024)):
            os.closerange(first, last)
        wait([low, high])
        os.killpg(0, signal.SIGKILL)
