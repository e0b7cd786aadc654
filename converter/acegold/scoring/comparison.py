"""`compare`: score several systems alike, with intervals and tests against the first."""

import os
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, stdev
from typing import Any, Unpack

import numpy as np

from acegold.errors import UsageError, check_choice
from acegold.formats.predictions.lines import Source
from acegold.gold.loading import GoldSource, open_store
from acegold.scoring.counts import MAIN, Counts, compute_score
from acegold.scoring.present.comparison import Comparison, Estimate, SystemScores
from acegold.scoring.present.result import Result
from acegold.scoring.scorer import Scorer
from acegold.scoring.settings import ScoreOptions, expand_split_schemes
from acegold.scoring.significance import CountArray, compute_intervals, compute_p_values
from acegold.scoring.tasks import METRICS
from acegold.util.names import split_names

RESAMPLES = 10_000
MAX_RESAMPLES = 1_000_000
_MIN_DOCUMENT_COUNT = 20
# The parts of a signature that describe a system's file, not the gold that it is scored on.
_FILE_PARTS = ("triggers", "tasks", "threshold")
# The metrics that the ladder has by default.
_LADDER_METRICS = ("AC", "Ent", "Rel")

type _NamedRuns = Sequence[tuple[str, Sequence[Result]]]
# A variant of the counts, and a metric's name.
type _TableColumn = tuple[str, str]


def compare(
    gold: GoldSource,
    systems: Mapping[str, Source | Sequence[Source]] | Sequence[Source],
    *,
    resamples: int = RESAMPLES,
    seed: int = 0,
    split_schemes: str | Sequence[str] | None = None,
    metrics: str | Iterable[str] | None = None,
    ladder: bool = False,
    **options: Unpack[ScoreOptions],
) -> Comparison:
    """Score several systems alike, and test each against the first.

    `systems` is a list of prediction files, or maps each name to its predictions or to a list of
    them, one for each run. With `split_schemes`, each system has one run for each, in that order.
    `metrics` chooses the metrics, and `ladder` adds their rungs.
    """
    _check_resampling(resamples, seed)
    metric_names = _parse_metrics(metrics)
    if isinstance(systems, str | os.PathLike):
        raise UsageError("compare takes a list of systems. For one system, pass [predictions].")
    if split_schemes and options.get("split_scheme"):
        raise UsageError("Give split_scheme or split_schemes, not both.")
    if isinstance(systems, Mapping):
        named = [(str(name), _list_runs(runs)) for name, runs in systems.items()]
    else:
        named = [(_get_name(s, number), _list_runs(s)) for number, s in enumerate(systems, 1)]
    schemes = expand_split_schemes(split_schemes) if split_schemes else []
    for name, runs in named:
        if schemes and len(runs) != len(schemes):
            raise UsageError(f"{name} has {len(runs)} runs. It needs one for each split scheme.")
    store = open_store(gold)
    variants: list[ScoreOptions] = [{**options, "split_scheme": scheme} for scheme in schemes]
    scorers = [Scorer(store, **variant) for variant in variants or [options]]
    for scorer in scorers:
        scorer.caches_gold = scorer.keeps_rows = False
    results = [
        (name, [scorers[n % len(scorers)].score(run) for n, run in enumerate(runs)])
        for name, runs in named
    ]
    columns = _choose_columns(results, metric_names, ladder)
    return _estimate_scores(results, columns, None, resamples, seed, are_runs_paired=bool(schemes))


def compare_results(systems: Mapping[str, Result], language: str | None = None) -> Comparison:
    """The same for single runs that are already scored, on the documents of one `language`."""
    named = [(name, [result]) for name, result in systems.items()]
    columns = _choose_columns(named, None, has_ladder=False)
    return _estimate_scores(named, columns, language, RESAMPLES, 0, are_runs_paired=False)


def _check_resampling(resamples: int, seed: int) -> None:
    if not 1 <= resamples <= MAX_RESAMPLES:
        raise UsageError(f"resamples must be from 1 to {MAX_RESAMPLES:,}.")
    if seed < 0:
        raise UsageError("seed must not be negative.")


def _parse_metrics(metrics: str | Iterable[str] | None) -> list[str] | None:
    if metrics is None:
        return None
    spellings = {name.lower(): name for name in METRICS}
    names = [spellings.get(name.lower(), name) for name in split_names(metrics)]
    for name in names or [""]:
        check_choice("metric", name, METRICS)
    return list(dict.fromkeys(names))


def _get_name(source: Source, number: int) -> str:
    return os.fspath(source) if isinstance(source, str | os.PathLike) else f"system {number}"


