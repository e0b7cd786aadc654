"""What the align stage takes and gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from acegold.scoring.items import AlignedSpan, PredictedItem
from acegold.scoring.labels import Labels


@dataclass(frozen=True, slots=True)
class AlignmentOptions:
    labels: Labels
    tasks: Sequence[str]
    # Whether an argument that is not in its sentence is sought in the whole document.
    searches_document: bool
    has_relation_subtypes: bool


class GivenTrigger(NamedTuple):
    """All that a system is told about a gold event."""

    event_type: str
    sentence: int
    span: AlignedSpan


class Placement(Struct, gc=False):
    """An event's trigger and arguments, or an entity or relation, at one occurrence each."""

    item: PredictedItem
    arguments: Sequence[PredictedItem] = ()


class Occurrence(Struct, gc=False):
    """One occurrence of a trigger, entity or relation, with all those of each argument."""

    item: PredictedItem
    arguments: Sequence[Sequence[PredictedItem]] = ()


class AlignedPrediction(Struct, gc=False):
    """An event, entity or relation. `occurrences` is empty unless some text is ambiguous."""

    nearest: Placement
    occurrences: Sequence[Occurrence] = ()
    event_mention_id: str | None = None

    def count_ambiguous_texts(self) -> int:
        by_argument = zip(*(occurrence.arguments for occurrence in self.occurrences), strict=False)
        counts = [len(self.occurrences), *(max(map(len, items)) for items in by_argument)]
        return sum(count > 1 for count in counts)


@dataclass(slots=True)
class Answered:
    """The sentences and the given triggers that some record answers."""

    sentences: set[int] = field(default_factory=set)
    triggers: set[str] = field(default_factory=set)


@dataclass(slots=True)
class AlignedDocument:
    """`text_count` counts the texts sought in a named sentence, and `misplaced_text_count` those
    that are not in it but are elsewhere in the document."""

    predictions: list[AlignedPrediction] = field(default_factory=list)
    answered: Answered = field(default_factory=Answered)
    skipped_sentences: set[int] = field(default_factory=set)
    other_token_count: int = 0
    text_count: int = 0
    misplaced_text_count: int = 0
