"""What `score` returns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from typing import Any

from acegold.core.records import Document
from acegold.scoring.align.addresses import NumberedRecord
from acegold.scoring.breakdown import Breakdown, ScoreTable
from acegold.scoring.counts import MAIN, DocumentCounts, Score
from acegold.scoring.present.details import (
    MISS,
    CompressedRows,
    Detail,
    DocumentOutcome,
    build_reply_row,
    iter_missed_rows,
    iter_predicted_rows,
    iter_unaligned_items,
)
from acegold.scoring.present.summary import (
    format_coverage,
    iter_score_sections,
    iter_verbose_sections,
)
from acegold.scoring.signature import Signature
from acegold.scoring.tasks import ENTITY, METRICS, RELATION, group_by_kind


@dataclass(slots=True)
class RowSources:
    """What the rows of `Result.details` are built from, when they are first read.

    `outcomes` is by document ID. `set_aside` has the records of documents that are not scored,
    with the ID and the reason.
    """

    outcomes: dict[str, DocumentOutcome | CompressedRows] = field(default_factory=dict)
    set_aside: list[tuple[str, str, Sequence[NumberedRecord]]] = field(default_factory=list)
    replies: list[tuple[str, NumberedRecord]] = field(default_factory=list)


@dataclass(frozen=True)
class Result(Breakdown):
    """The breakdown of all that was scored, and each language's. As a string, it is the summary.

    `replies` counts the replies by syntax and status. `primary_metrics` has, by kind of item, the
    metric that `causes` and a row's `outcome` refer to.
    """

    signature: Signature
    by_language: ScoreTable
    languages: dict[str, Breakdown] = field(repr=False)
    replies: dict[str, dict[str, int]]
    primary_metrics: dict[str, str]
    notes: tuple[str, ...]
    documents: Sequence[DocumentCounts] = field(repr=False)
    row_sources: RowSources = field(repr=False, compare=False)

    @classmethod
    def defer(cls, scores: dict[str, Score], complete: Callable[[], Result]) -> Result:
        """A result that calls `complete` when any field but `scores` is first read."""
        result = cls.__new__(cls)
        vars(result).update(scores=scores, _complete=complete)
        return result

    def __getattr__(self, name: str) -> Any:
        if name not in self.__dataclass_fields__ or "_complete" not in vars(self):
            raise AttributeError(f"Result has no attribute {name!r}")
        vars(self).update(vars(vars(self).pop("_complete")()))
        return vars(self)[name]

    def __getstate__(self) -> dict[str, Any]:
        """A copy has the finished rows, since their sources refer to the gold."""
        names = *self.__dataclass_fields__, "details", "misses"
        return {name: getattr(self, name) for name in names} | {"row_sources": RowSources()}

    @cached_property
    def details(self) -> tuple[Detail, ...]:
        """The predictions in the file's order, then the missed gold items, then the replies."""
        metrics = group_by_kind(METRICS[name] for name in self.scores)
        outcomes = [*self.row_sources.outcomes.values(), *self._iter_set_aside(metrics)]
        rows = [row for outcome in outcomes for row in iter_predicted_rows(outcome, metrics)]
        rows.sort(key=_get_file_order)
        rows += (row for row in self.misses if row.outcome == MISS)
        replies = sorted(self.row_sources.replies, key=lambda pair: pair[1].line)
        return (*rows, *(build_reply_row(doc_id, entry) for doc_id, entry in replies))

    @cached_property
    def misses(self) -> tuple[Detail, ...]:
        """Rows for the gold items that any metric misses."""
        outcomes = self.row_sources.outcomes.values()
        return tuple(row for outcome in outcomes for row in iter_missed_rows(outcome))

    def list_document_rows(self, doc_id: str) -> list[Detail]:
        """The predictions and the `misses` of one scored document. The rows are not cached."""
        if (outcome := self.row_sources.outcomes.get(doc_id)) is None:
            return []
        metrics = group_by_kind(METRICS[name] for name in self.scores)
        predictions = sorted(iter_predicted_rows(outcome, metrics), key=_get_file_order)
        return [*predictions, *iter_missed_rows(outcome)]

    @property
    def by_document(self) -> dict[str, dict[str, tuple[int, int, int]]]:
        """Matched, predicted and gold for each document and metric."""
        return {
            document.doc_id: {name: document.variants[MAIN][name][:3] for name in self.scores}
            for document in self.documents
        }

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints. It has no rows, and so no corpus text."""
        languages = {name: asdict(breakdown) for name, breakdown in self.languages.items()}
        return {
            "signature": str(self.signature),
            **_convert_breakdown(self),
            "by_language": {name: deepcopy(values["scores"]) for name, values in languages.items()},
            "languages": languages,
            "replies": self.replies,
            "primary_metrics": self.primary_metrics,
            "notes": self.notes,
        }

    def summary(self, *, verbose: bool = False) -> str:
        """What the command prints. `verbose` adds the tables by label and by cause."""
        sections = list(iter_score_sections(self))
        if verbose:
            sections += iter_verbose_sections(self, self.by_language, self.primary_metrics)
        sections.append(f"{format_coverage(self, self.replies)}\nSignature: {self.signature}")
        return "\n\n".join(sections)

    def __str__(self) -> str:
        return self.summary()

    def _iter_set_aside(self, kinds: Mapping[str, Any]) -> Iterator[DocumentOutcome]:
        for doc_id, reason, entries in self.row_sources.set_aside:
            items = (item for entry in entries for item in iter_unaligned_items(entry))
            pairs = [(item, reason) for item in items if item.kind in kinds]
            yield DocumentOutcome(build_text_only_document(doc_id), (), pairs)


def build_text_only_document(
    doc_id: str, language: str = "", genre: str | None = None, text: str = ""
) -> Document:
    annotations: dict[str, Any] = dict.fromkeys(
        ("mentions", "relation_mentions", "event_mentions"), ()
    )
    return Document(id=doc_id, language=language, genre=genre, text=text, **annotations)


def _get_file_order(row: Detail) -> tuple[bool, bool, int]:
    return row.kind == RELATION, row.kind == ENTITY, row.prediction or 0


def _convert_breakdown(result: Result) -> dict[str, Any]:
    return asdict(Breakdown(**{f.name: getattr(result, f.name) for f in fields(Breakdown)}))
