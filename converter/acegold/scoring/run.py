"""Take one file through the stages, a document at a time."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from acegold.formats.predictions.files import PredictionFile
from acegold.scoring import tasks
from acegold.scoring.align.addresses import GroupedRecords
from acegold.scoring.align.aligned import (
    AlignedDocument,
    AlignedPrediction,
    AlignmentOptions,
    Answered,
    GivenTrigger,
)
from acegold.scoring.align.document import align_records
from acegold.scoring.align.locator import Locator
from acegold.scoring.counts import (
    BEST_CASE,
    MAIN,
    WORST_CASE,
    Counts,
    DocumentCounts,
    Fraction,
    Score,
    compute_score,
    count_result,
    sum_counts,
)
from acegold.scoring.items import OUTSIDE, AlignedSpan, GoldItem, PredictedItem
from acegold.scoring.labels import Labels
from acegold.scoring.match.document import DocumentMatcher, KindMatch
from acegold.scoring.match.document_gold import DocumentGold
from acegold.scoring.match.gold_index import GoldIndex
from acegold.scoring.plan import PUBLISHED, Plan
from acegold.scoring.present.saved_offsets import OffsetsWriter
from acegold.scoring.recorder import Recorder
from acegold.scoring.tasks import TRIGGER, Metric


class PendingDocument(NamedTuple):
    """An aligned document that waits for its UD heads. `sample` is None if all gold is scored."""

    matcher: DocumentMatcher
    aligned: AlignedDocument
    sample: Answered | None
    set_aside: list[tuple[AlignedPrediction, str]]


class ScoringRun:
    """Call `align_document` and then `score_document` for each document."""

    def __init__(
        self,
        file: PredictionFile,
        records: GroupedRecords,
        inputs: GroupedRecords | None,
        plan: Plan,
        labels: Labels,
        *,
        keeps_rows: bool,
        compresses_rows: bool,
        offsets_writer: OffsetsWriter | None,
    ) -> None:
        self._file, self.records, self._inputs = file, records, inputs
        self._plan, self._settings, self._labels = plan, plan.settings, labels
        self._offsets_writer = offsets_writer
        self.recorder = Recorder(
            records, plan, labels, keeps_rows=keeps_rows, compresses_rows=compresses_rows
        )
        self.diagnostics = self.recorder.diagnostics
        self._kinds = {metric.kind for metric in plan.metrics}
        self._options = AlignmentOptions(
            labels,
            plan.settings.tasks or (),
            searches_document=plan.settings.coref == "document",
            has_relation_subtypes=plan.has_relation_subtypes,
        )
        self.has_given_triggers = any(
            entry.record.address.event_mention_id for entry in records.iter_records()
        )
        # The IDs of the scored sentences and triggers, if they are a sample.
        self.sample_ids: list[str] | None = [] if plan.settings.answered_only else None
        self.skipped_ids: list[str] = []
        self.sentence_count = 0

    def align_document(self, gold: DocumentGold) -> PendingDocument:
        index, document = gold.index, gold.index.document
        aligned = self._align_records(index, self.records, self._file)
        self.diagnostics.other_token_count += aligned.other_token_count
        self.diagnostics.text_count += aligned.text_count
        self.diagnostics.misplaced_text_count += aligned.misplaced_text_count
        self.sentence_count += len(index.scored_sentences)
        sample = aligned.answered if self._settings.answered_only else None
        if sample and self._inputs and self._file.inputs:
            sample = self._align_records(index, self._inputs, self._file.inputs).answered
        if aligned.skipped_sentences and (sample or self._settings.preset):
            # The tool's own scorer never counts the gold of a sentence that its loader drops.
            sample = sample or Answered(set(index.scored_sentences))
            sample = Answered(sample.sentences - aligned.skipped_sentences, sample.triggers)
            self.skipped_ids += map(document.get_sentence_id, aligned.skipped_sentences)
        predictions, set_aside = [], []
        for prediction in aligned.predictions:
            if reason := self._get_set_aside_reason(prediction, index, sample):
                set_aside.append((prediction, reason))
            else:
                predictions.append(prediction)

        def is_in_sample(item: GoldItem) -> bool:
            assert sample
            return item.sentence in sample.sentences or item.annotation.id in sample.triggers

        matcher = DocumentMatcher(gold, predictions, is_in_sample if sample else None)
        return PendingDocument(matcher, aligned, sample, set_aside)

    def compute_scores(self, documents: Iterable[PendingDocument]) -> dict[str, Score]:
        """Only the main scores, which take about half the time of `score_document`."""
        metrics, occurrence = self._plan.metrics, self._settings.occurrence
        counts = [
            _count_matches(self._match_document(d.matcher, metrics, occurrence)) for d in documents
        ]
        return {m.name: compute_score(sum_counts(c[m.name] for c in counts)) for m in metrics}

    def score_document(self, pending: PendingDocument) -> None:
        matcher, settings, plan = pending.matcher, self._settings, self._plan
        index = matcher.gold.index
        document = index.document
        has_modality = "modality" in self.recorder.predicted_fields and TRIGGER in self._kinds
        metrics = [*plan.metrics, *[tasks.MODALITY] * (has_modality and not settings.preset)]
        matches = self._match_document(matcher, metrics, settings.occurrence)
        main = _count_matches(matches)
        variants = {MAIN: main}
        for name, occurrence in ((BEST_CASE, "best"), (WORST_CASE, "worst")):
            variants[name] = main
            if matcher.is_ambiguous and occurrence != settings.occurrence:
                variants[name] = _count_matches(
                    self._match_document(matcher, plan.metrics, occurrence)
                )
        for rung, rung_settings in plan.rungs.items():
            arguments = rung_settings, plan.list_rung_metrics(rung), settings.occurrence
            if rung == PUBLISHED and plan.published_preset:
                rung_matches = matcher.match_as_preset(plan.published_preset, *arguments)
            else:
                rung_matches = matcher.match_exactly(*arguments, by_entity=True)
            variants[rung] = _count_matches(rung_matches)
        coverage = self._measure_coverage(index, pending.aligned.answered)
        ambiguous = sum(p.count_ambiguous_texts() for p in matcher.predictions if p.occurrences)
        counts = DocumentCounts(
            document.id, document.language, document.genre, variants, coverage, ambiguous
        )
        self.recorder.add_document(matcher, counts, matches, [*self._iter_set_aside_items(pending)])
        self._record_coverage(pending, matches)
        if self._offsets_writer:
            self._save_offsets(pending, self._offsets_writer)

    def _align_records(
        self, index: GoldIndex, records: GroupedRecords, file: PredictionFile
    ) -> AlignedDocument:
        entries = records.by_document.get(index.document.id, [])
        given_ids = {entry.record.address.event_mention_id for entry in entries}
        given_triggers = {
            event.id: GivenTrigger(
                event.type,
                index.keys.get_sentence(event),
                AlignedSpan(event.trigger, index.keys.get_primary_key(event)),
            )
            for event in index.document.event_mentions
            if event.id in given_ids
        }
        locator = Locator(index.text_keys, index.scored_sentences, given_triggers, self._options)
        return align_records(locator, entries, file.reader)

    def _get_set_aside_reason(
        self, prediction: AlignedPrediction, index: GoldIndex, sample: Answered | None
    ) -> str | None:
        item = prediction.nearest.item
        if item.kind not in self._kinds:
            return "other-task"
        is_other_type = item.kind == TRIGGER and not self._settings.has_event_type(item.label)
        if is_other_type and self._labels.event_types.find_label(item.label):
            return "other-type"
        if item.sentence is None:
            return None
        if item.sentence not in index.scored_sentences:
            return "other-section"
        if sample and self._inputs and item.sentence not in sample.sentences:
            return None if prediction.event_mention_id in sample.triggers else "outside-sample"
        return None

    def _match_document(
        self, matcher: DocumentMatcher, metrics: Iterable[Metric], occurrence: str
    ) -> dict[str, KindMatch]:
        settings = self._settings
        if settings.preset:
            return matcher.match_as_preset(settings.preset, settings, metrics, occurrence)
        return matcher.match_exactly(settings, metrics, occurrence, settings.coref != "none")

    def _measure_coverage(self, index: GoldIndex, answered: Answered) -> dict[str, Fraction]:
        scored = index.scored_sentences - {OUTSIDE}
        events = index.events.values()
        triggers = [event for event in events if event.id in answered.triggers]
        sentences = answered.sentences.union(map(index.keys.get_sentence, triggers))
        coverage = {
            "documents": Fraction(int(bool(answered.sentences or answered.triggers)), 1),
            "sentences": Fraction(len(scored & sentences), len(scored)),
        }
        if self.has_given_triggers:
            answered_count = sum(map(index.is_event_counted, triggers))
            coverage["triggers"] = Fraction(
                answered_count, sum(map(index.is_event_counted, events))
            )
        return coverage

    def _iter_set_aside_items(
        self, pending: PendingDocument
    ) -> Iterator[tuple[PredictedItem, str]]:
        for prediction, reason in pending.set_aside:
            if prediction.nearest.item.kind in self._kinds:
                for item in (prediction.nearest.item, *prediction.nearest.arguments):
                    yield item, reason

    def _record_coverage(self, pending: PendingDocument, matches: Mapping[str, KindMatch]) -> None:
        index, sample = pending.matcher.gold.index, pending.sample
        document, diagnostics = index.document, self.diagnostics
        gold = [
            item
            for kind, match in matches.items()
            for item in match.results[self.recorder.primary_metrics[kind]].gold
        ]
        if sample and self.sample_ids is not None:
            sentences = sample.sentences & index.scored_sentences - {OUTSIDE}
            self.sample_ids += [*map(document.get_sentence_id, sentences), *sample.triggers]
        elif self._file.format.segmentations:
            # Another tool's file lists its sentences, so it shows which the model never saw.
            unanswered = {item.sentence for item in gold} - pending.aligned.answered.sentences
            diagnostics.unanswered_doc_ids += [document.id] * len(unanswered)
        if document.omissions and not index.benchmark:
            diagnostics.omitted_gold_count += sum(map(index.is_omitted, gold))

    def _save_offsets(self, pending: PendingDocument, writer: OffsetsWriter) -> None:
        matcher, aligned = pending.matcher, pending.aligned
        placements = matcher.choose_placements(self._settings, self._settings.occurrence)
        given_ids = (prediction.event_mention_id for prediction in matcher.predictions)
        pairs = list(zip(placements, given_ids, strict=True))
        pairs += (
            (prediction.nearest, prediction.event_mention_id)
            for prediction, reason in pending.set_aside
            if reason in ("other-type", "other-task")
        )
        answered = (self._settings.answered_only and pending.sample) or aligned.answered
        writer.add_document(matcher.gold.index.keys, pairs, answered, aligned.skipped_sentences)


def _count_matches(matches: Mapping[str, KindMatch]) -> dict[str, Counts]:
    return {
        metric.name: count_result(result)
        for match in matches.values()
        for metric, result in match.results.items()
    }
