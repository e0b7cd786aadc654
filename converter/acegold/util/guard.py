"""The overwrite guard of every command that writes.

A file is replaced only if a record shows that acegold wrote it and it is unchanged, or if it
already has the new bytes. Output from the demo does not replace output from another source.
`force` lifts both rules, for the files that the command writes. A gold folder's record is its
manifest; any other record is a hidden JSON file beside the output.
"""

import hashlib
import json
import os
import stat
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path, PurePath

import msgspec

from acegold.errors import OutputError
from acegold.util import output
from acegold.version import __version__

_MAX_LISTED_CONFLICTS = 5


class OutputSource(msgspec.Struct, frozen=True, omit_defaults=True):
    """The corpus that output is made from. For a gold folder's, use `manifest.source`."""

    demo: bool = False
    input_sha256: str = ""


class OutputRecord(OutputSource, frozen=True, kw_only=True):
    """The hash of each file that one run wrote, by its path relative to the record."""

    sha256: dict[str, str]


def write_guarded_file(
    path: str | os.PathLike[str],
    data: bytes,
    source: OutputSource,
    *,
    force: bool = False,
    inputs: Iterable[str | os.PathLike[str]] = (),
) -> None:
    """Write one file atomically, with its record. Even `force` replaces none of the `inputs`."""
    path = Path(path).expanduser()
    with output.convert_os_errors(path):
        with suppress(FileNotFoundError):
            if not stat.S_ISREG((status := path.stat()).st_mode):  # A device or a pipe.
                path.write_bytes(data)
                return
            force = force or not status.st_size  # Such as a file from `mktemp`.
        if path.resolve() in {Path(name).expanduser().resolve() for name in inputs}:
            raise OutputError(f"Will not overwrite {path}, which is an input.")
        path = path.resolve()
        record_path = path.with_name(f".{path.name}.acegold")
        hashes = {path.name: hashlib.sha256(data).hexdigest()}
        records = [_read_record(record_path)]
        _check_overwrite(path.parent, hashes, (), records, source, force)
        output.replace_files({record_path: _encode_record(hashes, source, {}), path: data})


def stage_guarded_directory(
    out: Path,
    name: str,
    source: OutputSource,
    *,
    force: bool = False,
    settings: Mapping[str, object] = frozendict(),
) -> AbstractContextManager[Path]:
    """`stage_output_directory` with the guard, and `settings` in the record `.acegold-NAME`.

    Outputs with different names can share `out`, and a run removes only its own stale files. A new
    `name` should not end in `.json`, since `Path.glob("*.json")` matches hidden files too.
    """
    record_name = f".acegold-{name}"

    def check_stage(stage: Path) -> list[str]:
        hashes = output.hash_files(stage, output.list_file_names(stage))
        records = {path.name: _read_record(path) for path in out.glob(".acegold-*")}
        own_names = records[record_name].sha256 if record_name in records else {}
        stale_names = _check_overwrite(out, hashes, own_names, [*records.values()], source, force)
        (stage / record_name).write_bytes(_encode_record(hashes, source, settings))
        superseded = (k for k, old in records.items() if set() < old.sha256.keys() <= hashes.keys())
        return [*stale_names, *superseded]

    return output.stage_output_directory(out, check_stage)


def stage_self_recorded_directory(
    out: Path, read_record: Callable[[Path], OutputRecord], *, force: bool = False
) -> AbstractContextManager[Path]:
    """`stage_output_directory` with the guard, for output that contains its own record."""

    def check_stage(stage: Path) -> list[str]:
        new, old = read_record(stage), read_record(out)
        return _check_overwrite(out, new.sha256, old.sha256, [old], new, force)

    return output.stage_output_directory(out, check_stage)


def _check_overwrite(
    directory: Path,
    new_hashes: Mapping[str, str],
    previous_names: Collection[str],
    records: Sequence[OutputRecord],
    source: OutputSource,
    force: bool,
) -> list[str]:
    """Raise `OutputError` if the guard forbids the run. Returns the stale files to remove.

    Those are the `previous_names` that are unchanged and are not in `new_hashes`.
    """
    names = [name for name in sorted({*new_hashes, *previous_names}) if _is_inside(name)]
    hashes = output.hash_files(directory, [name for name in names if (directory / name).is_file()])
    stale_names, conflicts = [], []
    for name, digest in hashes.items():
        matches = [record for record in records if record.sha256.get(name) == digest]
        if name not in new_hashes:
            if not matches:
                continue
            stale_names.append(name)
        if force or digest == new_hashes.get(name):
            continue
        if not matches:
            is_recorded = any(name in record.sha256 for record in records)
            cause = "it has been edited" if is_recorded else "acegold has no record of writing it"
        elif not all(_may_replace(source, record) for record in matches):
            cause = "it was made from another source than the demo"
        else:
            continue
        conflicts.append(f"{directory / name} would be overwritten, and {cause}.")
    if conflicts:
        if (count := len(conflicts) - _MAX_LISTED_CONFLICTS) > 0:
            conflicts[_MAX_LISTED_CONFLICTS:] = [f"Other such files: {count}."]
        raise OutputError("\n".join([*conflicts, "Choose another output path, or pass --force."]))
    return stale_names


def _may_replace(new: OutputSource, old: OutputSource) -> bool:
    return not new.demo or old.demo or new.input_sha256 == old.input_sha256 != ""


def _is_inside(name: str) -> bool:
    """An edited record must not name a file outside its directory."""
    return not PurePath(name).anchor and ".." not in PurePath(name).parts


def _read_record(path: Path) -> OutputRecord:
    """A missing or invalid record lists no files."""
    try:
        # `json`, unlike msgspec, reads the surrogates of a file name that is not UTF-8.
        return msgspec.convert(json.loads(path.read_bytes()), OutputRecord)
    except OSError, ValueError, msgspec.ValidationError:
        return OutputRecord(sha256={})


def _encode_record(
    hashes: Mapping[str, str], source: OutputSource, settings: Mapping[str, object]
) -> bytes:
    content = {"tool_version": __version__, **msgspec.to_builtins(source), **settings}
    return json.dumps({**content, "sha256": hashes}, indent=2).encode()
