"""Collect the outcomes of a file's documents into its `Result`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import fields

from acegold.formats.records import ReplyStatus
from acegold.ontology import MENTION_TYPES
from acegold.scoring import tasks
from acegold.scoring.align.addresses import GroupedRecords
from acegold.scoring.breakdown import Breakdown, build_breakdown
from acegold.scoring.counts import (
    CountAccumulator,
    DocumentCounts,
)
from acegold.scoring.items import PredictedItem
from acegold.scoring.labels import Labels
from acegold.scoring.match.candidates import get_settings_mask
from acegold.scoring.match.causes import Alternatives, explain_errors, list_alternatives
from acegold.scoring.match.document import DocumentMatcher, KindMatch
from acegold.scoring.match.matching import REPEAT
from acegold.scoring.plan import Plan
from acegold.scoring.present.details import (
    FALSE_POSITIVE,
    IGNORED,
    MISS,
    DocumentOutcome,
    KindOutcome,
    compress_rows,
)
from acegold.scoring.present.notes import ScoringDiagnostics
from acegold.scoring.present.result import Result, RowSources, build_text_only_document
from acegold.scoring.signature import Signature
from acegold.scoring.tasks import ARGUMENT, ENTITY, RELATION, TRIGGER


class Recorder:
    """Sums the outcomes of one file, and keeps what its notes and details need.

    With `keeps_rows` False, the result has no details, and memory does not grow with the corpus.
    With `compresses_rows`, it grows little, but each row is built whether or not it is read.
    """

    def __init__(
        self,
        records: GroupedRecords,
        plan: Plan,
        labels: Labels,
        *,
        keeps_rows: bool,
        compresses_rows: bool,
    ) -> None:
        self._records, self._plan, self._settings = records, plan, plan.settings
        self._labels, self._keeps_rows, self._compresses_rows = labels, keeps_rows, compresses_rows
        self._kinds = tasks.group_by_kind(plan.metrics)
        self.predicted_fields = _find_predicted_fields(records, labels)
        has_types = "entity_types" in self.predicted_fields
        primary = tasks.TC, tasks.AC, tasks.ENT, tasks.REL_PLUS if has_types else tasks.REL
        self.primary_metrics = {m.kind: m for m in primary if m in plan.metrics}
        self.diagnostics = ScoringDiagnostics()
        self._accumulators: dict[str, CountAccumulator] = defaultdict(CountAccumulator)
        self._unscored = CountAccumulator()
        self._row_sources = RowSources()
        self._replies: dict[str, Counter[str]] = defaultdict(Counter)
        for doc_id in sorted(records.by_document.keys() - plan.doc_ids):
            self._set_aside_document(doc_id)

    def add_document(
        self,
        matcher: DocumentMatcher,
        counts: DocumentCounts,
        matches: Mapping[str, KindMatch],
        set_aside: Sequence[tuple[PredictedItem, str]],
    ) -> None:
        """Explain the errors of `matches`. `set_aside` has the unmatched items, with the reason."""
        document = matcher.gold.index.document
        sums = self._accumulators[document.language]
        sums.documents.append(counts)
        alternatives = list_alternatives(matcher.predictions)
        outcomes = [self._add_kind(k, match, alternatives, sums) for k, match in matches.items()]
        for item, reason in set_aside:
            self._add_ignored(item, reason, sums)
        replies = [e for e in self._records.by_document.get(document.id, ()) if e.record.reply]
        for reply in filter(None, (entry.record.reply for entry in replies)):
            self._replies[reply.syntax or "unrecognised"][reply.status] += 1
        if self._keeps_rows:
            header = document.id, document.language, document.genre, document.text
            outcome = DocumentOutcome(build_text_only_document(*header), outcomes, set_aside)
            self._row_sources.outcomes[document.id] = (
                compress_rows(outcome, self._kinds) if self._compresses_rows else outcome
            )
            self._row_sources.replies += ((document.id, entry) for entry in replies)

    def build_result(
        self, signature: Signature, notes: Sequence[str], pooling_labels: Labels | None
    ) -> Result:
        def build_scores(accumulator: CountAccumulator) -> Breakdown:
            return build_breakdown(accumulator, self._plan, self.predicted_fields, pooling_labels)

        languages = {
            name: build_scores(self._accumulators[name]) for name in sorted(self._accumulators)
        }
        if len(languages) == 1 and not self._unscored.causes:
            [overall] = languages.values()
        else:
            for accumulator in self._accumulators.values():
                self._unscored.add_accumulator(accumulator)
            overall = build_scores(self._unscored)
        return Result(
            **{field.name: getattr(overall, field.name) for field in fields(Breakdown)},
            signature=signature,
            by_language={name: breakdown.scores for name, breakdown in languages.items()},
            languages=languages,
            replies={
                syntax: {status.value: counts[status] for status in ReplyStatus}
                for syntax, counts in sorted(self._replies.items())
            },
            primary_metrics={kind: metric.name for kind, metric in self.primary_metrics.items()},
            notes=tuple(notes),
            documents=[d for a in self._accumulators.values() for d in a.documents],
            row_sources=self._row_sources,
        )

    def _add_kind(
        self, kind: str, match: KindMatch, alternatives: Alternatives, sums: CountAccumulator
    ) -> KindOutcome:
        metric, mask = self.primary_metrics[kind], get_settings_mask(self._settings)
        results = {metric: match.results[metric] for metric in self._kinds[kind]}
        result, tallies = results[metric], self.diagnostics.tallies
        explanations = explain_errors(match, metric, mask, alternatives)
        sums.add_results(results)
        for item, (cause, _) in explanations.errors.items():
            sums.causes[kind, REPEAT if item in result.ignored else FALSE_POSITIVE, cause] += 1
            if cause != "no-trigger" and not all(span.chars for span in item.spans):
                tallies["text-not-found"].add_items(kind, item.line)
            if not self._labels.is_known(kind, item.label):
                tallies["unknown-label"].add_items(kind, item.line)
        for item, reason in result.ignored.items():
            if reason != REPEAT:
                self._add_ignored(item, reason, sums)
        recalled = set(result.recalled)
        missed = [gold for gold in result.gold if gold not in recalled]
        sums.causes.update((kind, MISS, explanations.get_miss_cause(gold)) for gold in missed)
        self.diagnostics.reused_gold_count += len(result.hits) - len(set(result.hits.values()))
        return KindOutcome(results, metric, match.links, mask, explanations)

    def _add_ignored(self, item: PredictedItem, reason: str, sums: CountAccumulator) -> None:
        sums.causes[item.kind, IGNORED, "excluded"] += 1
        self.diagnostics.tallies[reason].add_items(item.kind, item.line)

    def _set_aside_document(self, doc_id: str) -> None:
        """Count the predictions of a document that is not scored."""
        entries = self._records.by_document[doc_id]
        default = "unknown-document" if doc_id else "unknown-sentence"
        reason = self._plan.ignore_reasons.get(doc_id, default)
        for entry in entries:
            extraction = entry.record.extraction
            if extraction.is_empty:
                continue
            events = extraction.events or ()
            counts = {
                TRIGGER: len(events),
                ARGUMENT: sum(len(event.arguments) for event in events),
                ENTITY: len(extraction.entities or ()),
                RELATION: len(extraction.relations or ()),
            }
            for kind in self._kinds:
                if counts[kind]:
                    self.diagnostics.tallies[reason].add_items(kind, entry.line, counts[kind])
                    self._unscored.causes[kind, IGNORED, "excluded"] += counts[kind]
        if reason == "unknown-document":
            self.diagnostics.unknown_doc_ids.add(doc_id)
        if self._keeps_rows:
            self._row_sources.set_aside.append((doc_id, reason, entries))


def _find_predicted_fields(records: GroupedRecords, labels: Labels) -> set[str]:
    """The optional fields of an item for which some prediction has a value."""
    extractions = [entry.record.extraction for entry in records.iter_records()]
    entities = [entity for extraction in extractions for entity in extraction.entities or ()]
    mention_types = filter(None, {entity.mention_type for entity in entities})
    relations = (relation for extraction in extractions for relation in extraction.relations or ())
    is_predicted = {
        "modality": any(event.modality for e in extractions for event in e.events or ()),
        "mention_type": any(labels.mention_types[name] in MENTION_TYPES for name in mention_types),
        "entity_types": bool(entities) or any(r.arg1.entity_type for r in relations),
    }
    return {name for name, value in is_predicted.items() if value}
