"""TextEE's files: OneIE's data format, or what a trainer's `predict` returns for its task."""

from collections.abc import Mapping
from typing import Any

import msgspec

from acegold.formats.predictions import oneie
from acegold.formats.predictions.context import ParseContext
from acegold.formats.predictions.validation import Index, SpanEntry, validate
from acegold.formats.records import (
    Extraction,
    PredictedArgument,
    PredictedEvent,
    PredictedSpan,
    PredictionRecord,
    Scope,
)


class _CandidateArgument(msgspec.Struct, array_like=True):
    """The EARL task lists every entity, with a null `role` if it is no argument."""

    start: Index
    end: Index
    role: str | None


class _TrainerEvent(msgspec.Struct):
    trigger: SpanEntry
    arguments: list[_CandidateArgument] | None = None


def is_match(line: Mapping[str, Any]) -> bool:
    """A line of our own format may keep TextEE's ID beside its other keys."""
    return "wnd_id" in line and line.keys().isdisjoint(("event_type", "sentence_id", "reply"))


def parse_line(line: Mapping[str, Any], context: ParseContext) -> list[PredictionRecord]:
    address, scope = oneie.parse_address(line), Scope.SENTENCE
    keys = ("event_mentions", "events", "triggers", "trigger")
    match next((key for key in keys if line.get(key) is not None), None):
        case "events":
            events = validate(line["events"], list[_TrainerEvent], "events")
        case "triggers":
            triggers = validate(line["triggers"], list[SpanEntry], "triggers")
            events = list(map(_TrainerEvent, triggers))
        case "trigger":
            scope, events = Scope.ITEM, [validate(line, _TrainerEvent)]
        case _:
            return [PredictionRecord(address, oneie.parse_data(line), scope)]
    return [PredictionRecord(address, Extraction(tuple(map(_build_event, events))), scope)]


def _build_event(event: _TrainerEvent) -> PredictedEvent:
    arguments = tuple(
        PredictedArgument(entry.role, PredictedSpan(tokens=(entry.start, entry.end)))
        for entry in event.arguments or ()
        if entry.role is not None
    )
    return PredictedEvent(event.trigger.label, oneie.build_span(event.trigger), arguments)
