"""Workers give results in order wherever they are started, and never hang or outlive the caller."""

import os
import signal
import subprocess
import sys
import time

import pytest

from acegold.errors import AcegoldError, UsageError
from acegold.util import workers as module
from acegold.util.workers import WorkerPool

SCRIPT = """
import multiprocessing
from acegold.util.workers import WorkerPool

def map_abs(numbers):
    with WorkerPool(2) as workers:
        return list(workers.map(abs, numbers, "test"))
"""


def map_in_workers(function, tasks):
    with WorkerPool(2) as workers:
        return list(workers.map(function, tasks, "test"))


def test_results_keep_their_order_and_printing_does_not_disturb_them():
    tasks = ["__import__('time').sleep(0.2) or 1", "print('noise', flush=True) or 2", "3"]
    assert map_in_workers(eval, tasks) == [1, 2, 3]


def test_workers_serve_a_second_map():
    with WorkerPool(2) as workers:
        pids = {pid for _ in range(2) for pid in workers.map(eval, ["os.getpid()"] * 4, "test")}
    assert len(pids - {os.getpid()}) == len(pids) <= 2


def test_modules_are_preloaded():
    with WorkerPool(2) as workers:
        workers.preload("colorsys", "no_such_module")
        assert all(workers.map(eval, ["'colorsys' in sys.modules"] * 2, "test"))


def test_a_task_s_error_is_raised_in_the_caller():
    with pytest.raises(UsageError, match="at least 1"):
        map_in_workers(WorkerPool, [0, 0])


def test_a_killed_worker_is_an_error_and_no_hang():
    with pytest.raises(AcegoldError, match="worker process was killed"):
        map_in_workers(signal.raise_signal, [signal.SIGKILL] * 5)


@pytest.mark.parametrize(
    "call",
    [
        "map_abs([-1, -2, -3])",
        "multiprocessing.get_context('fork').Pool(1).apply(map_abs, [[-1, -2, -3]])",
    ],
)
def test_a_script_needs_no_main_guard_and_no_other_program(tmp_path, call):
    (tmp_path / "script.py").write_text(f"{SCRIPT}\nprint({call})")
    command = [sys.executable, tmp_path / "script.py"]
    result = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("[1, 2, 3]\n", "")


@pytest.mark.parametrize("delay", [0, 0.001, 0.003, 0.01, 0.02, 0.05])
def test_ctrl_c_while_workers_start_stops_them_all(delay):
    script = (
        "import time; from acegold.util.workers import WorkerPool\n"
        "try:\n"
        "    print(flush=True)\n"
        "    with WorkerPool(3) as workers: list(workers.map(time.sleep, [600] * 4, 'test'))\n"
        "except KeyboardInterrupt: print('stopped')"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        time.sleep(delay)
        os.killpg(process.pid, signal.SIGINT)
        # The pipe closes only when the workers are gone too.
        assert process.communicate(timeout=120)[0] == b"stopped\n"


@pytest.mark.parametrize(
    ("files", "jobs"),
    [
        ({}, 8),
        ({"cpu.max": "max 100000"}, 8),
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8),
        ({"cpu/cpu.cfs_quota_us": "50000", "cpu/cpu.cfs_period_us": "100000"}, 1),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these quotas")
def test_the_default_on_32_cores_is_capped_and_respects_a_quota(tmp_path, monkeypatch, files, jobs):
    (tmp_path / "cpu").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    monkeypatch.setattr(module, "_CGROUP", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(32))
    assert (WorkerPool().jobs, WorkerPool(20).jobs) == (jobs, 20)
