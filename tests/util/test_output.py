"""No failure leaves a partial gold folder, changes the previous one, or touches a user's files."""

import errno
import fcntl
import os
import resource
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import acegold
from acegold.errors import OutputError
from acegold.util.guard import OutputSource, write_guarded_file
from acegold.util.output import stage_output_directory
from gold_checks import read_directory_bytes


@pytest.fixture
def previous_gold(demo_gold, tmp_path):
    directory = shutil.copytree(demo_gold, tmp_path / "gold")
    (directory / "notes.jsonl").write_text("mine")
    return directory


def convert_demo(out, **options):
    return acegold.convert(acegold.DEMO, out, ud_heads=False, **options)


def test_a_rerun_leaves_no_stale_file_and_keeps_the_user_s(previous_gold):
    convert_demo(previous_gold, format="parquet")
    assert [path.name for path in previous_gold.glob("*.jsonl")] == ["notes.jsonl"]
    assert not list(previous_gold.glob(".*"))
    assert acegold.load(previous_gold).mentions.ud_head_text.isna().all()


def test_a_file_is_not_an_output_directory(run_cli, tmp_path):
    (tmp_path / "file").write_text("mine")
    for out in (tmp_path / "file", tmp_path / "file" / "gold"):
        assert run_cli("convert", "--demo", out).exit_code == 6
    assert (tmp_path / "file").read_text() == "mine"


@pytest.mark.parametrize("format", ["parquet", "jsonl"])
def test_a_full_disk_harms_nothing(previous_gold, format):
    before = read_directory_bytes(previous_gold)
    arguments = ["convert", "--demo", previous_gold, "--no-ud-heads", "--format", format]
    result = subprocess.run(
        [sys.executable, "-B", "-m", "acegold", *arguments],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 6
    assert result.stderr == f"Error: Cannot write {previous_gold}: {os.strerror(errno.EFBIG)}.\n"
    assert read_directory_bytes(previous_gold) == before


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.EIO, "")])
@pytest.mark.parametrize("step", [1, 41, 42, 82])
def test_a_failure_while_files_are_swapped_is_undone(previous_gold, monkeypatch, step, failure):
    before, rename, calls = read_directory_bytes(previous_gold), Path.rename, iter(range(1, 999))

    def rename_or_fail(source, target):
        if next(calls) == step:
            raise failure
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", rename_or_fail)
    with pytest.raises((KeyboardInterrupt, OutputError)):
        convert_demo(previous_gold)
    assert read_directory_bytes(previous_gold) == before


def test_a_second_run_is_refused_while_one_writes(previous_gold):
    before = read_directory_bytes(previous_gold)
    with stage_output_directory(previous_gold, lambda stage: ()):
        arguments = [sys.executable, "-m", "acegold", "convert", "--demo", previous_gold]
        result = subprocess.run(arguments, capture_output=True, text=True)
    assert (result.returncode, "Another run" in result.stderr) == (6, True)
    assert read_directory_bytes(previous_gold) == before


STALLED_RUN = """
from pathlib import Path
from acegold.util.output import stage_output_directory
from acegold.util.workers import WorkerPool
from acegold.cli import convert, main

STALL = "import os, time; os.write(2, b'working' + bytes([10])); time.sleep(600)"

def stall(paths, **options):
    with stage_output_directory(Path(paths[0]), list) as stage, WorkerPool(2) as workers:
        (stage / "documents.jsonl").write_text("half")
        list(workers.map(exec, [STALL, STALL], "Stalling"))

convert.command.callback = stall
main()
"""


@pytest.mark.parametrize(
    ("send", "number", "code"),
    [
        (os.killpg, signal.SIGINT, 130),
        (os.kill, signal.SIGTERM, 130),
        (os.kill, signal.SIGKILL, -signal.SIGKILL),
    ],
)
def test_a_signal_harms_nothing_and_leaves_no_worker(previous_gold, send, number, code):
    before = read_directory_bytes(previous_gold)
    with subprocess.Popen(
        [sys.executable, "-c", STALLED_RUN, "convert", previous_gold],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stderr.readline() == b"working\n"
        send(process.pid, number)
        # The pipe closes only when the workers are gone too.
        _, errors = process.communicate(timeout=120)
    assert process.returncode == code
    assert b"Traceback" not in errors
    assert {name: (previous_gold / name).read_bytes() for name in before} == before
    convert_demo(previous_gold)
    assert read_directory_bytes(previous_gold).keys() == before.keys()


def write_files(out, names, stale_names=()):
    with stage_output_directory(out, lambda stage: stale_names) as stage:
        for name in names:
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            (stage / name).write_text("new")


def read_tree(directory):
    paths = directory.rglob("*")
    return {
        path.relative_to(directory).as_posix(): path.is_dir() or path.read_text() for path in paths
    }


def test_subdirectories_are_replaced_file_by_file(tmp_path):
    write_files(tmp_path, ["a/train", "a/mine", "b/c/train"])
    write_files(tmp_path, ["a/dev"], stale_names=["a/train", "b/c/train"])
    assert read_tree(tmp_path) == {"a": True, "a/dev": "new", "a/mine": "new"}


def test_subdirectories_are_written_atomically(tmp_path):
    (tmp_path / "c").write_text("mine")
    (tmp_path / "a").mkdir()
    (tmp_path / "a/train").write_text("old")
    before = read_tree(tmp_path)
    with pytest.raises(OutputError):
        write_files(tmp_path, ["a/train", "b/train", "c/train"])
    assert read_tree(tmp_path) == before


@pytest.mark.parametrize("number", [errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOSYS])
def test_a_file_system_without_locks_is_written_to(tmp_path, monkeypatch, number):
    def raise_error(*arguments):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(fcntl, "flock", raise_error)
    write_files(tmp_path, ["train"])
    assert read_tree(tmp_path) == {"train": "new"}


@pytest.mark.parametrize("name", ["loop", "loop/inside", "x" * 300, "new/" + "x" * 300])
@pytest.mark.parametrize("write", [write_files, partial(write_guarded_file, source=OutputSource())])
def test_a_path_that_cannot_exist_is_an_output_error(tmp_path, name, write):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    with pytest.raises(OutputError, match=r"symbolic links|too long"):
        write(tmp_path / name, b"")
