"""Resolve all that depends on both the settings and the file, before any document is read."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from acegold import heads
from acegold.benchmarks import BENCHMARKS
from acegold.benchmarks.benchmark import Benchmark
from acegold.core.records import StrPath
from acegold.errors import InputError, ModelError, UsageError
from acegold.formats.predictions.files import PredictionFile
from acegold.formats.records import Extraction, Scope
from acegold.formats.registry import OWN_FORMAT
from acegold.gold.store import GoldStore
from acegold.heads.pipeline import PINNED
from acegold.scoring.match.presets import PRESETS
from acegold.scoring.settings import Settings, build_settings, check_options
from acegold.scoring.tasks import METRICS, TASKS, TRIGGER, Metric

PUBLISHED = "published"


@dataclass(frozen=True, slots=True)
class Plan:
    """What is scored and how. Files with equal plans share their gold.

    `settings` has no None but for `event_types`, `preset` and the default `split_scheme`.
    `benchmarks` has, by language, the one whose items are scored. `head_models` has the model for
    each language with UD heads, where None is the default one. `ignore_reasons` has the documents
    of the gold that are not scored.
    """

    settings: Settings
    by_tokens: bool
    has_relation_subtypes: bool
    benchmarks: frozendict[str, Benchmark]
    head_models: frozendict[str, str | None]
    doc_ids: frozenset[str]
    ignore_reasons: frozendict[str, str]
    metrics: tuple[Metric, ...]
    rungs: frozendict[str, Settings]

    @property
    def published_preset(self) -> str | None:
        return next((benchmark.preset for benchmark in self.benchmarks.values()), None)

    def list_rung_metrics(self, rung: str) -> list[Metric]:
        """The ladder changes nothing for triggers, and a tool scores only its own tasks."""
        metrics = [metric for metric in self.metrics if metric.kind != TRIGGER]
        if rung != PUBLISHED:
            return metrics
        tasks = PRESETS[self.published_preset].tasks if self.published_preset else ()
        return [m for m in metrics if any(m in TASKS[name].metrics for name in tasks)]


class Planner:
    """Makes the plans for one gold and one set of options."""

    def __init__(self, store: GoldStore, options: Mapping[str, Any]) -> None:
        self._store, self._values = store, check_options(options)
        model: StrPath | None = options.get("model")
        self._model = None if model is None else os.fspath(model)
        self.languages: dict[str, str] = store.read_mapping("documents", "doc_id", "language")
        self.settings = build_settings(self._values)
        self._plans: dict[Settings, Plan] = {}
        # Refuse bad options before any file is read.
        self._find_benchmarks(self.settings)
        store.get_splits(self.settings.split_scheme)

    def get_requested_settings(self, file: PredictionFile) -> Settings:
        """The user's settings, over any defaults in the header of `file`."""
        if file.header is None:
            return self.settings
        if file.header.segmentation != self._store.segmentation:
            raise InputError(
                f"{file.reader.name} has offsets for the segmentation {file.header.segmentation}, "
                f"and the gold's is {self._store.segmentation}. Convert with that --segmentation."
            )
        defaults = {k: v for k, v in file.header.settings.items() if k in Settings.__slots__}
        return build_settings(self._values, check_options(defaults))

    def build_plan(self, file: PredictionFile) -> Plan:
        settings = self.get_requested_settings(file)
        self._check_file(file, settings)
        items = settings.items or ("benchmark" if self._is_on_benchmark(file) else "all")
        settings = replace(settings, items=items, tasks=_choose_tasks(file, settings))
        if settings not in self._plans:
            self._plans[settings] = self._resolve_settings(settings)
        return self._plans[settings]

    def _resolve_settings(self, settings: Settings) -> Plan:
        store, benchmarks = self._store, self._find_benchmarks(settings)
        benchmark = next(iter(benchmarks.values()), None)
        # On other sentences, none of a benchmark's several splits is the obvious one.
        has_default_scheme = benchmark and (store.benchmark or len(benchmark.schemes) == 1)
        scheme = store.choose_scheme(
            settings.split_scheme, benchmark if has_default_scheme else None
        )
        ignore_reasons = {}
        for doc_id, split in store.get_splits(scheme).items():
            if settings.language not in ("all", self.languages[doc_id]):
                ignore_reasons[doc_id] = "other-language"
            elif settings.split not in ("all", split):
                ignore_reasons[doc_id] = "outside-split"
        doc_ids = frozenset(self.languages.keys() - ignore_reasons.keys())
        languages = sorted({self.languages[doc_id] for doc_id in doc_ids})
        head_models = {} if settings.preset else self._find_head_models(languages, settings)
        if settings.span_match == "dual-head" and languages and not head_models:
            settings = replace(settings, span_match="any-span")
        settings = replace(settings, split_scheme=scheme)
        preset = PRESETS.get(settings.preset or "")
        tasks = [TASKS[name] for name in settings.tasks or ()]
        kinds = {kind for task in tasks for kind in task.kinds}
        metrics = {metric for task in tasks for metric in task.metrics}
        metrics.update(m for m in (preset.extra_metrics if preset else ()) if m.kind in kinds)
        has_subtypes = benchmark is not None and benchmark.selector.has_relation_subtypes
        return Plan(
            settings,
            # A benchmark's tokens can be wider than its spans, and a system that has only those
            # tokens can do no better. Native tokens are cut wherever a span ends.
            by_tokens=bool(benchmark or store.benchmark),
            has_relation_subtypes=has_subtypes and (not preset or preset.has_relation_subtypes),
            benchmarks=frozendict(benchmarks),
            head_models=frozendict(head_models),
            doc_ids=doc_ids,
            ignore_reasons=frozendict(ignore_reasons),
            metrics=tuple(metric for metric in METRICS.values() if metric in metrics),
            rungs=frozendict(self._list_rungs(settings, benchmark, languages, head_models)),
        )

    def _find_benchmarks(self, settings: Settings) -> dict[str, Benchmark]:
        """The gold's own benchmark or, if it has none, that of the preset's tool."""
        if settings.items != "benchmark":
            return {}
        languages = sorted(set(self.languages.values()))
        if self._store.benchmark:
            return dict.fromkeys(languages, self._store.benchmark)
        if not settings.preset:
            raise UsageError(
                f"{self._store.path} has native sentences, so it has no benchmark's items. "
                "Convert with the benchmark's --segmentation."
            )
        segmentation = PRESETS[settings.preset].segmentation
        own = {b.language: b for b in BENCHMARKS.values() if b.segmentation == segmentation}
        return {language: own.get(language, own["english"]) for language in languages}

    def _check_file(self, file: PredictionFile, settings: Settings) -> None:
        name, segmentations = file.reader.name, file.format.segmentations
        records = [record for _, record in file.records]
        is_foreign = segmentations and self._store.segmentation not in segmentations
        if is_foreign and any(record.address.tokens is None for record in records):
            raise InputError(
                f"{name} has lines without tokens, so it needs gold on the very same sentences. "
                f"Make that with `acegold convert --segmentation {segmentations[0]}`, or write "
                "the tokens on each line."
            )
        if settings.answered_only and file.format is OWN_FORMAT and file.inputs is None:
            lists = [r for r in records if not r.reply and r.address.event_mention_id is None]
            if lists and not any(
                r.scope is Scope.ANSWER and _has_empty_answer(r.extraction) for r in lists
            ):
                raise UsageError(
                    f"Every line of {name} has a prediction, so --answered-only would inflate "
                    'recall. Name the sample with --inputs, or write "events": [] for each '
                    "sentence in which the system found nothing."
                )

    def _is_on_benchmark(self, file: PredictionFile) -> bool:
        """Whether `file` is in a tool's format, and on the sentences of the gold's benchmark."""
        store = self._store
        if not (store.benchmark and file.format.segmentations):
            return False
        if store.segmentation in file.format.segmentations:
            return True
        tokens: dict[str, set[tuple[str, ...]]] = {}
        for _, record in file.records:
            tokens.setdefault(record.address.doc_id or "", set()).add(record.address.tokens or ())
        # Benchmarks can agree on a plain sentence, but they differ in where a document starts.
        has_first_sentence = False
        for doc_id, (sentences,) in store.iter_by_document("sentences", ["tokens"], tokens):
            if not tokens[doc_id].issubset(map(tuple, sentences)):
                return False
            has_first_sentence |= tuple(sentences[0]) in tokens[doc_id]
        return has_first_sentence

    def _find_head_models(
        self, languages: Iterable[str], settings: Settings
    ) -> dict[str, str | None]:
        models: dict[str, str | None] = {}
        for language in languages:
            if recorded := self._store.manifest.models.get(language):
                name = f"{recorded['name']}-{recorded['version']}"
                given = None if self._model is None else heads.describe_model(self._model)
                is_pinned = (
                    name == PINNED[language].name if language in PINNED else "_rules" in name
                )
                if given and f"{given.name}-{given.version}" == name:
                    models[language] = self._model
                elif is_pinned and not (given and given.language == recorded["language"]):
                    models[language] = None
                elif settings.span_match in ("any-span", "dual-head"):
                    raise ModelError(
                        f"The gold's UD heads come from {name}, and so must the predictions'. "
                        "Give that pipeline as --model, or score with --span-match ace-head."
                    )
        return models

    def _list_rungs(
        self,
        settings: Settings,
        benchmark: Benchmark | None,
        languages: Sequence[str],
        head_models: Mapping[str, str | None],
    ) -> dict[str, Settings]:
        """The settings of the ladder: the paper's recommendations, one at a time."""
        if settings.preset:
            return {}
        coref = "sentence" if settings.coref == "none" else settings.coref
        exact = benchmark.span_match if benchmark else "ace-head"
        steps = {PUBLISHED: ("none", exact)} if benchmark and benchmark.preset else {}
        steps[exact] = "none", exact
        if settings.tasks != ("entities",):
            steps["+coreference"] = coref, exact
        if head_models.keys() >= self._store.manifest.models.keys() & languages:
            steps["+any-span"] = coref, "any-span"
            steps |= {"+both-heads": (coref, "dual-head")} if head_models else {}
        return {name: replace(settings, coref=c, span_match=s) for name, (c, s) in steps.items()}


def _choose_tasks(file: PredictionFile, settings: Settings) -> tuple[str, ...]:
    """The user's tasks, or those that `file` predicts and any preset scores."""
    available = PRESETS[settings.preset].tasks if settings.preset else tuple(TASKS)
    if settings.tasks:
        for task in (task for task in settings.tasks if task not in available):
            raise UsageError(f"The preset {settings.preset} does not score {task}.")
        return settings.tasks
    extractions = [record.extraction for _, record in file.records]
    predicted = [task for task in available if any(getattr(e, task) for e in extractions)]
    return tuple(predicted or available[:1])


def _has_empty_answer(extraction: Extraction) -> bool:
    """Whether a line states that the system found nothing for some task."""
    return extraction.is_empty or () in (
        extraction.events,
        extraction.entities,
        extraction.relations,
    )
