"""OneIE's predicted graphs and its data format, which TextEE, DEGREE and others also use.

A line is a sentence. Token indices count within it, and ends are exclusive.
"""

from collections.abc import Mapping
from typing import Any

import msgspec

from acegold.core.catalog import load_catalog
from acegold.core.records import parse_sentence_id
from acegold.formats.predictions.context import ParseContext
from acegold.formats.predictions.validation import BadLine, Index, SpanEntry, validate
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

_DATA_KEYS = ("event_mentions", "entity_mentions", "relation_mentions")


class _SentenceFields(msgspec.Struct):
    doc_id: str | None = None
    sent_id: str | None = None
    wnd_id: str | None = None
    tokens: tuple[str, ...] | None = None


class _GraphEntity(SpanEntry):
    mention_type: str | float | None = None


class _Graph(msgspec.Struct):
    """In `roles` and `relations`, `start` and `end` are indices of triggers and entities."""

    entities: list[_GraphEntity]
    triggers: list[SpanEntry]
    roles: list[SpanEntry]
    relations: list[SpanEntry] | None = None


class _DataSpan(msgspec.Struct):
    """A trigger, an entity mention, or an argument, which may refer to one by `entity_id`."""

    start: Index | None = None
    end: Index | None = None
    id: str | None = None
    entity_id: str | None = None
    entity_type: str | None = None
    mention_type: str | None = None


class _DataArgument(_DataSpan, kw_only=True):
    role: str | None


class _DataEvent(msgspec.Struct):
    event_type: str
    trigger: _DataSpan
    arguments: list[_DataArgument] | None = None


class _DataRelation(msgspec.Struct):
    relation_type: str
    arguments: tuple[_DataArgument, _DataArgument]
    relation_subtype: str | None = None


class _DataLine(msgspec.Struct):
    event_mentions: list[_DataEvent] | None = None
    entity_mentions: list[_DataSpan] | None = None
    relation_mentions: list[_DataRelation] | None = None


def is_match(line: Mapping[str, Any]) -> bool:
    return "sent_id" in line and any(key in line for key in ("graph", "pred", *_DATA_KEYS))


def parse_line(line: Mapping[str, Any], context: ParseContext) -> list[PredictionRecord]:
    key = "graph" if "graph" in line else "pred"
    graph = line.get(key)
    extraction = parse_data(line) if graph is None else _parse_graph(validate(graph, _Graph, key))
    return [PredictionRecord(parse_address(line), extraction, Scope.SENTENCE)]


def parse_address(line: Mapping[str, Any]) -> Address:
    """The sentence ID decides the document, since `predict.py` can write a wrong `doc_id`."""
    fields = validate(line, _SentenceFields)
    sentence_id = fields.sent_id or fields.wnd_id
    if sentence_id is None:
        raise BadLine("sent_id is missing")
    doc_id, sentence = parse_sentence_id(sentence_id, "-_") or (None, None)
    # An ID such as "test-7" numbers the lines of a file, and names no document.
    catalog = load_catalog()
    if doc_id is None or (doc_id not in catalog and fields.doc_id in catalog):
        doc_id = fields.doc_id or sentence_id
    return Address(doc_id, sentence, fields.tokens)


def build_span(entry: SpanEntry) -> PredictedSpan:
    return PredictedSpan(tokens=(entry.start, entry.end))


def parse_data(line: Mapping[str, Any]) -> Extraction:
    fields = validate(line, _DataLine)
    events, mentions, relations = msgspec.structs.astuple(fields)
    if events is mentions is relations is None:
        raise BadLine("it has no predicted events, not even an empty list")
    mentions_by_id = {mention.id: mention for mention in mentions or () if mention.id}

    def build_entity(mention: _DataSpan) -> PredictedEntity:
        if mention.start is None or mention.end is None:
            mention = mentions_by_id.get(mention.entity_id, mention)
        if mention.start is None or mention.end is None:
            raise BadLine("a span has neither start and end, nor an entity on the line")
        span = PredictedSpan(tokens=(mention.start, mention.end))
        return PredictedEntity(mention.entity_type, span, mention.mention_type)

    def build_event(event: _DataEvent) -> PredictedEvent:
        arguments = tuple(
            PredictedArgument(argument.role, build_entity(argument).span)
            for argument in event.arguments or ()
            if argument.role is not None
        )
        return PredictedEvent(event.event_type, build_entity(event.trigger).span, arguments)

    def build_relation(relation: _DataRelation) -> PredictedRelation:
        arg1, arg2 = sorted(relation.arguments, key=lambda argument: argument.role == "Arg-2")
        subtype = relation.relation_subtype or ""
        label = subtype if subtype.startswith(relation.relation_type) else relation.relation_type
        return PredictedRelation(label, build_entity(arg1), build_entity(arg2))

    # A mention without a type exists only so that an argument can refer to it.
    typed_mentions = [mention for mention in mentions or () if mention.entity_type is not None]
    return Extraction(
        None if events is None else tuple(map(build_event, events)),
        None if mentions is None else tuple(map(build_entity, typed_mentions)),
        None if relations is None else tuple(map(build_relation, relations)),
    )


def _parse_graph(graph: _Graph) -> Extraction:
    entities = tuple(
        PredictedEntity(
            entry.label,
            build_span(entry),
            entry.mention_type if isinstance(entry.mention_type, str) else None,
        )
        for entry in graph.entities
    )
    arguments: list[list[PredictedArgument]] = [[] for _ in graph.triggers]
    try:
        for role in graph.roles:
            arguments[role.start].append(PredictedArgument(role.label, entities[role.end].span))
        relations = tuple(
            PredictedRelation(entry.label, entities[entry.start], entities[entry.end])
            for entry in graph.relations or ()
        )
    except IndexError:
        raise BadLine("a role or relation refers to a node that the graph does not have") from None
    events = tuple(
        PredictedEvent(trigger.label, build_span(trigger), tuple(values))
        for trigger, values in zip(graph.triggers, arguments, strict=True)
    )
    return Extraction(events, entities, relations)
