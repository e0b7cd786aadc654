"""The count stage. Counts add up, and every score, table and test is a function of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from acegold.scoring.match.matching import MatchResult
from acegold.scoring.tasks import Metric

# The variants of a document's counts, besides the rungs of the ladder.
MAIN, BEST_CASE, WORST_CASE = "scores", "best case", "worst case"
# The fields of an item by which tables are broken down.
LABEL_FIELDS = ("event_type", "label", "modality", "mention_type", "nesting")
_get_labels = attrgetter(*LABEL_FIELDS)

type LabelValues = tuple[str | None, ...]


class Counts(NamedTuple):
    """`recalled` is the numerator of recall. It differs from `matched` only in EEQA's scorer."""

    matched: int = 0
    predicted: int = 0
    gold: int = 0
    recalled: int = 0


@dataclass(frozen=True, slots=True)
class Score:
    """Micro-averaged, in percent. A ratio with a zero denominator is 0.

    In a table by a property that the system does not predict, only recall is defined.
    """

    precision: float | None
    recall: float
    f1: float | None
    matched: int
    predicted: int | None
    gold: int


@dataclass(frozen=True, slots=True)
class Fraction:
    answered: int
    total: int


@dataclass(frozen=True, slots=True)
class DocumentCounts:
    """`variants` has the counts by variant and metric name, and `coverage` what was answered."""

    doc_id: str
    language: str
    genre: str | None
    variants: dict[str, dict[str, Counts]]
    coverage: dict[str, Fraction]
    ambiguous_text_count: int


# Documents have few distinct counts, so a large corpus shares them.
_create_counts = lru_cache(maxsize=2**14)(Counts)


def count_result(result: MatchResult) -> Counts:
    predicted = len(result.predicted) - len(result.ignored)
    return _create_counts(len(result.hits), predicted, len(result.gold), len(result.recalled))


def sum_counts(counts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(*counts, strict=True)))


def compute_score(counts: Counts) -> Score:
    matched, predicted, gold, recalled = counts
    precision = 100 * matched / predicted if predicted else 0.0
    recall = 100 * recalled / gold if gold else 0.0
    f1 = 200 * matched * recalled / (matched * gold + recalled * predicted) if matched else 0.0
    return Score(precision, recall, f1, matched, predicted, gold)


@dataclass(slots=True)
class LabelCounts:
    """One metric's items by their `LABEL_FIELDS`. A hit has the prediction's and the gold's."""

    hits: Counter[tuple[LabelValues, LabelValues]] = field(default_factory=Counter)
    false_positives: Counter[LabelValues] = field(default_factory=Counter)
    gold: Counter[LabelValues] = field(default_factory=Counter)
    recalled: Counter[LabelValues] = field(default_factory=Counter)


class CountAccumulator:
    """The sums for one language, or for all. `causes` is by kind, outcome and cause."""

    def __init__(self) -> None:
        self.documents: list[DocumentCounts] = []
        self.labels: dict[Metric, LabelCounts] = defaultdict(LabelCounts)
        self.causes: Counter[tuple[str, str, str]] = Counter()

    def add_results(self, results: Mapping[Metric, MatchResult]) -> None:
        for metric, (predicted, gold, hits, ignored, recalled) in results.items():
            counts = self.labels[metric]
            pairs = zip(map(_get_labels, hits), map(_get_labels, hits.values()), strict=True)
            counts.hits.update(pairs)
            errors = [item for item in predicted if item not in hits and item not in ignored]
            counts.false_positives.update(map(_get_labels, errors))
            counts.gold.update(map(_get_labels, gold))
            counts.recalled.update(map(_get_labels, recalled))

    def add_accumulator(self, other: CountAccumulator) -> None:
        self.documents += other.documents
        self.causes += other.causes
        for metric, counts in other.labels.items():
            for name in LabelCounts.__slots__:
                own: Counter[Any] = getattr(self.labels[metric], name)
                own.update(getattr(counts, name))
