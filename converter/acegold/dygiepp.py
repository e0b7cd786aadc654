"""The drop-in for DyGIE++'s `parse_ace_event.py`: `prepare`, under its flags and paths."""

from pathlib import Path

from acegold.benchmarks.split_files import Summary
from acegold.commands.prepare import prepare
from acegold.core.records import StrPath
from acegold.errors import InputError, UsageError

__all__ = ["Summary", "preprocess"]

# DyGIE++'s own paths, from the root of its checkout.
_RAW_DATA = Path("data/ace-event/raw-data")
_PROCESSED_DATA = Path("data/ace-event/processed-data")
_LISTS = Path("scripts/data/ace-event/event-split")


def preprocess(
    name: str | None = None,
    *,
    source: StrPath | None = None,
    out: StrPath | None = None,
    use_span_extent: bool = False,
    include_times_and_values: bool = False,
    include_pronouns: bool = False,
    include_entity_coreference: bool = False,
    include_event_coreference: bool = False,
    enrich: bool = False,
    lists: StrPath | None = None,
    annotation_pass: str | None = None,
    skip_damaged: bool = False,
    jobs: int | None = None,
    force: bool = False,
) -> Summary:
    """Write the files that DyGIE++'s `parse_ace_event.py NAME` writes, with the same flags.

    `source` is anything that `convert` takes, and `out` is the directory for the three files; both
    default to the script's paths under the current directory. `lists` is a directory of `.filelist`
    files. Its default is the script's too if that exists, and otherwise the published lists.
    """
    if out is None and not name:
        raise UsageError("Give the output a NAME, or name its directory with --out.")
    if source is None and not _RAW_DATA.exists():
        raise InputError(
            f"There is no {_RAW_DATA} here. Name the release, or its .tgz, with --source."
        )
    return prepare(
        "ace05-e",
        _RAW_DATA if source is None else source,
        # As in the script, a name that starts with a slash stays under its directory.
        f"{_PROCESSED_DATA}/{name}/json" if out is None else out,
        pronouns=include_pronouns,
        times_and_values=include_times_and_values,
        extents=use_span_extent,
        entity_coreference=include_entity_coreference,
        event_coreference=include_event_coreference,
        enrich=enrich,
        lists=_LISTS if lists is None and _LISTS.is_dir() else lists,
        annotation_pass=annotation_pass,
        skip_damaged=skip_damaged,
        jobs=jobs,
        force=force,
    )
