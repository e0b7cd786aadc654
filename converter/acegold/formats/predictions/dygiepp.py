"""DyGIE++'s files, which PURE and PL-Marker's entity model also write: a document to a line.

Token indices count from the start of the line, and ends are inclusive.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

import msgspec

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

# `normalize.py` cuts a long document into parts with such keys.
_PART_KEY = re.compile(r"(.*)_SPLIT_(\d{1,9})")


class TriggerEntry(msgspec.Struct, array_like=True):
    token: Index
    event_type: str


class RelationEntry(msgspec.Struct, array_like=True):
    arg1_start: Index
    arg1_end: Index
    arg2_start: Index
    arg2_end: Index
    relation_type: str


class _Sentences(msgspec.Struct):
    """A collated line has sentences of several documents, and their original keys."""

    doc_key: str | int
    sentences: list[tuple[str, ...]]
    doc_keys: list[str] | None = msgspec.field(name="_orig_doc_key", default=None)
    indices: list[Index] | None = msgspec.field(name="_orig_sent_ix", default=None)


class _Predictions(msgspec.Struct, rename=lambda name: f"predicted_{name}"):
    events: list[list[list[Any]]] | None = None
    ner: list[list[SpanEntry]] | None = None
    relations: list[list[RelationEntry]] | None = None


def is_match(line: Mapping[str, Any]) -> bool:
    return "doc_key" in line and "sentences" in line


def parse_line(line: Mapping[str, Any], context: ParseContext) -> Iterator[PredictionRecord]:
    predictions = validate(line, _Predictions)
    has_failed = bool(line.get("_FAILED_PREDICTION"))
    columns = predictions.events, predictions.ner, predictions.relations
    if not has_failed and columns == (None, None, None):
        raise BadLine(
            "it is a DyGIE++ document without predicted_events, predicted_ner or "
            "predicted_relations"
        )
    addresses = parse_addresses(line)
    _check_lengths(addresses, *columns)
    events, entities, relations = columns
    for n, (address, base) in enumerate(zip(addresses, list_bases(addresses), strict=False)):
        extraction = Extraction(
            tuple(parse_event(entries, base) for entries in events[n]) if events else None,
            tuple(_build_entity(entry, base) for entry in entities[n]) if entities else None,
            tuple(build_relation(entry, base) for entry in relations[n]) if relations else None,
        )
        yield PredictionRecord(address, extraction, Scope.SENTENCE, has_failed=has_failed)


def parse_addresses(line: Mapping[str, Any]) -> list[Address]:
    fields = validate(line, _Sentences)
    _check_lengths(fields.sentences, fields.doc_keys, fields.indices)
    addresses = []
    for index, tokens in enumerate(fields.sentences):
        doc_key = fields.doc_keys[index] if fields.doc_keys else str(fields.doc_key)
        part = _PART_KEY.fullmatch(doc_key)
        doc_id, part_number = (part[1], int(part[2])) if part else (doc_key, 0)
        sentence = fields.indices[index] if fields.indices else index
        addresses.append(Address(doc_id, sentence, tokens, part_number))
    return addresses


def list_bases(addresses: Sequence[Address]) -> list[int]:
    """The index of each sentence's first token in its line."""
    return list(accumulate((len(address.tokens or ()) for address in addresses), initial=0))


def build_span(first: int, last: int, base: int) -> PredictedSpan:
    return PredictedSpan(tokens=(first - base, last + 1 - base))


def build_relation(entry: RelationEntry, base: int) -> PredictedRelation:
    return PredictedRelation(
        entry.relation_type,
        PredictedEntity(None, build_span(entry.arg1_start, entry.arg1_end, base)),
        PredictedEntity(None, build_span(entry.arg2_start, entry.arg2_end, base)),
    )


def parse_event(entries: Sequence[Any], base: int) -> PredictedEvent:
    """An event is a list of its trigger and then its arguments."""
    trigger = validate(entries[0] if entries else None, TriggerEntry, "a trigger")
    arguments = tuple(
        PredictedArgument(entry.label, build_span(entry.start, entry.end, base))
        for entry in validate(entries[1:], list[SpanEntry], "arguments")
    )
    span = build_span(trigger.token, trigger.token, base)
    return PredictedEvent(trigger.event_type, span, arguments)


def _build_entity(entry: SpanEntry, base: int) -> PredictedEntity:
    return PredictedEntity(entry.label, build_span(entry.start, entry.end, base))


def _check_lengths(sentences: Sequence[Any], *columns: Sequence[Any] | None) -> None:
    if any(column is not None and len(column) != len(sentences) for column in columns):
        raise BadLine("its per-sentence lists are not as long as its sentences")
