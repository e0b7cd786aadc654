"""Atomic output: a reader finds the previous files or the new ones, never a part of either."""

import errno
import hashlib
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
lazy from concurrent.futures import ThreadPoolExecutor

lazy from filelock import FileLock, Timeout

from acegold.errors import OutputError

_LOCK_NAME = ".acegold.lock"
_STAGE_PREFIX = ".acegold-staging"
# The errors of NFS without a lock service, Lustre and some container mounts.
_LOCK_UNSUPPORTED = (errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP, errno.ENOSYS)
_HASH_THREAD_COUNT = 4  # hashlib releases the GIL.


def hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def hash_files(directory: Path, names: Sequence[str]) -> dict[str, str]:
    with ThreadPoolExecutor(_HASH_THREAD_COUNT) as pool:
        return dict(zip(names, pool.map(hash_file, map(directory.joinpath, names)), strict=True))


def list_file_names(directory: Path) -> list[str]:
    """The sorted relative paths of the files under `directory`, as in `split1/dev.json`."""
    paths = filter(Path.is_file, directory.rglob("*"))
    return sorted(path.relative_to(directory).as_posix() for path in paths)


@contextmanager
def stage_output_directory(
    out: Path, check_stage: Callable[[Path], Iterable[str]]
) -> Iterator[Path]:
    """Yield an empty directory, and move its files into `out` if the block succeeds.

    They replace files of the same names. First, `check_stage` gets the filled directory, and either
    raises or returns the names of other files to remove from `out`. See `guard`.
    """
    with (
        convert_os_errors(out),
        _create_output_directory(out),
        hold_lock(out / _LOCK_NAME, wait=False) as is_locked,
    ):
        if is_locked:
            for abandoned_stage in out.glob(f"{_STAGE_PREFIX}*"):  # From a killed run.
                shutil.rmtree(abandoned_stage, ignore_errors=True)
        stage = out / f"{_STAGE_PREFIX}-{os.urandom(4).hex()}"
        try:
            (stage / "new").mkdir(parents=True)
            yield stage / "new"
            _swap_files(stage / "new", out, stage / "old", set(check_stage(stage / "new")))
        finally:
            shutil.rmtree(stage, ignore_errors=True)


def replace_files(data_by_path: Mapping[Path, bytes]) -> None:
    """Write every file under a temporary name, and then rename them in order."""
    temporary = {path: path.with_name(f".acegold-{os.urandom(16).hex()}") for path in data_by_path}
    with ExitStack() as cleanup:
        for path, data in data_by_path.items():
            _create_directories(path.parent, cleanup)
            cleanup.callback(temporary[path].unlink, missing_ok=True)
            temporary[path].write_bytes(data)
        for path in data_by_path:
            temporary[path].replace(path)


@contextmanager
def hold_lock(path: Path, *, wait: bool) -> Iterator[bool]:
    """Hold a lock file against other runs. Yields False if the file system has no locks."""
    lock = FileLock(path, blocking=wait, fallback_to_soft=False)
    try:
        lock.acquire()
    except Timeout:
        raise OutputError(f"Another run is writing to {path.parent}. Wait for it to end.") from None
    except OSError as error:
        if error.errno not in _LOCK_UNSUPPORTED:
            raise
    try:
        yield lock.is_locked
    finally:
        # filelock rejects a lock on an unlinked file, so two runs cannot both acquire it.
        with suppress(OSError):
            path.unlink()
        lock.release()


@contextmanager
def convert_os_errors(path: Path) -> Iterator[None]:
    """Raise any `OSError` as an `OutputError` that names `path`."""
    try:
        yield
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise OutputError(f"Cannot write {path}: {reason}.") from error


@contextmanager
def _create_output_directory(out: Path) -> Iterator[None]:
    """Create `out`. Afterwards, remove the created directories that are still empty."""
    with suppress(FileNotFoundError):
        if not stat.S_ISDIR(out.stat().st_mode):
            raise OutputError(f"Cannot write {out}: it is a file, and the output is a directory.")
    with ExitStack() as cleanup:
        _create_directories(out, cleanup)
        yield


def _create_directories(directory: Path, cleanup: ExitStack) -> None:
    for path in (*reversed(directory.parents), directory):
        if not path.is_dir():
            cleanup.callback(_remove_empty_directory, path)
            path.mkdir(exist_ok=True)


def _remove_empty_directory(directory: Path) -> None:
    with suppress(OSError):
        directory.rmdir()


def _swap_files(stage: Path, out: Path, backup: Path, stale_names: set[str]) -> None:
    """Move the previous files to `backup` and the staged ones to `out`, or roll every move back."""
    names = list_file_names(stage)
    for name in names:
        if (out / name).is_dir():
            raise OutputError(f"Cannot write {out / name}: a directory has that name.")
    previous_names = (name for name in sorted({*names, *stale_names}) if (out / name).is_file())
    moves = [(out / name, backup / name) for name in previous_names]
    moves += [(stage / name, out / name) for name in names]
    with ExitStack() as rollback:
        for source, target in moves:
            _create_directories(target.parent, rollback)
            rollback.callback(_undo_move, source, target)
            source.rename(target)
        rollback.pop_all()
    for name in stale_names:
        for directory in Path(name).parents[:-1]:
            _remove_empty_directory(out / directory)


def _undo_move(source: Path, target: Path) -> None:
    if not source.exists():
        target.rename(source)
