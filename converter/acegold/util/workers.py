"""Run a function over batches on the local cores, with results in order.

Each worker is a fresh interpreter that reads pickled calls from a pipe. `multiprocessing` would
either fork, which is unsafe once a library has started threads, or import the caller's script
again, which needs a `__main__` guard. It also refuses to start inside one of its own workers.
"""

import gc
import math
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, Self, cast

lazy from threadpoolctl import ThreadpoolController

from acegold.errors import AcegoldError, UsageError
from acegold.util import progress

# Each worker loads its own models. With more, a worker's share of the release is less work than
# that loading.
MAX_DEFAULT_JOBS = 8

# The workers already use every core, so BLAS threads would only add contention.
_SINGLE_THREAD_ENVIRONMENT = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
# The files with a container's CPU quota and period, in cgroups v2 and v1.
_CGROUP = Path("/sys/fs/cgroup")
_QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))


class WorkerPool:
    """Runs work in at most `jobs` processes, which end when the `with` block does.

    With one job or one task, the work runs in the calling process. If the tasks do not depend on
    `jobs`, neither do the results.
    """

    def __init__(self, jobs: int | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise UsageError(f"The number of jobs must be at least 1, not {jobs}.")
        self.jobs = jobs or min(_count_usable_cores(), MAX_DEFAULT_JOBS)
        self._workers: list[_Worker] = []
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(self.jobs)  # Each waits for one worker's response.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown()
        for worker in self._workers:
            worker.close()

    def preload(self, *modules: str) -> None:
        """Have the workers start and import `modules` now, while the caller finds their tasks."""
        if self.jobs > 1:
            self._start_workers(self.jobs, modules)

    def map[Task, Result](
        self, function: Callable[[Task], Result], tasks: Sequence[Task], label: str
    ) -> Iterator[Result]:
        """`function` of each task, in order. Workers start immediately. `label` titles the bar.

        `function` is pickled with each task, so it is a module's function or a `partial` of one.
        """
        calls = [partial(function, task) for task in tasks]
        worker_count = min(self.jobs, len(calls))
        results: Iterator[Result] = (call() for call in calls)
        if worker_count > 1:
            self._start_workers(worker_count)
            results = self._threads.map(self._run_in_worker, calls)
        return iter(progress.track_progress(results, label, len(calls)))

    def _start_workers(self, worker_count: int, modules: Sequence[str] = ()) -> None:
        while len(self._workers) < worker_count:
            self._workers.append(_Worker(modules))
            self._idle.put(self._workers[-1])

    def _run_in_worker[Result](self, call: Callable[[], Result]) -> Result:
        worker = self._idle.get()
        try:
            return worker.run(call)
        finally:
            self._idle.put(worker)


class _Worker:
    """The caller's end of a process that runs `_serve_calls`."""

    def __init__(self, modules: Sequence[str]) -> None:
        script = f"from {__name__} import _serve_calls as serve; serve()"
        python_path = os.pathsep.join(map(str, sys.path))
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", script, *modules],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, **_SINGLE_THREAD_ENVIRONMENT, "PYTHONPATH": python_path},
                process_group=0,  # Ctrl-C goes to the caller's group, and the caller handles it.
            )
        except OSError as error:
            raise AcegoldError(f"Cannot start a worker: {error.strerror}. Try --jobs 1.") from error
        self._calls = cast(IO[bytes], self._process.stdin)
        self._responses = cast(IO[bytes], self._process.stdout)

    def run[Result](self, call: Callable[[], Result]) -> Result:
        try:
            _send_message(pickle.dumps(call), self._calls)
            response = pickle.load(self._responses)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise AcegoldError(
                "A worker process was killed, perhaps for lack of memory. Nothing was written. "
                "Try fewer --jobs."
            ) from error
        result, exception = pickle.loads(response)
        if exception is not None:
            raise exception
        return cast(Result, result)

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError):  # Part of a call may be left unsent.
            self._calls.close()
        self._responses.close()
        self._process.wait()


def _serve_calls() -> None:
    """A worker's main loop: respond to each call with its result or its exception."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl-C to the whole console.
    responses = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A library's output must not corrupt the responses.
    gc.set_threshold(100_000)  # Tasks make many objects and few cycles.
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_receive_calls, args=(calls,)).start()
    with suppress(Exception):  # The task that needs one will report it.
        for module in sys.argv[1:]:
            import_module(module)
    try:
        while True:
            _send_message(_execute_call(calls.get()), responses)
    finally:
        os._exit(1)  # A normal exit would wait for the other thread to release stdin.


def _execute_call(call: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(call)(), None))
    except Exception as error:
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _receive_calls(calls: SimpleQueue[bytes]) -> None:
    """The pipe closes when the caller ends, even by SIGKILL. Then stop, even within a task."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _send_message(message: bytes, pipe: IO[bytes]) -> None:
    """Pickled a second time for its length, so that a bad message cannot corrupt the next."""
    pickle.dump(message, pipe)
    pipe.flush()


def _count_usable_cores() -> int:
    """The number of cores that the CPU affinity and any cgroup quota allow."""
    cores = os.process_cpu_count() or 1
    for names in _QUOTA_FILES:
        with suppress(OSError, ValueError):  # With no quota, the file has `max` or -1.
            quota, period = (int(n) for name in names for n in (_CGROUP / name).read_text().split())
            if quota > 0:
                return min(cores, math.ceil(quota / period))
    return cores


def limit_blas_threads() -> Any:
    """Rounding can depend on the number of threads, so use one, as the workers do."""
    return _get_threadpool_controller().limit(limits=1, user_api="blas")


@cache
def _get_threadpool_controller() -> Any:
    import_module("numpy")  # The controller finds only a BLAS library that is already loaded.
    return ThreadpoolController()
