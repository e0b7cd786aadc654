"""What DEGREE's `--write_file` saves: an item for each sentence that it loaded, with no IDs."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from acegold.formats.predictions.context import InputSentence, ParseContext
from acegold.formats.predictions.oneie import build_span
from acegold.formats.predictions.validation import SpanEntry, validate
from acegold.formats.records import (
    Extraction,
    PredictedArgument,
    PredictedEvent,
    PredictionRecord,
    Scope,
)

_MAX_PIECE_COUNT = 250


class _SavedSentence(msgspec.Struct):
    triggers: list[SpanEntry] = msgspec.field(name="pred triggers")
    roles: list[tuple[SpanEntry, SpanEntry]] = msgspec.field(name="pred roles")


def is_match(line: Mapping[str, Any]) -> bool:
    return "pred triggers" in line


def is_input_skipped(sentence: InputSentence) -> bool:
    """Whether DEGREE's loader drops `sentence`, so that the file has no item for it."""
    return len(validate(sentence.line.get("pieces", ()), list[Any], "pieces")) > _MAX_PIECE_COUNT


def parse_line(line: Mapping[str, Any], context: ParseContext) -> Iterator[PredictionRecord]:
    address = context.take_input("DEGREE's predictions").address
    item = validate(line, _SavedSentence)
    arguments: dict[tuple[Any, ...], list[PredictedArgument]] = {
        msgspec.structs.astuple(trigger): [] for trigger in item.triggers
    }
    # An argument whose trigger was not found refers to a dummy trigger, which is not scored.
    orphans = []
    for trigger, entry in item.roles:
        argument = PredictedArgument(entry.label, build_span(entry))
        if (key := msgspec.structs.astuple(trigger)) in arguments:
            arguments[key].append(argument)
        else:
            orphans.append(PredictedEvent(trigger.label, None, (argument,)))
    events = tuple(
        PredictedEvent(key[2], build_span(SpanEntry(*key)), tuple(values))
        for key, values in arguments.items()
    )
    yield PredictionRecord(address, Extraction(events), Scope.SENTENCE)
    if orphans:
        yield PredictionRecord(address, Extraction(tuple(orphans)), Scope.ITEM, has_triggers=False)