def _list_runs(source: Any) -> list[Source]:
    """A list of lines is one run, and a list of anything else is several."""
    is_several = isinstance(source, list | tuple) and source and not isinstance(source[0], Mapping)
    return list(source) if is_several else [source]


def _choose_columns(
    named: _NamedRuns, metrics: list[str] | None, has_ladder: bool
) -> list[_TableColumn]:
    if not named or not all(runs for _, runs in named):
        raise UsageError("There is no system to compare, or one has no runs.")
    _check_same_gold(named)
    results = [run for _, runs in named for run in runs]
    shared = [name for name in METRICS if all(name in result.scores for result in results)]
    if missing := [name for name in metrics or () if name not in shared] or not shared:
        subject = missing[0] if isinstance(missing, list) else "any metric"
        raise UsageError(f"Not every system has a score for {subject}. Choose with --tasks.")
    columns = [(MAIN, name) for name in metrics or shared]
    if has_ladder:
        names = metrics or [name for name in shared if name in _LADDER_METRICS]
        rungs = [
            (rung, name)
            for name in names
            for rung in results[0].ladder
            if all(name in result.ladder.get(rung, ()) for result in results)
        ]
        if not rungs:
            raise UsageError("There is no ladder under a preset, nor for TI and TC.")
        columns += rungs
    return columns


def _check_same_gold(named: _NamedRuns) -> None:
    """Scores on different gold differ for that reason alone. Runs may be on different splits."""

    def collect_parts(runs: Sequence[Result]) -> dict[str, set[str]]:
        parts: dict[str, set[str]] = {}
        for name, value in (pair for run in runs for pair in run.signature.parts.items()):
            if name not in _FILE_PARTS:
                parts.setdefault(name, set()).add(value)
        return parts

    first_name, first = named[0][0], collect_parts(named[0][1])
    for name, runs in named:
        parts = collect_parts(runs)
        if parts.get("items") != first.get("items") or len(parts.get("items", ())) > 1:
            raise UsageError(
                f"By their formats, {first_name} and {name} are scored on different gold items. "
                "Choose the same for both, with --items."
            )
        for part in (part for part in first | parts if first.get(part) != parts.get(part)):
            raise UsageError(f"{first_name} and {name} cannot be compared: their {part} differ.")


def _estimate_scores(
    named: _NamedRuns,
    columns: Sequence[_TableColumn],
    language: str | None,
    resamples: int,
    seed: int,
    *,
    are_runs_paired: bool,
) -> Comparison:
    documents = (d for _, runs in named for run in runs for d in run.documents)
    doc_ids = sorted({d.doc_id for d in documents if language in (None, d.language)})
    counts = [_build_count_array(runs, doc_ids, columns) for _, runs in named]
    systems = []
    for index, (name, runs) in enumerate(named):
        lows, highs = compute_intervals(counts[index], resamples, seed)
        p_values: list[Any] = [None] * len(columns)
        if index:
            p_values = compute_p_values(
                counts[0], counts[index], resamples, seed, are_runs_paired=are_runs_paired
            ).tolist()
        totals = counts[index].sum(axis=0).astype(int).tolist()
        tables: dict[str, dict[str, Estimate]] = {}
        for n, (variant, metric) in enumerate(columns):
            scores = [compute_score(Counts(*run[n])) for run in totals]
            f1s = [score.f1 or 0.0 for score in scores]
            tables.setdefault(variant, {})[metric] = Estimate(
                f1=fmean(f1s),
                low=float(lows[n]),
                high=float(highs[n]),
                p=p_values[n],
                sd=stdev(f1s) if len(runs) > 1 else None,
                precision=fmean(score.precision or 0.0 for score in scores),
                recall=fmean(score.recall for score in scores),
            )
        signatures = tuple(dict.fromkeys(run.signature for run in runs))
        notes = tuple(dict.fromkeys(note for run in runs for note in run.notes))
        systems.append(SystemScores(name, len(runs), tables.pop(MAIN), tables, signatures, notes))
    notes = ()
    if (count := np.count_nonzero(counts[0].any(axis=(1, 2, 3)))) < _MIN_DOCUMENT_COUNT:
        notes = (f"With items in only {count} documents, the intervals may be too narrow.",)
    return Comparison(tuple(systems), resamples, seed, notes)


def _build_count_array(
    runs: Sequence[Result], doc_ids: Sequence[str], columns: Sequence[_TableColumn]
) -> CountArray:
    array = np.zeros((len(doc_ids), len(runs), len(columns), len(Counts._fields)))
    rows = {doc_id: row for row, doc_id in enumerate(doc_ids)}
    for n, run in enumerate(runs):
        for document in (d for d in run.documents if d.doc_id in rows):
            array[rows[document.doc_id], n] = [document.variants[v][m] for v, m in columns]
    return array
