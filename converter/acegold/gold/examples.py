"""Sentences and documents of the nested view as plain, JSON-ready records.

Keys are the tables' column names, and mean the same. So character offsets index the document's
text, even in a sentence's example. Token offsets index the example's own `tokens`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import replace
from itertools import accumulate, chain
from typing import Any

import msgspec

from acegold.benchmarks import NATIVE, SEGMENTATIONS
from acegold.core import catalog
from acegold.core.coreference import CoreferenceIndex
from acegold.core.records import (
    Argument,
    Document,
    EventMention,
    Mention,
    RelationMention,
    Sentence,
    Span,
)
from acegold.errors import InputError, UsageError, check_choice
from acegold.gold import example_schema as schema
from acegold.gold.columns import Row, Values, define_struct
from acegold.gold.store import GoldStore
from acegold.gold.view import read_documents
from acegold.tags import to_tags

ITEMS = ("all", "benchmark")

_SPAN = define_struct(schema.SPAN)
_MENTION = define_struct(schema.MENTION)
_ARGUMENT = define_struct(schema.ARGUMENT)
_EVENT_ARGUMENT = define_struct(schema.EVENT_ARGUMENT)
_RELATION = define_struct(schema.RELATION)
_EVENT = define_struct(schema.EVENT)
_NESTED_SENTENCE = define_struct(schema.NESTED_SENTENCE)
_SENTENCE = define_struct(schema.LEVELS["sentence"])
_DOCUMENT = define_struct(schema.LEVELS["document"])


def iter_examples(
    store: GoldStore, level: str, split: str, split_scheme: str | None, items: str
) -> Iterator[Row]:
    """What `Gold.examples` yields. An invalid argument raises here, not on the first iteration."""
    check_choice("level", level, schema.LEVELS)
    scheme, splits = select_documents(store, split, split_scheme, items)
    builders = (ExampleBuilder(d, items) for d in read_documents(store, splits, scheme))
    # `to_builtins` copies, so a user who edits one record in place changes no other.
    return map(msgspec.to_builtins, chain.from_iterable(b.build_examples(level) for b in builders))


def select_documents(
    store: GoldStore, split: str, scheme: str | None, items: str
) -> tuple[str | None, dict[str, str]]:
    """The scheme, if not the gold's own, and the split of each document that has examples.

    A benchmark's items are split as the scorer splits them, or training could see its test set.
    """
    check_choice("items", items, ITEMS)
    check_choice("split", split, (*catalog.SPLITS, catalog.UNASSIGNED, "all"))
    benchmark = store.benchmark if items == "benchmark" else None
    if items == "benchmark" and not benchmark:
        raise UsageError(
            f"{store.path} has native sentences, so it has no benchmark's items. Convert with "
            f"--segmentation {' or '.join(name for name in SEGMENTATIONS if name != NATIVE)}."
        )
    scheme = store.choose_scheme(scheme, benchmark)
    splits = store.get_splits(scheme)
    if benchmark and not (splits := {d: s for d, s in splits.items() if benchmark.has_document(d)}):
        raise InputError(f"The benchmark lists none of the documents in {store.path}.")
    return scheme, {doc_id: name for doc_id, name in splits.items() if split in ("all", name)}


class ExampleBuilder:
    """Builds one document's examples, as structs that have the keys of `example_schema`.

    Its `document` has the annotations in text order, less any that the benchmark omits.
    """

    def __init__(self, document: Document, items: str) -> None:
        self.omissions = omissions = (document.omissions or {}) if items == "benchmark" else {}
        mentions = [m for m in document.mentions if m.id not in omissions]
        relations = [r for r in document.relation_mentions if r.id not in omissions]
        events = [e for e in document.event_mentions if e.id not in omissions]
        self.document = document = replace(
            document,
            mentions=tuple(sorted(mentions, key=_get_offsets)),
            relation_mentions=tuple(
                sorted(relations, key=lambda r: _get_offsets(r.primary_mention))
            ),
            event_mentions=tuple(sorted(events, key=_get_offsets)),
        )
        all_ids = map(document.get_sentence_id, range(len(document.sentences)))
        self._sentence_ids = {i: name for i, name in enumerate(all_ids) if name not in omissions}
        # By annotation ID: the sentence in which its head or trigger starts.
        self.sentence_indices = {
            **{mention.id: document.get_sentence_index(mention) for mention in mentions},
            **{
                relation.id: document.get_sentence_index(relation.primary_mention)
                for relation in relations
            },
            **{event.id: document.get_sentence_index(event) for event in events},
        }
        self.coreference = CoreferenceIndex(document)
        self._document_values = document.id, document.split, document.language, document.genre

    def get_sentence_id(self, annotation_id: str) -> str | None:
        index = self.sentence_indices[annotation_id]
        return None if index is None else self._sentence_ids.get(index)

    def build_examples(self, level: str) -> list[Any]:
        return [*self._build_sentences()] if level == "sentence" else [self._build_document()]

    def _build_sentences(self) -> Iterator[Any]:
        document = self.document
        mentions = self._group_by_sentence(document.mentions)
        relations = self._group_by_sentence(document.relation_mentions)
        events = self._group_by_sentence(document.event_mentions)
        for index in self._sentence_ids:
            content = _ContentBuilder(self, document.sentences[index], {index: 0})
            yield _SENTENCE(
                *self._document_values,
                *self._get_sentence_values(index),
                *content.build_values(mentions[index], relations[index], events[index]),
            )

    def _build_document(self) -> Any:
        """Its tokens are the concatenated tokens of its sentences."""
        document = self.document
        sentences = [document.sentences[index] for index in self._sentence_ids]
        bounds = list(accumulate((len(sentence.tokens) for sentence in sentences), initial=0))
        merged = Sentence(
            min((sentence.start for sentence in sentences), default=0),
            max((sentence.end for sentence in sentences), default=0),
            section="",
            speaker=None,
            tokens=[*sentence.tokens for sentence in sentences],
            token_starts=[*sentence.token_starts for sentence in sentences],
            token_ends=[*sentence.token_ends for sentence in sentences],
        )
        content = _ContentBuilder(self, merged, dict(zip(self._sentence_ids, bounds, strict=False)))
        annotations = document.mentions, document.relation_mentions, document.event_mentions
        nested_sentences = [
            _NESTED_SENTENCE(*self._get_sentence_values(index), *bounds[position : position + 2])
            for position, index in enumerate(self._sentence_ids)
        ]
        values = document.text, nested_sentences, *content.build_values(*annotations)
        return _DOCUMENT(*self._document_values, *values)

    def _group_by_sentence[Annotation: (Mention, RelationMention, EventMention)](
        self, annotations: Iterable[Annotation]
    ) -> Mapping[int | None, list[Annotation]]:
        groups = defaultdict(list)
        for annotation in annotations:
            groups[self.sentence_indices[annotation.id]].append(annotation)
        return groups

    def _get_sentence_values(self, index: int) -> Values:
        sentence = self.document.sentences[index]
        return (
            *(self._sentence_ids[index], index, sentence.section, sentence.speaker or ""),
            *(sentence.joined, sentence.cut, sentence.start, sentence.end),
            self.document.get_text(sentence),
        )


def _get_offsets(annotation: Mention | EventMention) -> tuple[int, int]:
    span = annotation.primary_span
    return span.start, span.end


class _ContentBuilder:
    """Builds annotations against the tokens of `sentence`, which may be a whole document's.

    `token_offsets` has, by sentence index, where each sentence starts among those tokens.
    """

    def __init__(
        self, parent: ExampleBuilder, sentence: Sentence, token_offsets: Mapping[int, int]
    ) -> None:
        self._parent = parent
        self._document = replace(parent.document, sentences=(sentence,))
        self._token_offsets = token_offsets
        # Most spans recur: as extent and both heads, and again in arguments.
        self._span_cache: dict[Span, Any] = {}
        self._mention_cache: dict[str, Values] = {}

    def build_values(
        self,
        mentions: Sequence[Mention],
        relations: Sequence[RelationMention],
        events: Sequence[EventMention],
    ) -> Values:
        [sentence], get_sentence_id = self._document.sentences, self._parent.get_sentence_id
        mention_rows = [_MENTION(*self._build_mention(m), get_sentence_id(m.id)) for m in mentions]
        event_rows = list(map(self._build_event, events))
        return (
            *(sentence.tokens, sentence.token_starts, sentence.token_ends),
            self._build_tags([(row.trigger, row.event_type) for row in event_rows]),
            self._build_tags([(row.ace_head, row.type) for row in mention_rows]),
            *(mention_rows, list(map(self._build_relation, relations)), event_rows),
        )

    def _build_tags(self, labelled_spans: Iterable[tuple[Any, str]]) -> list[str]:
        spans = [
            (span.start_token, span.end_token, label)
            for span, label in labelled_spans
            if span and span.start_token is not None
        ]
        return to_tags(spans, len(self._document.sentences[0].tokens))

    def _build_mention(self, mention: Mention) -> Values:
        if (values := self._mention_cache.get(mention.id)) is None:
            ud_head, coordination = self._document.get_ud_head(mention)
            values = self._mention_cache[mention.id] = (
                mention.id,
                mention.entity_id,
                mention.kind,
                mention.type,
                mention.subtype,
                mention.mention_type,
                mention.value,
                self._build_span(mention.extent),
                self._build_span(mention.head, mention.id),
                self._build_span(ud_head),
                coordination,
            )
        return values

    def _build_relation(self, relation: RelationMention) -> Any:
        return _RELATION(
            *(relation.id, relation.relation_id, relation.type, relation.subtype),
            self._parent.get_sentence_id(relation.id),
            self._build_span(relation.extent),
            [_ARGUMENT(*self._build_argument(argument)) for argument in relation.arguments],
        )

    def _build_event(self, event: EventMention) -> Any:
        coreference, index = self._parent.coreference, self._parent.sentence_indices[event.id]
        arguments = [
            _EVENT_ARGUMENT(
                *self._build_argument(argument),
                [mention.id for mention in coreference.get_chain(argument.mention)],
                [mention.id for mention in coreference.get_sentence_chain(argument.mention, index)],
            )
            for argument in event.arguments
            if (event.id, argument.position) not in self._parent.omissions
        ]
        return _EVENT(
            *(event.id, event.event_id, event.type),
            *(event.modality, event.polarity, event.genericity, event.tense),
            self._parent.get_sentence_id(event.id),
            self._build_span(event.trigger, event.id),
            *(self._build_span(event.extent), self._build_span(event.scope), arguments),
        )

    def _build_argument(self, argument: Argument) -> Values:
        mention, extent = self._build_mention(argument.mention), self._build_span(argument.extent)
        return argument.position, argument.role, *mention, extent

    def _build_span(self, span: Span | None, annotation_id: str = "") -> Any:
        """Give `annotation_id` for a head or trigger, whose tokens may be stored."""
        if span is None:
            return None
        document = self._document
        tokens = document.token_spans.get(annotation_id)
        if tokens and (offset := self._token_offsets.get(tokens.sentence)) is not None:
            text = document.get_text(span)
            return _SPAN(text, span.start, span.end, offset + tokens.start, offset + tokens.end)
        if (row := self._span_cache.get(span)) is None:
            text, tokens = document.get_text(span), document.find_token_span(span, 0)
            if tokens and tokens.start < tokens.end:
                row = _SPAN(text, span.start, span.end, tokens.start, tokens.end)
            else:
                row = _SPAN(text, span.start, span.end, None, None)
            self._span_cache[span] = row
        return row
