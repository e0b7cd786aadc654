"""`convert`: from the release to a gold folder."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from acegold.benchmarks import SEGMENTATIONS, find_benchmark
from acegold.commands.convert.batches import Batch, ConversionCounter, write_tables
from acegold.commands.convert.summary import Conversion
from acegold.core import catalog
from acegold.core.records import StrPath
from acegold.core.selection import Options
from acegold.core.splits import choose_split_assignment
from acegold.errors import Damage, DamageError, UsageError, check_choice
from acegold.gold.manifest import (
    FORMAT_VERSION,
    FORMATS,
    MANIFEST,
    Manifest,
    encode_manifest,
    list_stored_tables,
    read_output_record,
)
from acegold.gold.writing import describe_files
from acegold.release import (
    FilePair,
    count_annotations,
    find_release,
    is_large_archive,
    split_into_batches,
)
from acegold.util.guard import stage_self_recorded_directory
from acegold.util.workers import WorkerPool
from acegold.version import __version__
lazy from acegold import heads


def convert(
    source: StrPath,
    out: StrPath,
    *,
    language: str = "english",
    split_scheme: str | None = None,
    split_file: StrPath | None = None,
    segmentation: str = "native",
    maps: StrPath | None = None,
    format: str = "both",
    ud_heads: bool = True,
    model: StrPath | None = None,
    annotation_pass: str | None = None,
    skip_damaged: bool = False,
    jobs: int | None = None,
    force: bool = False,
) -> Conversion:
    """Convert the release at `source` (or `acegold.DEMO`) into the gold folder `out`.

    The keywords are the options of `acegold convert`. If anything fails, `out` is as it was.
    """
    language = language.lower()
    check_choice("segmentation", segmentation, SEGMENTATIONS)
    check_choice("format", format, [*FORMATS, "both"])
    if model is not None and not ud_heads:
        raise UsageError("A model has no use without UD heads. Give --model or --no-ud-heads.")
    benchmark = find_benchmark(segmentation, language)
    if maps is not None and not (benchmark and "maps" in benchmark.options):
        raise UsageError(f"The segmentation {segmentation} has no use for --maps.")
    options = Options(maps=None if maps is None else os.fspath(maps))
    out = Path(out).expanduser()
    formats = FORMATS if format == "both" else (format,)

    with WorkerPool(jobs) as workers:
        if is_large_archive(source):
            workers.preload(Batch.__module__, *(["acegold.heads.pinned"] if ud_heads else []))
        release = find_release(source, language, annotation_pass)
        pairs = {pair.doc_id: pair for pair in release.pairs}
        languages = [
            name for name in catalog.LANGUAGES if any(p.language == name for p in release.pairs)
        ]
        passes = {name: _get_annotation_pass(name, release.pairs) for name in languages}
        split_path = None if split_file is None else Path(split_file).expanduser()
        assignment = choose_split_assignment(languages, pairs, split_scheme, split_path)
        # Models are fetched here, so that workers do not each wait on the download.
        pipelines, models = _prepare_head_models(languages, model) if ud_heads else ({}, {})
        differences = benchmark.prepare_resources(options) if benchmark else []

        # On a failure, the workers must stop writing before the stage is removed.
        with (
            stage_self_recorded_directory(out, read_output_record, force=force) as stage,
            workers,
        ):
            batches = []
            for index, group in enumerate(split_into_batches(release.pairs)):
                splits = {p.doc_id: assignment.get_splits(p.doc_id, p.language) for p in group}
                spool = stage / f"{index}.spool"
                batches.append(Batch(group, segmentation, options, pipelines, splits, spool))
            tables = list_stored_tables(segmentation)
            counter, damage = write_tables(batches, workers, stage, tables, formats)
            if not counter.count_rows()["documents"]:
                raise DamageError(damage)
            unexpected = [item for item in damage if item.doc_id not in catalog.OPTIONAL_DOC_IDS]
            if unexpected and not skip_damaged:
                raise DamageError(unexpected)

            manifest = Manifest(
                format_version=FORMAT_VERSION,
                tool_version=__version__,
                settings={
                    "languages": languages,
                    "passes": passes,
                    "split_schemes": dict(assignment.schemes),
                    "segmentation": segmentation,
                    **({"differences": differences} if differences else {}),  # type: ignore[typeddict-item]
                    "formats": list(formats),
                    "ud_heads": ud_heads,
                    "skip_damaged": skip_damaged,
                },
                models=models,
                input_sha256=counter.get_input_sha256(),
                rows=counter.count_rows(),
                rows_by_split=counter.count_rows_by_split(),
                findings=dict(sorted(counter.findings.items())),
                published_counts=_compare_published_counts(counter, pairs, damage),
                skipped=[asdict(item) for item in damage],
                files=describe_files(stage),
            )
            (stage / MANIFEST).write_bytes(encode_manifest(manifest))
    return Conversion(out, manifest, release.pass_notes + release.language_notes)


def _prepare_head_models(
    languages: Sequence[str], model: StrPath | None
) -> tuple[dict[str, str | None], dict[str, dict[str, Any]]]:
    """For each language: its pipeline, where None is the pinned one, and its manifest entry."""
    pipelines: dict[str, str | None] = dict.fromkeys(languages)
    if model is not None:
        language = heads.get_model_language(os.fspath(model))
        if language not in languages:
            raise UsageError(
                f"The model {model} is for the language {language!r}, and the documents are "
                f"{' and '.join(map(str.title, languages))}."
            )
        pipelines[language] = os.fspath(model)
    return pipelines, {name: heads.prepare_heads(name, pipelines[name]) for name in languages}


def _get_annotation_pass(language: str, pairs: Iterable[FilePair]) -> str:
    passes = (pair.annotation_pass for pair in pairs if pair.language == language)
    return next(filter(None, passes), catalog.LANGUAGES[language].final_pass)


def _compare_published_counts(
    counter: ConversionCounter, pairs: Mapping[str, FilePair], damage: Iterable[Damage]
) -> dict[str, dict[str, dict[str, int]]]:
    """Counts beside the published ones, for each language of which the source has every ID."""
    incomplete = {
        item.language for item in catalog.load_catalog().values() if item.doc_id not in pairs
    }
    left_out: dict[str, Counter[str]] = defaultdict(Counter)
    for doc_id in {item.doc_id for item in damage}:
        left_out[pairs[doc_id].language].update(count_annotations(pairs[doc_id]))
    return {
        name: {
            table: {
                "found": counter.by_language[name][table],
                "left_out": left_out[name][table],
                "published": published,
            }
            for table, published in zip(catalog.COUNTED, language.counts, strict=True)
        }
        for name, language in catalog.LANGUAGES.items()
        if name not in incomplete
    }
