"""The nested view: the tables as the records of `records.py`, a document at a time.

The exports, the scorer, the report and `gold.examples()` all read a gold folder through this.
"""

from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from typing import Any, Literal

from acegold.core.records import (
    AnnotationKey,
    Argument,
    Document,
    EventMention,
    Head,
    Mention,
    Omission,
    RelationMention,
    Sentence,
    Shift,
    Span,
    TokenSpan,
    parse_sentence_id,
)
from acegold.core.selection import UNLISTED
from acegold.gold.store import GoldStore

# One document's rows of a table: the values in each column.
type Columns = Mapping[str, list[Any]]


def _name_chars(*spans: str) -> str:
    return " ".join(f"{span}_start_char {span}_end_char" for span in spans)


def _name_tokens(*spans: str) -> str:
    return " ".join(["sentence_id", *(f"{span}_start_token {span}_end_token" for span in spans)])


_ARGUMENT_COLUMNS = f"position role mention_id {_name_chars('argument_extent')}"
# The columns that each part of a document is built from, by table.
_COLUMNS_BY_PART = {
    "core": {
        "sentences": "start_char end_char section speaker joined cut",
        "mentions": "mention_id entity_id kind type subtype mention_type "
        + _name_chars("extent", "ace_head"),
        "times": "entity_id val",
        "event_mentions": "event_mention_id event_id event_type modality polarity genericity tense "
        + _name_chars("trigger", "extent", "ldc_scope"),
        "arguments": f"event_mention_id {_ARGUMENT_COLUMNS}",
    },
    "tokens": {"sentences": "tokens token_start_chars token_end_chars"},
    "ud_heads": {"mentions": f"{_name_chars('ud_head')} coordination"},
    "relations": {
        "relation_mentions": "relation_mention_id relation_id type subtype "
        + _name_chars("extent"),
        "relation_arguments": f"relation_mention_id {_ARGUMENT_COLUMNS}",
    },
    # On a benchmark's sentences, tokens need not follow from characters.
    "token_spans": {
        "mentions": _name_tokens("ace_head"),
        "event_mentions": _name_tokens("trigger"),
    },
    "omissions": {"selections": "annotation_kind annotation_id cause position"},
}
_DOCUMENT_COLUMNS = "language genre text shift_start_chars shift_end_chars shift_sources"


def read_documents(
    store: GoldStore,
    doc_ids: Container[str] | None = None,
    split_scheme: str | None = None,
    *,
    without: Collection[Literal["tokens", "ud_heads", "relations", "omissions"]] = (),
) -> Iterator[Document]:
    """The gold's documents, or some of them, in the order of the tables.

    The parts in `without` are left empty, which saves time. A benchmark's `omissions` follow its
    rules even in a document that it does not list, so that they can be used under another split.
    """
    parts = _COLUMNS_BY_PART.keys() - without
    if not store.benchmark:
        parts -= {"token_spans", "omissions"}
    splits = store.get_splits(split_scheme)
    columns: dict[str, list[str]] = defaultdict(list)
    for part in parts:
        for name, names in _COLUMNS_BY_PART[part].items():
            columns[name] += names.split()
    cursors = {name: _TableCursor(store, name, names, doc_ids) for name, names in columns.items()}
    for doc_id, values in store.iter_by_document("documents", _DOCUMENT_COLUMNS.split(), doc_ids):
        language, genre, text, *shifts = (column[0] for column in values)
        tables = {name: cursor.read_columns(doc_id) for name, cursor in cursors.items()}
        mentions = _build_mentions(tables["mentions"], tables["times"])
        mentions_by_id = {mention.id: mention for mention in mentions}
        relations = _build_relations(tables, mentions_by_id) if "relations" in parts else ()
        yield Document(
            id=doc_id,
            language=language,
            genre=genre,
            text=text,
            mentions=mentions,
            relation_mentions=relations,
            event_mentions=_build_events(tables, mentions_by_id),
            shifts=_build_shifts(*shifts),
            split=splits[doc_id],
            sentences=_build_sentences(tables["sentences"]),
            benchmark=store.benchmark.name if store.benchmark else None,
            omissions=_build_omissions(tables["selections"]) if "omissions" in parts else None,
            token_spans=_build_token_spans(tables) if "token_spans" in parts else {},
            ud_heads=_build_ud_heads(text, tables["mentions"]) if "ud_heads" in parts else {},
        )


class _TableCursor:
    """Iterates over a table in step with `documents`. A document may have no rows in it."""

    def __init__(
        self, store: GoldStore, name: str, columns: Sequence[str], doc_ids: Container[str] | None
    ) -> None:
        self._columns = columns
        self._documents = store.iter_by_document(name, columns, doc_ids)
        self._next = next(self._documents, None)

    def read_columns(self, doc_id: str) -> Columns:
        columns: dict[str, list[Any]] = {column: [] for column in self._columns}
        while self._next and self._next[0] == doc_id:
            for values, new_values in zip(columns.values(), self._next[1], strict=True):
                values += new_values
            self._next = next(self._documents, None)
        return columns


