"""Our own format: a line has one event, lists of events, entities and relations, or a raw reply."""

import math
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from acegold.core.records import Offsets, parse_sentence_id
from acegold.formats.predictions.context import ParseContext
from acegold.formats.predictions.validation import BadLine, Index, validate
from acegold.formats.records import (
    Address,
    Extraction,
    PredictedArgument,
    PredictedEntity,
    PredictedEvent,
    PredictedRelation,
    PredictedSpan,
    PredictionRecord,
    Scope,
)
lazy from acegold.formats.replies import parse_reply

_SPAN_REQUIREMENT = "needs text, start_char and end_char, or start_token and end_token"
_EVENT_KEYS = ("event_type", "type", "trigger", "arguments", "args")
_IGNORED_BESIDE_EVENT = ("event_mention_id", "reply", "events")
_LIST_KEYS = ("events", "entities", "relations")


class _SpanFields(Struct, gc=False):
    """A span, with the labels that it can have as an argument or an entity.

    A span whose keys are null is no prediction, but one whose keys are `UNSET` is an error.
    """

    text: str | UnsetType | None = UNSET
    start_char: Index | UnsetType | None = UNSET
    end_char: Index | None = None
    start_token: Index | UnsetType | None = UNSET
    end_token: Index | None = None
    role: str | None = None
    type: str | None = None
    entity_type: str | None = None
    mention_type: str | None = None
    not_found: Index | None = None
    repeat: bool = False


type _SpanValue = str | _SpanFields | None


class _EventFields(Struct, gc=False):
    event_type: str | None = None
    type: str | None = None
    trigger: _SpanValue = None
    arguments: list[_SpanValue] | dict[str, Any] | None = None
    args: list[_SpanValue] | dict[str, Any] | None = None
    modality: str | None = None


class _RelationFields(Struct, gc=False):
    arg1: str | _SpanFields
    arg2: str | _SpanFields
    type: str | None = None
    relation_type: str | None = None


class _ListFields(Struct, gc=False):
    events: list[_EventFields] | None = None
    entities: list[_SpanFields] | None = None
    relations: list[_RelationFields] | None = None


class _AddressFields(Struct, gc=False):
    doc_id: str | None = None
    sentence_id: str | None = None


def parse_line(line: Mapping[str, Any], context: ParseContext) -> list[PredictionRecord]:
    if float in map(type, line.values()):  # pandas stores a missing value as NaN.
        line = {k: None if type(v) is float and math.isnan(v) else v for k, v in line.items()}
    if not line.keys().isdisjoint(_IGNORED_BESIDE_EVENT) and _is_complete_event(line):
        line = {key: value for key, value in line.items() if key not in _IGNORED_BESIDE_EVENT}
    if context.tasks and "relations" not in context.tasks:
        unused_keys = line.keys() & {"entities", "relations"} - {*context.tasks}
        line = {**line, **dict.fromkeys(unused_keys)}
    address = parse_address(line)
    if address is None:
        if context.inputs is None:
            raise BadLine("it has neither doc_id nor sentence_id, and there is no --inputs")
        address = context.take_input("The lines").address
    if "reply" in line and line.get("events") is None:
        return [build_reply_record(address, line["reply"], line)]
    is_given = address.event_mention_id is not None
    lists = validate(line, _ListFields)
    scope, events = Scope.ANSWER, None
    if lists.events is not None:
        events = tuple([_parse_event(event, is_given) for event in lists.events])
    elif line.get("arguments") is None and "argument" in line:
        raise BadLine("it has argument, and the key is arguments")
    elif any(line.get(key) is not None for key in _EVENT_KEYS):
        scope = Scope.ANSWER if is_given else Scope.ITEM
        events = (_parse_event(validate(line, _EventFields), is_given),)
    elif not is_given and line.keys().isdisjoint(("trigger", *_LIST_KEYS)):
        raise BadLine("it has no trigger, events, entities, relations or reply")
    extraction = Extraction(
        _merge_events(events) if is_given else events,
        None if lists.entities is None else tuple(_parse_entities(lists.entities)),
        None if lists.relations is None else tuple(map(_parse_relation, lists.relations)),
    )
    return [PredictionRecord(address, extraction, scope)]


def parse_address(line: Mapping[str, Any]) -> Address | None:
    """The address in the ID keys of `line`, or else in its `sentence`, if it has either."""
    fields = validate(line, _AddressFields)
    doc_id, sentence = fields.doc_id, None
    if fields.sentence_id is not None:
        if (parsed := parse_sentence_id(fields.sentence_id)) is None:
            raise BadLine("sentence_id is not a document's ID, a hyphen and a number")
        if doc_id not in (None, parsed[0]):
            raise BadLine(f"sentence_id is of {parsed[0]}, but doc_id is {doc_id}")
        doc_id, sentence = sys.intern(parsed[0]), parsed[1]  # A large file repeats each ID.
    if (given := line.get("event_mention_id")) is not None:
        return Address(doc_id, sentence, event_mention_id=validate(given, str, "event_mention_id"))
    if doc_id is not None:
        return Address(doc_id, sentence)
    text = line.get("sentence")
    return None if text is None else Address(text=validate(text, str, "sentence"))


