"""From summed counts to scores: overall, for each variant, and in tables by label."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from acegold.scoring import tasks
from acegold.scoring.counts import (
    BEST_CASE,
    LABEL_FIELDS,
    MAIN,
    WORST_CASE,
    CountAccumulator,
    Counts,
    DocumentCounts,
    Fraction,
    LabelCounts,
    Score,
    compute_score,
    sum_counts,
)
from acegold.scoring.labels import UNKNOWN_LABEL, Labels
from acegold.scoring.plan import Plan
from acegold.scoring.tasks import Metric

# Scores by row and by metric name.
type ScoreTable = dict[str, dict[str, Score]]
# Maps a predicted label to its row.
type _RowGetter = Callable[[str | None], str | None]


@dataclass(frozen=True)
class Breakdown:
    """Scores by metric, overall and for each label. `docs/scoring-reference.md` has the fields."""

    scores: dict[str, Score]
    by_event_type: ScoreTable
    by_role: ScoreTable
    by_modality: ScoreTable
    by_entity_type: ScoreTable
    by_mention_type: ScoreTable
    by_nesting: ScoreTable
    by_relation_type: ScoreTable
    by_genre: ScoreTable
    ladder: ScoreTable
    causes: dict[str, dict[str, dict[str, int]]]
    modality: Score | None
    ambiguous: int
    best_case: dict[str, Score] | None
    worst_case: dict[str, Score] | None
    coverage: dict[str, Fraction]


class _Dimension(NamedTuple):
    """The rows of a table: the values of an item's `field`, which `Labels.<label_set>` knows."""

    field: str
    label_set: str | None
    metrics: Sequence[Metric]


_DIMENSIONS = {
    # TI ignores types, and AI ignores roles.
    "by_event_type": _Dimension("event_type", "event_types", tasks.EVENTS.metrics[1:]),
    "by_role": _Dimension("label", "roles", (tasks.AC, tasks.AC_PLUS)),
    "by_modality": _Dimension("modality", "modalities", tasks.EVENTS.metrics),
    "by_entity_type": _Dimension("label", "entity_types", tasks.ENTITIES.metrics),
    "by_mention_type": _Dimension("mention_type", "mention_types", tasks.ENTITIES.metrics),
    "by_nesting": _Dimension("nesting", None, tasks.ENTITIES.metrics),
    "by_relation_type": _Dimension("label", "relation_types", tasks.RELATIONS.metrics),
}
# A hit has the gold's value in these fields, so it counts in the gold's row.
_COMPARED_FIELDS = ("event_type", "label")


def build_breakdown(
    accumulator: CountAccumulator,
    plan: Plan,
    predicted_fields: set[str],
    pooling_labels: Labels | None,
) -> Breakdown:
    """`predicted_fields` has the optional fields that the file predicts.

    With `pooling_labels`, the labels that it does not know share one row.
    """
    documents = accumulator.documents
    ambiguous = sum(document.ambiguous_text_count for document in documents)
    tables = {}
    for name, dimension in _DIMENSIONS.items():
        counts = {m: accumulator.labels[m] for m in dimension.metrics if m in plan.metrics}
        get_row = _build_row_getter(dimension, pooling_labels)
        is_predicted = dimension.field in (*_COMPARED_FIELDS, *predicted_fields)
        tables[name] = _build_table(counts, dimension.field, get_row, is_predicted)
    by_genre = defaultdict(list)
    for document in documents:
        if document.genre and any(map(any, document.variants[MAIN].values())):
            by_genre[document.genre].append(document)
    causes: dict[str, dict[str, dict[str, int]]] = {metric.kind: {} for metric in plan.metrics}
    for (kind, outcome, cause), count in accumulator.causes.most_common():
        causes[kind].setdefault(outcome, {})[cause] = count
    has_modality = any(tasks.MODALITY.name in document.variants[MAIN] for document in documents)
    modality = score_variant(documents, MAIN, [tasks.MODALITY] if has_modality else [])
    return Breakdown(
        scores=score_variant(documents, MAIN, plan.metrics),
        **tables,
        by_genre={g: score_variant(by_genre[g], MAIN, plan.metrics) for g in sorted(by_genre)},
        ladder={
            rung: score_variant(documents, rung, metrics)
            for rung in plan.rungs
            if (metrics := plan.list_rung_metrics(rung))
        },
        causes=causes,
        modality=modality.get(tasks.MODALITY.name),
        ambiguous=ambiguous,
        best_case=score_variant(documents, BEST_CASE, plan.metrics) if ambiguous else None,
        worst_case=score_variant(documents, WORST_CASE, plan.metrics) if ambiguous else None,
        coverage=_sum_coverage(documents),
    )


def score_variant(
    documents: Sequence[DocumentCounts], variant: str, metrics: Iterable[Metric]
) -> dict[str, Score]:
    return {
        metric.name: compute_score(sum_counts(d.variants[variant][metric.name] for d in documents))
        for metric in metrics
    }


def _sum_coverage(documents: Sequence[DocumentCounts]) -> dict[str, Fraction]:
    units = documents[0].coverage if documents else ("documents", "sentences")
    return {
        unit: Fraction(
            sum(document.coverage[unit].answered for document in documents),
            sum(document.coverage[unit].total for document in documents),
        )
        for unit in units
    }


def _build_row_getter(dimension: _Dimension, labels: Labels | None) -> _RowGetter:
    if labels is None or dimension.label_set is None:
        return lambda label: label
    find_label = getattr(labels, dimension.label_set).find_label
    return cache(lambda label: label if label is None or find_label(label) else UNKNOWN_LABEL)


def _build_table(
    counts: Mapping[Metric, LabelCounts],
    field: str,
    get_row: _RowGetter,
    is_predicted: bool,
) -> ScoreTable:
    """Precision needs each prediction to be in one row, so it needs `field` to be predicted."""
    index, is_compared = LABEL_FIELDS.index(field), field in _COMPARED_FIELDS
    # By row and metric: the four fields of `Counts`.
    sums: dict[str | None, dict[Metric, list[int]]] = defaultdict(
        lambda: {metric: [0, 0, 0, 0] for metric in counts}
    )
    for metric, labels in counts.items():
        for (predicted, gold), count in labels.hits.items():
            # A hit on `Time-Within` counts there, even if it was predicted as `Time`.
            value = predicted[index] if is_predicted and not is_compared else gold[index]
            if value == gold[index]:
                sums[value][metric][0] += count
            sums[value if value == gold[index] else get_row(value)][metric][1] += count
        for predicted, count in labels.false_positives.items() if is_predicted else ():
            sums[get_row(predicted[index])][metric][1] += count
        for column, items in ((2, labels.gold), (3, labels.recalled)):
            for gold, count in items.items():
                sums[gold[index]][metric][column] += count
    table: ScoreTable = {}
    for row in sorted(value for value in sums if value is not None):
        table[row] = {}
        for metric, (matched, predicted_count, gold_count, recalled) in sums[row].items():
            recalled = matched if is_predicted and not is_compared else recalled
            score = compute_score(Counts(matched, predicted_count, gold_count, recalled))
            only_recall = Score(None, score.recall, None, matched, None, gold_count)
            table[row][metric.name] = score if is_predicted else only_recall
    return table
