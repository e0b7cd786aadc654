"""The text that `score` prints."""

from collections.abc import Iterator, Mapping

from acegold.formats.records import ReplyStatus
from acegold.scoring.breakdown import Breakdown, ScoreTable
from acegold.scoring.counts import BEST_CASE, WORST_CASE
from acegold.scoring.match.causes import CAUSES
from acegold.scoring.present.details import FALSE_POSITIVE, MISS
from acegold.scoring.tasks import METRICS
from acegold.util.text_table import Cell, format_table

# The title of each table by label, and the fewest rows for which it is shown.
_LABEL_TABLES = {
    "by_language": ("language", 2),
    "by_genre": ("genre", 2),
    "by_modality": ("modality", 2),
    "by_event_type": ("event type", 1),
    "by_role": ("role", 1),
    "by_entity_type": ("entity type", 1),
    "by_mention_type": ("mention type", 1),
    "by_nesting": ("nesting", 1),
    "by_relation_type": ("relation type", 1),
}
_LABEL_TABLE_METRICS = ("TC", "AC", "Ent", "Rel", "Rel+")


def iter_score_sections(breakdown: Breakdown) -> Iterator[str]:
    """The scores, their range over the occurrences of repeated texts, and the ladder."""
    rows: list[list[Cell]] = [["", "P", "R", "F1", "matched", "predicted", "gold"]]
    with_modality = {"TC with modality": breakdown.modality} if breakdown.modality else {}
    for name, score in {**breakdown.scores, **with_modality}.items():
        counts = score.matched, score.predicted, score.gold
        rows.append([name, score.precision, score.recall, score.f1, *counts])
    yield format_table(rows)
    if breakdown.best_case and breakdown.worst_case:
        cases = {BEST_CASE: breakdown.best_case, WORST_CASE: breakdown.worst_case}
        yield _format_f1_table(f"F1 with {breakdown.ambiguous:,} ambiguous texts", cases)
    if breakdown.ladder:
        yield _format_f1_table("F1 on the ladder", breakdown.ladder)


def iter_verbose_sections(
    breakdown: Breakdown, by_language: ScoreTable, primary_metrics: Mapping[str, str]
) -> Iterator[str]:
    columns = {
        f"{metric} {title}": breakdown.causes[kind].get(outcome, {})
        for kind, metric in primary_metrics.items()
        for outcome, title in ((FALSE_POSITIVE, "wrong"), (MISS, "missed"))
    }
    if causes := [cause for cause in CAUSES if any(cause in c for c in columns.values())]:
        rows: list[list[Cell]] = [["cause", *columns]]
        rows += ([cause, *(c.get(cause, 0) for c in columns.values())] for cause in causes)
        yield format_table(rows)
    for name, (title, min_row_count) in _LABEL_TABLES.items():
        table = by_language if name == "by_language" else getattr(breakdown, name)
        if len(table) >= min_row_count:
            yield _format_label_table(title, table)


def format_coverage(breakdown: Breakdown, replies: Mapping[str, Mapping[str, int]]) -> str:
    parts = (f"{f.answered:,} of {f.total:,} {unit}" for unit, f in breakdown.coverage.items())
    lines = [f"Answered: {', '.join(parts)}."]
    for syntax, counts in replies.items():
        parts = (f"{counts[s]:,} {s}" for s in ReplyStatus if counts[s])
        lines.append(f"Replies ({syntax}): {', '.join(parts)}.")
    return "\n".join(lines)


def _format_f1_table(title: str, table: ScoreTable) -> str:
    metrics = [metric for metric in METRICS if any(metric in scores for scores in table.values())]
    rows: list[list[Cell]] = [[title, *metrics]]
    for name, scores in table.items():
        rows.append([name, *(scores[m].f1 if m in scores else None for m in metrics)])
    return format_table(rows)


def _format_label_table(title: str, table: ScoreTable) -> str:
    metrics = [metric for metric in _LABEL_TABLE_METRICS if metric in next(iter(table.values()))]
    rows: list[list[Cell]] = [
        [title, *(f"{metric} {part}" for metric in metrics for part in ("P", "R", "F1", "gold"))]
    ]
    for label, scores in table.items():
        cells = ((s.precision, s.recall, s.f1, s.gold) for s in map(scores.__getitem__, metrics))
        rows.append([label, *(cell for group in cells for cell in group)])
    return format_table(rows)
