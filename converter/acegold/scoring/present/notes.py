"""Notes on all that a score leaves out or cannot guarantee. They never quote a prediction."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from acegold import heads
from acegold.benchmarks.benchmark import Benchmark
from acegold.core import catalog
from acegold.formats.predictions.files import PredictionFile
from acegold.formats.records import ReplyStatus
from acegold.gold.store import GoldStore
from acegold.scoring.align.addresses import GroupedRecords
from acegold.scoring.plan import Plan
from acegold.scoring.settings import Settings
from acegold.scoring.tasks import ARGUMENT, ENTITY, RELATION, TASKS, TRIGGER

_SET_ASIDE_PHRASES = {
    "unknown-document": "in documents that the gold does not have",
    "unknown-sentence": "whose sentence is not in the split, or not in this segmentation",
    "outside-split": "in documents outside the split",
    "outside-sample": "in sentences that are not among the inputs",
    "other-language": "in another language",
    "other-type": "with an event type that is not scored",
    "other-section": "in sections that are not scored, such as newswire headlines",
    "excluded": "on gold that the settings exclude",
    "time-or-value": "in the roles of times and values",
}
_NOUNS = {
    TRIGGER: ("predicted event", "predicted events"),
    ARGUMENT: ("argument", "arguments"),
    ENTITY: ("entity", "entities"),
    RELATION: ("relation", "relations"),
}
_MAX_SHOWN_IDS = 5
_ID_PATTERN = re.compile(r"[\w.+-]{1,80}", re.ASCII)


@dataclass(slots=True)
class ItemTally:
    """How many items of each kind have some property, and the first line with one."""

    counts: Counter[str] = field(default_factory=Counter)
    first_line: int = 0

    def add_items(self, kind: str, line: int, count: int = 1) -> None:
        if count:
            self.counts[kind] += count
            self.first_line = min(self.first_line or line, line)

    def __str__(self) -> str:
        counts = ((self.counts[kind], nouns) for kind, nouns in _NOUNS.items())
        return " and ".join(f"{count:,} {nouns[count > 1]}" for count, nouns in counts if count)


@dataclass(slots=True)
class ScoringDiagnostics:
    """What the stages observe besides the counts. `tallies` is by a reason or a property."""

    tallies: dict[str, ItemTally] = field(default_factory=lambda: defaultdict(ItemTally))
    unknown_doc_ids: set[str] = field(default_factory=set)
    # A document's ID for each sentence that has gold and no record.
    unanswered_doc_ids: list[str] = field(default_factory=list)
    other_token_count: int = 0
    reused_gold_count: int = 0
    omitted_gold_count: int = 0
    text_count: int = 0
    misplaced_text_count: int = 0


def iter_item_notes(diagnostics: ScoringDiagnostics) -> Iterator[str]:
    tallies = diagnostics.tallies
    for reason, phrase in _SET_ASIDE_PHRASES.items():
        if tally := tallies.get(reason):
            examples = reason == "unknown-document" and _format_ids(diagnostics.unknown_doc_ids)
            examples = examples or f"first on line {tally.first_line}"
            yield f"Not scored: {tally} {phrase} ({examples})."
    for name, title in (("text-not-found", "Text not found"), ("unknown-label", "Unknown label")):
        if tally := tallies.get(name):
            yield f"{title}, so wrong: {tally} (first on line {tally.first_line})."


def iter_file_notes(
    file: PredictionFile, records: GroupedRecords, plan: Plan, predicted_fields: Collection[str]
) -> Iterator[str]:
    entries, tasks = list(records.iter_records()), plan.settings.tasks or ()
    if lines := records.duplicate_lines:
        yield f"Lines that repeat an earlier one count once: {len(lines):,} (first is {lines[0]})."
    for status, title in (
        (ReplyStatus.UNREADABLE, "Unreadable replies, so no events"),
        (ReplyStatus.TOO_LONG, "Replies over the length limit"),
    ):
        if lines := [e.line for e in entries if e.record.reply and e.record.reply.status == status]:
            yield f"{title}: {len(lines):,} (first on line {min(lines)})."
    if failed := {e.record.address.doc_id or "" for e in entries if e.record.has_failed}:
        yield f"The model failed on sentences of {_format_ids(failed)}. Their gold is missed."
    if count := file.unanswered_input_count:
        yield f"The last {count:,} inputs have no prediction, so their gold is missed."
    extractions = [entry.record.extraction for entry in entries]
    for task in TASKS:
        count = sum([len(getattr(extraction, task) or ()) for extraction in extractions])
        if task in tasks and not count:
            yield f"There are no predicted {task}."
        elif count and task not in tasks:
            yield f"Not scored: the file's {count:,} {task}."
    events = [event for extraction in extractions for event in extraction.events or ()]
    if "events" in tasks and events:
        if not any(event.arguments for event in events):
            yield "No predicted event has arguments. If some should, check that key's spelling."
        if count := sum(e.record.address.event_mention_id is not None for e in entries):
            yield f"Triggers were given on {count:,} lines, so TI and TC say nothing there."
        if not any(
            entry.record.has_triggers and entry.record.extraction.events for entry in entries
        ):
            yield "The file has no triggers, so only AI and AC say anything."
    relations = [r for extraction in extractions for r in extraction.relations or ()]
    if "relations" in tasks and relations:
        if "entity_types" not in predicted_fields:
            yield "No relation has types for its entities, so Rel+ says nothing."
        if plan.has_relation_subtypes and not any(
            re.search("[.:]", r.relation_type) for r in relations
        ):
            yield "This benchmark's relations have subtypes. To score types alone, add --items all."


def iter_coverage_notes(diagnostics: ScoringDiagnostics, settings: Settings) -> Iterator[str]:
    if doc_ids := diagnostics.unanswered_doc_ids:
        yield (
            f"The file lacks {len(doc_ids):,} sentences that have gold, which is missed, in "
            f"{_format_ids(doc_ids)}. If the system was not given them, add --answered-only."
        )
    if (count := diagnostics.other_token_count) and settings.items == "benchmark":
        yield (
            f"{count:,} lines have other sentences or tokens than the gold's, so this score is "
            "not comparable with published ones."
        )
    if count := diagnostics.reused_gold_count:
        yield f"As in that tool, {count:,} hits are on gold already earned."
    if count := diagnostics.omitted_gold_count:
        yield (
            f"The gold includes {count:,} items that its benchmark leaves out. For a system that "
            "was trained on the benchmark, add --items benchmark."
        )


def iter_gold_notes(
    store: GoldStore,
    plan: Plan,
    requested: Settings,
    file: PredictionFile,
    answered_languages: dict[str, bool],
) -> Iterator[str]:
    """`answered_languages` says of each scored language whether the file has a record in it."""
    settings, models = plan.settings, store.manifest.models
    if not plan.doc_ids:
        yield f"The gold has no documents in the split {settings.split}."
    if requested.span_match == "dual-head" and (names := answered_languages.keys() - models.keys()):
        yield (
            f"The gold has no UD heads for {_format_languages(names)}, so there a span must be an "
            "ACE head or an extent."
        )
    if any(models[name]["head_method"] != heads.METHOD_VERSION for name in plan.head_models):
        yield "The gold's UD heads are by another version's method, so they were found again."
    names = {name for name, is_answered in answered_languages.items() if not is_answered}
    if names and len(names) < len(answered_languages) and not settings.answered_only:
        yield (
            f"There are no predictions for {_format_languages(names)}, whose gold is missed. To "
            "score one language, name it with --language."
        )
    segmentations = file.format.segmentations
    if not plan.benchmarks and segmentations and store.segmentation not in segmentations:
        yield (
            "This is scored on all of the gold, which has items that the tool's benchmark leaves "
            "out. For that benchmark, convert with its --segmentation."
        )
    for benchmark in dict.fromkeys(filter(None, map(plan.benchmarks.get, answered_languages))):
        reasons = []
        if benchmark.segmentation != store.segmentation:
            reasons.append(
                f"the gold's sentences are not {benchmark.title}'s (convert with --segmentation "
                f"{benchmark.segmentation})"
            )
        if not _is_benchmark_split(benchmark, store.list_schemes(settings.split_scheme), plan):
            reasons.append(f"these documents are not {benchmark.title}'s split")
        if reasons:
            yield f"This score is not comparable with published ones: {', and '.join(reasons)}."


def _is_benchmark_split(benchmark: Benchmark, schemes: Sequence[str], plan: Plan) -> bool:
    entries = catalog.load_catalog().values()
    splits = catalog.SPLITS if plan.settings.split == "all" else (plan.settings.split,)
    return any(
        plan.doc_ids == {entry.doc_id for entry in entries if entry.splits.get(scheme) in splits}
        for scheme in schemes
        if scheme in benchmark.schemes.values()
    )


def _format_ids(doc_ids: Iterable[str]) -> str:
    """Some of `doc_ids`. A value that is not shaped like an ID could be corpus text."""
    ordered = sorted(filter(_ID_PATTERN.fullmatch, set(doc_ids)))
    hidden_count = len(ordered) - _MAX_SHOWN_IDS
    suffix = f" and {hidden_count:,} more" if hidden_count > 0 else ""
    return ", ".join(map(repr, ordered[:_MAX_SHOWN_IDS])) + suffix


def _format_languages(languages: Iterable[str]) -> str:
    return " and ".join(sorted(map(str.title, languages)))