def build_reply_record(
    address: Address, reply: Any, line: Any, *, is_trigger_given: bool = False
) -> PredictionRecord:
    """The record of a model's raw or decoded `reply`, which is part of `line`."""
    is_given = is_trigger_given or address.event_mention_id is not None
    text = reply if isinstance(reply, str | list | dict) else "" if reply is None else str(reply)
    parsed = parse_reply(text, is_trigger_given=is_given)
    extraction = parsed.extraction
    if is_given:
        extraction = Extraction(_merge_events(extraction.events))
    return PredictionRecord(address, extraction, reply=parsed, reply_hash=hash(repr(line)))


def _is_complete_event(line: Mapping[str, Any]) -> bool:
    """Whether `line` predicts its own trigger, so that `event_mention_id` is just another key."""
    if line.get("trigger") is None:
        return False
    if line.get("event_mention_id") is None:
        return True
    has_address = any(line.get(key) is not None for key in ("doc_id", "sentence_id"))
    has_type = any(line.get(key) is not None for key in ("event_type", "type"))
    has_only_reply = "reply" in line and line.keys().isdisjoint(("arguments", "args"))
    return has_address and has_type and not has_only_reply


def _merge_events(events: tuple[PredictedEvent, ...] | None) -> tuple[PredictedEvent]:
    """With `event_mention_id`, merge all parsed arguments into exactly one event."""
    first = events[0] if events else PredictedEvent(None, None)
    arguments = tuple(argument for event in events or () for argument in event.arguments)
    return (PredictedEvent(first.event_type, None, arguments, first.modality),)


def _parse_event(fields: _EventFields, is_given: bool) -> PredictedEvent:
    event_type = fields.type if fields.event_type is None else fields.event_type
    written = fields.args if fields.arguments is None else fields.arguments
    arguments = tuple(_parse_arguments(written)) if written else ()
    trigger = None if is_given else _parse_span(fields.trigger, "trigger")
    if not is_given and trigger is None and not arguments:
        raise BadLine(f"trigger {_SPAN_REQUIREMENT}")
    if not is_given and event_type is None:
        raise BadLine("event_type is missing")
    return PredictedEvent(event_type, trigger, arguments, fields.modality)


def _parse_arguments(written: list[_SpanValue] | dict[str, Any]) -> Iterator[PredictedArgument]:
    if isinstance(written, dict) and "role" in written:
        written = [validate(written, _SpanFields, "arguments")]
    if isinstance(written, list):
        pairs = [(getattr(value, "role", None), value) for value in written]
    else:
        pairs = [
            (role, value)
            for role, values in written.items()
            for value in validate(
                values if isinstance(values, list) else [values], list[_SpanValue], "arguments"
            )
        ]
    for index, (role, value) in enumerate(pairs):
        if value is not None and role is None:
            raise BadLine(f"arguments[{index}].role is missing")
        if role is not None and (span := _parse_span(value, f"arguments[{index}]")):
            yield PredictedArgument(role, span)


def _parse_entities(entities: list[_SpanFields]) -> Iterator[PredictedEntity]:
    for index, fields in enumerate(entities):
        entity = _parse_entity(fields, f"entities[{index}]")
        if entity.entity_type is None:
            raise BadLine(f"entities[{index}].type is missing")
        yield entity


def _parse_entity(value: str | _SpanFields, name: str) -> PredictedEntity:
    if (span := _parse_span(value, name)) is None:
        raise BadLine(f"{name} {_SPAN_REQUIREMENT}")
    if isinstance(value, str):
        return PredictedEntity(None, span)
    entity_type = value.entity_type if value.type is None else value.type
    return PredictedEntity(entity_type, span, value.mention_type)


def _parse_relation(fields: _RelationFields) -> PredictedRelation:
    relation_type = fields.relation_type if fields.type is None else fields.type
    if relation_type is None:
        raise BadLine("a relation's type is missing")
    arguments = _parse_entity(fields.arg1, "arg1"), _parse_entity(fields.arg2, "arg2")
    return PredictedRelation(relation_type, *arguments)


def _parse_span(value: _SpanValue, name: str) -> PredictedSpan | None:
    """None if `value`, or every key that could locate it, is null."""
    if not isinstance(value, _SpanFields):
        return None if value is None else PredictedSpan(value)
    if value.not_found is not None:
        return PredictedSpan(f"not found {value.not_found}", is_missing=True)
    start, end = value.start_char, value.end_char
    if type(start) is int and end and start < end:  # The usual case needs no further checks.
        return PredictedSpan(value.text or None, (start, end), is_repeat=value.repeat)
    has_no_start = value.text is value.start_char is value.start_token is UNSET
    if has_no_start and value.end_char is value.end_token is None:
        raise BadLine(f"{name} {_SPAN_REQUIREMENT}")
    text = None if value.text is UNSET else value.text
    chars = _parse_offsets(value.start_char, value.end_char, name, "char")
    tokens = None if chars else _parse_offsets(value.start_token, value.end_token, name, "token")
    if text is None and not (chars or tokens):
        return None
    return PredictedSpan(text, chars, tokens, is_repeat=value.repeat)


def _parse_offsets(
    start: int | UnsetType | None, end: int | None, name: str, unit: str
) -> Offsets | None:
    if not isinstance(start, int) or end is None:
        if isinstance(start, int) or end is not None:
            raise BadLine(f"{name} needs both start_{unit} and end_{unit}")
        return None
    if start >= end:
        raise BadLine(f"{name} is {start}-{end}; end_{unit} is exclusive and must be greater")
    return start, end
