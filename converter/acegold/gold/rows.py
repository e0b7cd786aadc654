"""The rows that one document gives to each table, built from their values in column order."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import replace
from operator import itemgetter
from typing import Any

from msgspec import Struct

from acegold.benchmarks import BENCHMARKS
from acegold.benchmarks.ace05e import Ace05E
from acegold.core.coreference import CoreferenceIndex
from acegold.core.records import (
    AnnotationKey,
    Argument,
    Document,
    Entity,
    Event,
    EventMention,
    Mention,
    Participant,
    Relation,
    SourceDocument,
    Span,
)
from acegold.core.selection import RELATION_ARGUMENT_ROLES, UNLISTED, iter_annotation_keys
from acegold.gold.columns import Values, define_struct
from acegold.gold.schema import TABLES

_ROW_TYPES = {name: define_struct(c.name for c in table.columns) for name, table in TABLES.items()}
# For each table, the attributes of the annotation file that it copies, and their defaults.
_APF_DEFAULTS = {
    name: {column.apf: None if column.nullable else "" for column in table.columns if column.apf}
    for name, table in TABLES.items()
}
_APF_GETTERS: dict[str, Callable[[Mapping[str, Any]], Values]] = {
    name: itemgetter(*keys) for name, keys in _APF_DEFAULTS.items() if keys
}
_TABLE_BY_KIND = {"entity": "entities", "value": "values", "time": "times"}
_NULL_SPAN = (None,) * 5


def build_document_rows(
    document: SourceDocument, splits: Mapping[str, str]
) -> dict[str, list[Struct]]:
    """Rows by table, for a document with its sentences. `splits` has its split in each scheme."""
    builder = _RowBuilder(document)
    builder.add_text()
    for entity in document.entities:
        builder.add_entity(entity)
    for relation in document.relations:
        builder.add_relation(relation)
    for event in document.events:
        builder.add_event(event)
    builder.add_metadata(splits)
    return builder.rows


def build_selection_rows(document: Document) -> Iterator[Struct]:
    """The rows of `selections`. A benchmark keeps nothing of a document that it does not list."""
    if document.benchmark is None or document.omissions is None:
        return
    prefix = (*_get_document_values(document), document.benchmark)
    default_cause = "" if BENCHMARKS[document.benchmark].has_document(document.id) else UNLISTED
    for kind, annotation_id, position in iter_annotation_keys(document):
        key = annotation_id if position is None else (annotation_id, position)
        omission = document.omissions.get(key)
        cause = omission.cause if omission else default_cause
        yield _ROW_TYPES["selections"](*prefix, kind, annotation_id, position, not cause, cause)


def _get_document_values(document: Document) -> Values:
    return document.id, document.split, document.language, document.genre


def _get_apf_values(table: str, attributes: Mapping[str, str]) -> Values:
    return _APF_GETTERS[table]({**_APF_DEFAULTS[table], **attributes})


def _get_argument_values(argument: Argument) -> Values:
    return argument.position, argument.role, argument.mention.id, argument.mention.entity_id


class _RowBuilder:
    def __init__(self, document: SourceDocument) -> None:
        self.rows: dict[str, list[Struct]] = {name: [] for name in TABLES}
        self._document = document
        self._document_values = _get_document_values(document)
        indices = range(len(document.sentences))
        self._sentence_ids = {None: None} | {n: document.get_sentence_id(n) for n in indices}
        self._locations: dict[int | None, Values] = {None: (None, None)}  # The ID and section.
        for index, sentence in enumerate(document.sentences):
            self._locations[index] = self._sentence_ids[index], sentence.section
        # Most entities are no event's argument, and need no chain.
        entity_ids = {a.mention.entity_id for e in document.event_mentions for a in e.arguments}
        mentions = tuple(m for m in document.mentions if m.entity_id in entity_ids)
        self._coreference = CoreferenceIndex(replace(document, mentions=mentions))
        self._is_ace05e = document.benchmark == Ace05E.name
        self._is_listed = Ace05E().has_document(document.id)

    def _add_row(self, table: str, *values: Any) -> None:
        self.rows[table].append(_ROW_TYPES[table](*(self._document_values + values)))

    def add_text(self) -> None:
        document, shifts = self._document, self._document.source.shifts
        self._add_row(
            "documents",
            document.text,
            [shift.start for shift in shifts],
            [shift.end for shift in shifts],
            [shift.source for shift in shifts],
            *_get_apf_values("documents", document.attributes),
        )
        for index, sentence in enumerate(document.sentences):
            self._add_row(
                "sentences",
                *(self._sentence_ids[index], index, sentence.section, sentence.speaker or ""),
                *(sentence.start, sentence.end, document.get_text(sentence)),
                *(sentence.tokens, sentence.token_starts, sentence.token_ends),
                *(sentence.joined, sentence.cut),
            )

    def add_entity(self, entity: Entity) -> None:
        table = _TABLE_BY_KIND[entity.kind]
        self._add_row(table, entity.id, *_get_apf_values(table, entity.attributes))
        for link in entity.links:
            self._add_row("entity_links", entity.id, *_get_apf_values("entity_links", link))
        for name in entity.names:
            index = self._document.find_sentence_index(name.span.start) if name.span else None
            location = self._sentence_ids[index], *self._build_span(name.span, index)
            self._add_row("entity_names", entity.id, name.name or "", *location)
        # The most frequent row. `_add_row` would pack and unpack its values once more.
        rows, row_type = self.rows["mentions"], _ROW_TYPES["mentions"]
        for mention in entity.mentions:
            index = self._document.get_sentence_index(mention)
            row = row_type(
                *self._document_values,
                mention.id,
                entity.id,
                mention.kind,
                mention.type,
                mention.subtype,
                *_get_apf_values("mentions", mention.attributes),
                *self._locations[index],
                *self._build_mention_spans(mention, index),
                self._is_in_ace05e(mention.id),
            )
            rows.append(row)

    def add_relation(self, relation: Relation) -> None:
        properties = relation.id, *_get_apf_values("relations", relation.attributes)
        self._add_row("relations", *properties)
        self._add_participants("relation_participants", relation.id, relation.participants)
        for mention in relation.mentions:
            first, second = map(mention.get_argument, RELATION_ARGUMENT_ROLES)
            times = [argument for argument in mention.arguments if argument.role.startswith("Time")]
            index = self._document.get_sentence_index(mention.primary_mention)
            sentence_id = self._sentence_ids[index]
            self._add_row(
                "relation_mentions",
                *(mention.id, *properties, mention.attributes.get("LEXICALCONDITION", "")),
                *self._describe_relation_argument(first),
                *self._describe_relation_argument(second),
                [argument.mention.id for argument in times],
                [argument.role for argument in times],
                *(sentence_id, *self._build_span(mention.extent, index)),
                self._is_in_ace05e(mention.id),
            )
            for argument in mention.arguments:
                location = sentence_id, *self._build_span(argument.extent, index)
                self._add_row(
                    "relation_arguments", mention.id, *_get_argument_values(argument), *location
                )

    def add_event(self, event: Event) -> None:
        properties = event.id, event.type, *_get_apf_values("events", event.attributes)
        self._add_row("events", *properties)
        self._add_participants("event_participants", event.id, event.participants)
        for mention in event.mentions:
            index = self._document.get_sentence_index(mention)
            self._add_row(
                "event_mentions",
                *(mention.id, *properties, mention.attributes.get("LEVEL", "")),
                *self._locations[index],
                *self._build_span(mention.trigger, index, mention.id),
                *self._build_span(mention.extent, index),
                *self._build_span(mention.scope, index),
                self._is_in_ace05e(mention.id),
            )
            for argument in mention.arguments:
                self._add_argument(mention, properties, argument, index)

    def add_metadata(self, splits: Mapping[str, str]) -> None:
        document = self._document
        for extra in document.extras:
            self._add_row(
                "extras", extra.annotation_id or "", extra.path, extra.attribute or "", extra.value
            )
        self.rows["selections"] += build_selection_rows(document)
        self.rows["splits"] += (_ROW_TYPES["splits"](document.id, *item) for item in splits.items())
        self.rows["findings"] += (
            _ROW_TYPES["findings"](
                document.id, finding.code, finding.annotation_id or "", finding.message
            )
            for finding in document.findings
        )

    def _describe_relation_argument(self, argument: Argument | None) -> Values:
        if argument is None:
            return (None,) * 4
        mention, get_text = argument.mention, self._document.get_text
        head_text = mention.head and get_text(mention.head)
        return mention.id, mention.entity_id, get_text(mention.extent), head_text

    def _add_participants(
        self, table: str, owner_id: str, participants: Iterable[Participant]
    ) -> None:
        for position, participant in enumerate(participants):
            self._add_row(table, owner_id, position, participant.role, participant.entity_id)

    def _add_argument(
        self, event: EventMention, properties: Values, argument: Argument, index: int | None
    ) -> None:
        mention, sentence_id = argument.mention, self._sentence_ids[index]
        chain = self._coreference.get_sentence_chain(mention, index)
        self._add_row(
            "arguments",
            *(event.id, *properties, self._document.get_text(event.trigger)),
            *_get_argument_values(argument),
            *(mention.kind, mention.type, mention.subtype, mention.mention_type, sentence_id),
            [other.id for other in self._coreference.get_chain(mention)],
            [other.id for other in chain],
            *self._build_mention_spans(mention, index),
            *self._build_span(argument.extent, index),
            self._is_in_ace05e((event.id, argument.position)),
        )
        prefix = event.id, event.type, event.modality, sentence_id, argument.position, argument.role
        # On a benchmark's sentences, the annotated mention itself can be in another sentence.
        for other in chain if mention in chain else [mention, *chain]:
            ud_head, coordination = self._document.get_ud_head(other)
            spans = {
                "extent": other.extent,
                "ace_head": other.head,
                "ud_head": None if coordination else ud_head,
                "argument_extent": argument.extent if other is mention else None,
            }
            labels = *prefix, other.entity_id, other.id, other.kind, other.mention_type
            for kind, span in spans.items():
                if span:
                    text = self._document.get_text(span)
                    self._add_row("accepted_spans", *labels, kind, span.start, span.end, text)

    def _build_span(self, span: Span | None, index: int | None, annotation_id: str = "") -> Values:
        """The five columns of a span. Give `annotation_id` for a head or trigger."""
        if span is None:
            return _NULL_SPAN
        document = self._document
        tokens = document.token_spans.get(annotation_id)
        if not tokens or tokens.sentence != index:
            tokens = document.find_token_span(span, index)
        start, end = span.start, span.end
        if tokens is None:
            return document.text[start:end], start, end, None, None
        return document.text[start:end], start, end, tokens.start, tokens.end

    def _build_mention_spans(self, mention: Mention, index: int | None) -> Values:
        """A mention's three spans, and `coordination`."""
        ud_head, coordination = self._document.get_ud_head(mention)
        extent = self._build_span(mention.extent, index)
        head = self._build_span(mention.head, index, mention.id)
        return *extent, *head, *self._build_span(ud_head, index), coordination

    def _is_in_ace05e(self, key: AnnotationKey) -> bool | None:
        if not self._is_ace05e:
            return None
        return self._is_listed and key not in (self._document.omissions or ())
