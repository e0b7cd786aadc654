"""EEQA's `trigger_predictions.json` and `arg_predictions.json`: a sentence to a line, no IDs."""

from collections.abc import Mapping
from typing import Any

import msgspec

from acegold.errors import UsageError
from acegold.formats.predictions import dygiepp
from acegold.formats.predictions.context import ParseContext
from acegold.formats.predictions.validation import BadLine, Index, validate
from acegold.formats.records import (
    Address,
    Extraction,
    PredictedArgument,
    PredictedEvent,
    PredictionRecord,
    Scope,
)


class _SentenceLine(msgspec.Struct):
    sentence: tuple[str, ...]
    s_start: Index


class _ArgumentEntry(msgspec.Struct, array_like=True):
    """`label` is the event type, an underscore and the role."""

    label: str
    span: tuple[Index, Index]
    no_answer_score: float | None = None


def is_sentence_line(line: Mapping[str, Any]) -> bool:
    return "s_start" in line and "sentence" in line


def parse_address(line: Mapping[str, Any], context: ParseContext) -> Address:
    fields = validate(line, _SentenceLine)
    follows_previous = fields.s_start == context.next_token_index
    context.next_token_index = fields.s_start + len(fields.sentence)
    text = " ".join(fields.sentence)
    return Address(tokens=fields.sentence, text=text, follows_previous=follows_previous)


def parse_trigger_line(line: Mapping[str, Any], context: ParseContext) -> list[PredictionRecord]:
    """Its `ner` and `relation` are copies of the gold, so they are no predictions."""
    address = parse_address(line, context)
    entries = validate(line.get("event"), list[list[Any]], "event")
    events = tuple(dygiepp.parse_event(entry, int(line["s_start"])) for entry in entries)
    return [PredictionRecord(address, Extraction(events), Scope.ITEM)]


def parse_argument_line(line: list[Any], context: ParseContext) -> list[PredictionRecord]:
    """Each argument becomes an event of its own, since the file does not group them."""
    address = context.take_input("EEQA's arguments").address
    events = []
    for entry in validate(line, list[_ArgumentEntry]):
        event_type, separator, role = entry.label.partition("_")
        if not separator:
            raise BadLine("a label is not an event type, an underscore and a role")
        if entry.no_answer_score is not None:
            if context.threshold is None:
                raise UsageError(
                    "EEQA's run_args_qa_thresh.py saves its candidates unfiltered. Give the "
                    "best_na_thresh of its results on the dev split as --threshold."
                )
            if not entry.no_answer_score < context.threshold:
                continue
        argument = PredictedArgument(role, dygiepp.build_span(*entry.span, 0))
        events.append(PredictedEvent(event_type, None, (argument,)))
    return [PredictionRecord(address, Extraction(tuple(events)), Scope.ITEM, has_triggers=False)]
