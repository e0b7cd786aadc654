"""`score` and `Scorer`: from a gold folder and predictions to a `Result`."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import batched
from typing import Literal, Unpack

from acegold import heads
from acegold.core.records import Head, StrPath
from acegold.errors import InputError, UsageError
from acegold.formats.predictions.files import PredictionFile, parse_predictions
from acegold.formats.predictions.lines import Source, list_source_files
from acegold.gold.loading import GoldSource, open_store
from acegold.gold.view import read_documents
from acegold.scoring.align.addresses import (
    GroupedRecords,
    SentenceTextIndex,
    group_records,
    resolve_sentence_texts,
)
from acegold.scoring.labels import Labels
from acegold.scoring.match.document_gold import DocumentGold
from acegold.scoring.match.gold_index import GoldIndex
from acegold.scoring.plan import Plan, Planner
from acegold.scoring.present import notes
from acegold.scoring.present.details import encode_details
from acegold.scoring.present.result import Result
from acegold.scoring.present.saved_offsets import OffsetsWriter
from acegold.scoring.run import PendingDocument, ScoringRun
from acegold.scoring.settings import ScoreOptions
from acegold.scoring.signature import Signature, format_settings, hash_ids
from acegold.util.garbage_collection import pause_garbage_collection
from acegold.version import __version__
lazy from acegold.util.guard import write_guarded_file

# The number of documents whose phrases go to the head finder together.
_BATCH_SIZE = 40
# Fewer misplaced texts than this are no evidence of another segmentation.
_MIN_MISPLACED_TEXT_COUNT = 5


def score(
    gold: GoldSource,
    predictions: Source,
    details: StrPath | None = None,
    *,
    save_offsets: StrPath | None = None,
    force: bool = False,
    **options: Unpack[ScoreOptions],
) -> Result:
    """Score predictions: a file, a directory, `-` for stdin, a list of lines, or a DataFrame.

    `details` is a file for `Result.details`, and `save_offsets` one for the predictions without
    corpus text. `docs/scoring-reference.md` describes the options.
    """
    scorer = Scorer(gold, **options)
    scorer.caches_gold = False
    return scorer.score(predictions, details, save_offsets=save_offsets, force=force)


class Scorer:
    """Scores many sets of predictions against one gold, as in a training loop.

    It takes the options of `score`. The first call reads the gold, and later ones reuse it.
    """

    # For the other commands. They keep no gold in memory, `compare` needs no details, and the
    # report may show unknown labels and reads every row.
    caches_gold = keeps_rows = pools_unknown_labels = True
    compresses_rows = False

    def __init__(self, gold: GoldSource, **options: Unpack[ScoreOptions]) -> None:
        self._store = store = open_store(gold)
        self._planner = Planner(store, options)
        self.settings = self._planner.settings
        self._inputs, self._threshold = options.get("inputs"), options.get("threshold")
        if self._threshold is not None and math.isnan(self._threshold):
            raise UsageError("threshold must be a number.")
        if isinstance(self._inputs, Iterator):  # Each call reads the inputs again.
            self._inputs = list(self._inputs)
        self._labels = Labels(store)
        self._cached_gold: dict[Plan, list[DocumentGold]] = {}
        self._heads: dict[str, dict[str, Head]] = defaultdict(dict)
        self._get_trigger_documents = cache(
            lambda: store.read_mapping("event_mentions", "event_mention_id", "doc_id")
        )

    # Scoring creates many small objects and no cycles, so collection would only cost time.
    @pause_garbage_collection()
    def score(
        self,
        predictions: Source,
        details: StrPath | None = None,
        *,
        save_offsets: StrPath | None = None,
        force: bool = False,
    ) -> Result:
        """Raises `InputError`, with each bad line's number and cause, if there are any."""
        if details is not None and details == save_offsets:
            raise UsageError("details and save_offsets must be different files.")
        file = parse_predictions(predictions, self._inputs, self._threshold, self.settings.tasks)
        if not file.records:
            file.reader.raise_errors()
        plan = self._planner.build_plan(file)
        records, inputs = self._group_records(file, plan)
        writer = OffsetsWriter(self._store, plan.settings, self._labels) if save_offsets else None
        keeps_rows = self.keeps_rows or details is not None
        run = ScoringRun(
            file,
            records,
            inputs,
            plan,
            self._labels,
            keeps_rows=keeps_rows,
            compresses_rows=self.compresses_rows,
            offsets_writer=writer,
        )
        pending: list[PendingDocument] = []

        def score_pending() -> None:
            for document in pending:
                run.score_document(document)
            pending.clear()

        def build_result() -> Result:
            score_pending()
            labels = self._labels if self.pools_unknown_labels else None
            signature = self._build_signature(plan, run)
            return run.recorder.build_result(signature, self._list_notes(file, plan, run), labels)

        for batch in batched(self._iter_gold(plan), _BATCH_SIZE, strict=False):
            documents = list(map(run.align_document, batch))
            if not file.reader.has_errors:
                self._find_heads(documents, plan)
                pending += documents
            if not self.caches_gold:
                score_pending()
        self._check_alignment(file, run)
        if self.caches_gold and details is save_offsets is None:
            # A training loop reads only the scores, and the gold is in memory anyway.
            return Result.defer(run.compute_scores(pending), build_result)
        result = build_result()
        outputs = {} if details is None else {details: encode_details(result.details)}
        if save_offsets and writer:
            outputs[save_offsets] = writer.encode()
        protected = list_input_files(self._store, predictions, self._inputs) if outputs else []
        for path, data in outputs.items():
            source = self._store.manifest.source
            write_guarded_file(path, data, source, force=force, inputs=protected)
            protected.append(path)
        return result

    def _iter_gold(self, plan: Plan) -> Iterable[DocumentGold]:
        if plan in self._cached_gold:
            return self._cached_gold[plan]
        settings, models = plan.settings, self._store.manifest.models.values()
        without: list[Literal["relations", "ud_heads"]] = []
        if "relations" not in (settings.tasks or ()):
            without.append("relations")
        # Heads by an earlier method are found again, since predictions get theirs by today's.
        if settings.preset or any(model["head_method"] != heads.METHOD_VERSION for model in models):
            without.append("ud_heads")
        documents = read_documents(
            self._store, plan.doc_ids, settings.split_scheme, without=without
        )
        gold = (DocumentGold(GoldIndex(document, plan)) for document in documents)
        return self._cached_gold.setdefault(plan, list(gold)) if self.caches_gold else gold

    def _group_records(
        self, file: PredictionFile, plan: Plan
    ) -> tuple[GroupedRecords, GroupedRecords | None]:
        """The records of `file` and of its inputs, by document."""
        files = [file, *filter(None, [file.inputs])]
        if any(record.address.text is not None for f in files for _, record in f.records):
            index = SentenceTextIndex()
            for gold in self._iter_gold(plan):
                index.add_document(gold.index.document, gold.index.scored_sentences)
            for source in files:
                source.records = resolve_sentence_texts(source.records, index)
        records, *inputs = (
            group_records(source.records, source.reader, self._get_trigger_documents)
            for source in files
        )
        return records, next(iter(inputs), None)

    def _find_heads(self, documents: Sequence[PendingDocument], plan: Plan) -> None:
        matchers = defaultdict(list)
        for document in documents:
            matchers[document.matcher.gold.index.document.language].append(document.matcher)
        for language, model in plan.head_models.items():
            known = self._heads[language]
            phrases = {p for matcher in matchers[language] for p in matcher.iter_phrases()}
            if new_phrases := [phrase for phrase in phrases if phrase not in known]:
                known |= heads.find_phrase_heads(sorted(new_phrases), model, language=language)
            for matcher in matchers[language]:
                matcher.heads = known

    def _check_alignment(self, file: PredictionFile, run: ScoringRun) -> None:
        """Raise an `InputError` if the file has bad lines, or is for other sentences."""
        diagnostics, name = run.diagnostics, file.reader.name
        advice = (
            f"The gold's segmentation is {self._store.segmentation}. Use gold with the "
            "--segmentation that the system was run on."
        )
        count = diagnostics.misplaced_text_count
        if count >= _MIN_MISPLACED_TEXT_COUNT and count > diagnostics.text_count / 2:
            raise InputError(
                f"Cannot score {name}: {count:,} of its {diagnostics.text_count:,} texts are not "
                f"in their line's sentence, but are elsewhere in the document. {advice}"
            )
        for source in filter(None, (file.inputs, file)):
            source.reader.raise_errors()
        by_text = [record.address for _, record in file.records if record.address.text is not None]
        found_count = len({(a.doc_id, a.sentence) for a in by_text if a.doc_id})
        missing_count = sum(address.doc_id is None for address in by_text)
        # A file for all splits also has many lines that are not found, but it covers this split.
        if missing_count > len(by_text) / 2 and found_count < run.sentence_count / 2:
            raise InputError(
                f"Cannot score {name}: the `sentence` of {missing_count:,} of its {len(by_text):,} "
                f"lines is not in the scored split. Check --split. {advice}"
            )

    def _list_notes(self, file: PredictionFile, plan: Plan, run: ScoringRun) -> list[str]:
        languages, answered_ids = self._planner.languages, plan.doc_ids & {*run.records.by_document}
        is_answered = dict.fromkeys(sorted({languages[doc_id] for doc_id in plan.doc_ids}), False)
        is_answered |= {languages[doc_id]: True for doc_id in answered_ids}
        requested = self._planner.get_requested_settings(file)
        return [
            *notes.iter_item_notes(run.diagnostics),
            *notes.iter_file_notes(file, run.records, plan, run.recorder.predicted_fields),
            *notes.iter_coverage_notes(run.diagnostics, plan.settings),
            *notes.iter_gold_notes(self._store, plan, requested, file, is_answered),
        ]

    def _build_signature(self, plan: Plan, run: ScoringRun) -> Signature:
        store, manifest = self._store, self._store.manifest
        models = (
            "{name}-{version}".format(**manifest.models[language]) + f"-m{heads.METHOD_VERSION}"
            for language in plan.head_models
        )
        parts = {
            **format_settings(plan.settings),
            "threshold": None if self._threshold is None else repr(self._threshold),
            "sentences": None if run.sample_ids is None else hash_ids(run.sample_ids),
            "skipped": hash_ids(run.skipped_ids) if run.skipped_ids else None,
            "triggers": "given" if run.has_given_triggers else None,
            "scheme": ",".join(store.list_schemes(plan.settings.split_scheme)),
            "documents": hash_ids(plan.doc_ids),
            "segmentation": store.segmentation,
            "compared-by": "tokens" if plan.by_tokens else "characters",
            "heads": ",".join(models) or "none",
            "input": manifest.input_sha256[:8],
            "gold": f"{manifest.tool_version}-f{manifest.format_version}",
            "acegold": __version__,
        }
        return Signature({name: value for name, value in parts.items() if value is not None})


def list_input_files(gold: GoldSource, *sources: Source | None) -> list[StrPath]:
    """The files that no output of a score may overwrite."""
    return [*open_store(gold).files, *list_source_files(*sources)]