def _get_columns(table: Columns, columns: str) -> Iterator[list[Any]]:
    return (table[column] for column in columns.split())


def _build_spans(table: Columns, name: str) -> list[Any]:
    ranges = zip(*_get_columns(table, _name_chars(name)), strict=True)
    return [None if start is None else Span(start, end) for start, end in ranges]


def _build_sentences(table: Columns) -> tuple[Sentence, ...]:
    speakers = (speaker or None for speaker in table["speaker"])
    no_tokens: list[Any] = [[]] * len(table["section"])
    token_columns = _COLUMNS_BY_PART["tokens"]["sentences"].split()
    tokens = (table.get(name, no_tokens) for name in token_columns)
    location = _get_columns(table, "start_char end_char section")
    flags = _get_columns(table, "joined cut")
    return tuple(map(Sentence, *location, speakers, *tokens, *flags, strict=True))


def _build_mentions(table: Columns, times: Columns) -> tuple[Mention, ...]:
    values_by_id = dict(zip(*times.values(), strict=True))
    labels = _get_columns(table, "mention_id entity_id kind type subtype mention_type")
    spans = _build_spans(table, "extent"), _build_spans(table, "ace_head")
    values = [values_by_id.get(entity_id, "") for entity_id in table["entity_id"]]
    return tuple(map(Mention, *labels, *spans, values, strict=True))


def _build_events(
    tables: Mapping[str, Columns], mentions_by_id: Mapping[str, Mention]
) -> tuple[EventMention, ...]:
    table = tables["event_mentions"]
    labels = "event_mention_id event_id event_type modality polarity genericity tense"
    spans = (_build_spans(table, name) for name in ("trigger", "extent", "ldc_scope"))
    arguments = _build_arguments(table, tables["arguments"], "event_mention_id", mentions_by_id)
    return tuple(map(EventMention, *_get_columns(table, labels), *spans, arguments, strict=True))


def _build_relations(
    tables: Mapping[str, Columns], mentions_by_id: Mapping[str, Mention]
) -> tuple[RelationMention, ...]:
    table, argument_table = tables["relation_mentions"], tables["relation_arguments"]
    labels = _get_columns(table, "relation_mention_id relation_id type subtype")
    extents = _build_spans(table, "extent")
    arguments = _build_arguments(table, argument_table, "relation_mention_id", mentions_by_id)
    return tuple(map(RelationMention, *labels, extents, arguments, strict=True))


def _build_arguments(
    owners: Columns, table: Columns, key: str, mentions_by_id: Mapping[str, Mention]
) -> list[tuple[Argument, ...]]:
    """The arguments of each owner."""
    mentions = map(mentions_by_id.__getitem__, table["mention_id"])
    extents = _build_spans(table, "argument_extent")
    arguments = map(Argument, table["position"], table["role"], mentions, extents, strict=True)
    by_owner = defaultdict(list)
    for owner, argument in zip(table[key], arguments, strict=True):
        by_owner[owner].append(argument)
    return [tuple(by_owner[owner]) for owner in owners[key]]


def _build_shifts(starts: list[int], ends: list[int], sources: list[str]) -> tuple[Shift, ...]:
    shifts, offset_delta = [], 0
    for start, end, source in zip(starts, ends, sources, strict=True):
        shifts.append(Shift(start, end, start + offset_delta, source))
        offset_delta += len(source) - (end - start)
    return tuple(shifts)


def _build_omissions(table: Columns) -> dict[AnnotationKey, Omission]:
    rows = zip(*table.values(), strict=True)
    omissions = (Omission(*row) for row in rows if row[2] and row[2] != UNLISTED)
    return {omission.key: omission for omission in omissions}


def _build_token_spans(tables: Mapping[str, Columns]) -> dict[str, TokenSpan]:
    return {
        annotation_id: TokenSpan(parsed_id[1], start, end)
        for name, span in (("mention", "ace_head"), ("event_mention", "trigger"))
        for annotation_id, sentence_id, start, end in zip(
            *_get_columns(tables[f"{name}s"], f"{name}_id {_name_tokens(span)}"), strict=True
        )
        if start is not None and (parsed_id := parse_sentence_id(sentence_id))
    }


def _build_ud_heads(text: str, table: Columns) -> dict[str, Head]:
    columns = _get_columns(table, f"{_name_chars('extent', 'ud_head')} coordination")
    return {
        text[start:end]: Head(first - start, last - start, coordination)
        for start, end, first, last, coordination in zip(*columns, strict=True)
        if first is not None
    }
