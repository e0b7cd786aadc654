"""`prepare`: from the release to a benchmark's own files."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from acegold.benchmarks import BENCHMARKS, get_benchmark
from acegold.benchmarks.benchmark import Benchmark
from acegold.benchmarks.split_files import DocumentPart, FileLists, Summary, write_files
from acegold.core import catalog
from acegold.core.records import StrPath
from acegold.core.selection import Options
from acegold.errors import Damage, DamageError, InputError, UsageError
from acegold.release import (
    FilePair,
    find_release,
    is_large_archive,
    read_documents,
    split_into_batches,
)
from acegold.util.guard import OutputSource, stage_guarded_directory
from acegold.util.workers import WorkerPool


def list_benchmarks() -> dict[str, str]:
    """A description of each benchmark, by the name that `prepare` takes."""
    return {name: f"{b.title}. {b.description}" for name, b in BENCHMARKS.items()}


def prepare(
    name: str,
    source: StrPath,
    out: StrPath,
    *,
    pronouns: bool = False,
    times_and_values: bool = False,
    extents: bool = False,
    entity_coreference: bool = False,
    event_coreference: bool = False,
    enrich: bool = False,
    pieces: StrPath | None = None,
    maps: StrPath | None = None,
    lists: StrPath | None = None,
    annotation_pass: str | None = None,
    skip_damaged: bool = False,
    jobs: int | None = None,
    force: bool = False,
) -> Summary:
    """Write the files of the benchmark `name` into `out`, as its original script writes them.

    `source` is anything that `convert` takes. The keywords are the options of `acegold prepare`;
    a benchmark refuses those that its script lacks. If anything fails, `out` is as it was.
    """
    benchmark = get_benchmark(name)
    flags = pronouns, times_and_values, extents, entity_coreference, event_coreference, enrich
    pieces, maps, lists = (None if p is None else os.fspath(p) for p in (pieces, maps, lists))
    options = Options(*flags, pieces, maps, lists)
    for option, value in msgspec.structs.asdict(options).items():
        if value not in (False, None) and option not in benchmark.options:
            raise UsageError(f"{benchmark.name} has no option --{option.replace('_', '-')}.")
    out, files = Path(out).expanduser(), benchmark.get_file_lists(options)
    with WorkerPool(jobs) as workers:
        if is_large_archive(source):
            workers.preload(__name__)
        release = find_release(source, benchmark.language, annotation_pass)
        pairs, missing = _select_listed_pairs(release.pairs, files)
        is_demo = Path(source) == catalog.DEMO
        damage = [] if is_demo else missing  # The demo has only a few documents.
        differences = benchmark.prepare_resources(options)
        record = f"prepare-{benchmark.name}"
        with stage_guarded_directory(out, record, OutputSource(is_demo), force=force) as stage:
            parts = _prepare_parts(benchmark, options, pairs, workers, damage)
            summary = write_files(stage, out, files, parts)
            if damage and not skip_damaged:
                raise DamageError(damage)
            if not summary.totals["documents"]:
                raise InputError("Every listed document is damaged, so nothing was written.")

    present_ids = {pair.doc_id for pair in pairs} - {item.doc_id for item in damage}
    for subdirectory, scheme in benchmark.schemes.items():
        names = [benchmark.get_file_name(subdirectory, split) for split in catalog.SPLITS]
        written_ids = [
            [doc_id for doc_id in files[file] if doc_id in present_ids] for file in names
        ]
        differences += benchmark.find_differences(
            scheme, written_ids, {n: summary.counts[n] for n in names}
        )
    differences += benchmark.find_option_differences(
        options, (pair.annotation_pass for pair in pairs)
    )
    unlisted_ids = {pair.doc_id for pair in release.pairs} - {pair.doc_id for pair in pairs}
    return replace(
        summary,
        unassigned=tuple(sorted(unlisted_ids)),
        damage=tuple(damage),
        benchmark=None if differences else benchmark.name,
        notes=(*summary.notes, *release.pass_notes, benchmark.format_verdict(differences)),
    )


def _prepare_parts(
    benchmark: Benchmark,
    options: Options,
    pairs: Sequence[FilePair],
    workers: WorkerPool,
    damage: list[Damage],
) -> Iterator[DocumentPart]:
    """Each readable document's part. The errors of the others are appended to `damage`."""
    # A parser's batch takes as many steps as its longest text, so similar sizes go together.
    by_size = sorted(pairs, key=lambda pair: pair.sgm.size if pair.sgm else 0, reverse=True)
    tasks = split_into_batches(by_size, benchmark.batch_bytes)
    prepare_batch = partial(_prepare_batch, benchmark, options)
    for parts, batch_damage in workers.map(prepare_batch, tasks, "Preparing"):
        damage += batch_damage
        yield from parts


def _prepare_batch(
    benchmark: Benchmark, options: Options, pairs: Sequence[FilePair]
) -> tuple[list[DocumentPart], list[Damage]]:
    documents, damage = read_documents(pairs)
    return benchmark.prepare_documents(documents, options), damage


def _select_listed_pairs(
    source_pairs: Sequence[FilePair], files: FileLists
) -> tuple[list[FilePair], list[Damage]]:
    """The pairs of the listed documents, and the absence of any other as damage."""
    file_stems = {doc_id: name.partition(".")[0] for name, ids in files.items() for doc_id in ids}
    pairs = [pair for pair in source_pairs if pair.doc_id in file_stems]
    if not pairs:
        example = f", such as {next(iter(file_stems))}" if file_stems else ""
        raise InputError(f"The source has none of the {len(file_stems)} listed documents{example}.")
    present_ids = {pair.doc_id for pair in pairs}
    return pairs, [
        Damage(
            doc_id, doc_id, None, f"it is listed for {file_stem}, and is missing from the source"
        )
        for doc_id, file_stem in file_stems.items()
        if doc_id not in present_ids
    ]
