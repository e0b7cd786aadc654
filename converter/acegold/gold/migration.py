"""Give gold of an earlier format the columns and tables of the current one. No file changes."""

from collections import defaultdict
from collections.abc import Iterator
from copy import replace
from functools import partial

from acegold.benchmarks.ace05e.selection import UNEXPLAINED
from acegold.benchmarks.benchmark import Benchmark
from acegold.core import selection
from acegold.core.records import AnnotationKey, Document, Omission
from acegold.gold.columns import encode_jsonl
from acegold.gold.schema import TABLES
from acegold.gold.store import DerivedColumn, GoldStore
lazy from acegold.gold.rows import build_selection_rows
lazy from acegold.gold.view import read_documents

# The format that added a column; its table, name and key; and the table and column that it copies.
_ADDED_COLUMNS = (
    *(
        (2, table, name, "doc_id", "documents", name)
        for table in TABLES.keys() - {"documents", "splits", "findings"}
        for name in ("language", "genre")
    ),
    (2, "arguments", "type", "mention_id", "mentions", "type"),
    (2, "arguments", "subtype", "mention_id", "mentions", "subtype"),
    (2, "arguments", "trigger_text", "event_mention_id", "event_mentions", "trigger_text"),
    (3, "mentions", "section", "sentence_id", "sentences", "section"),
    (3, "event_mentions", "section", "sentence_id", "sentences", "section"),
    (3, "relation_mentions", "arg1_text", "arg1_mention_id", "mentions", "extent_text"),
    (3, "relation_mentions", "arg2_text", "arg2_mention_id", "mentions", "extent_text"),
    (3, "relation_mentions", "arg1_head_text", "arg1_mention_id", "mentions", "ace_head_text"),
    (3, "relation_mentions", "arg2_head_text", "arg2_mention_id", "mentions", "ace_head_text"),
)
# For each kind of annotation: its table, and the columns that identify a row.
_ANNOTATION_KEYS = {
    selection.MENTION: ("mentions", "mention_id"),
    selection.RELATION: ("relation_mentions", "relation_mention_id"),
    selection.EVENT: ("event_mentions", "event_mention_id"),
    selection.ARGUMENT: ("arguments", "event_mention_id", "position"),
}


def migrate_store(store: GoldStore) -> GoldStore:
    """Add to `store` what its format lacks, and return it."""
    for version, table, name, key, source_table, source_column in _ADDED_COLUMNS:
        if store.manifest.format_version < version:
            source_key = key.removeprefix("arg1_").removeprefix("arg2_")
            get_values = partial(store.read_mapping, source_table, source_key, source_column)
            store.derived_columns[table][name] = DerivedColumn(key, get_values)
    if store.manifest.format_version == 1 and store.benchmark:
        rows = map(build_selection_rows, _restore_omissions(store, store.benchmark))
        store.derived_tables["selections"] = b"".join(map(encode_jsonl, rows))
    return store


def _restore_omissions(store: GoldStore, benchmark: Benchmark) -> Iterator[Document]:
    """Format 1 stores only `in_ace05e`. The benchmark's rules give nearly every cause."""
    stored: dict[str, dict[AnnotationKey, Omission]] = defaultdict(dict)
    for kind, (table, *columns) in _ANNOTATION_KEYS.items():
        for doc_id, values in store.iter_by_document(table, ["in_ace05e", *columns]):
            for is_kept, annotation_id, *position in zip(*values, strict=True):
                if not is_kept:
                    omission = Omission(kind, annotation_id, UNEXPLAINED, *position)
                    stored[doc_id][omission.key] = omission
    for document in read_documents(store, without=["omissions"]):
        if benchmark.has_document(document.id):
            omissions = stored[document.id]
            explained = benchmark.selector(replace(document, omissions=omissions)).find_omissions()
            omissions = {key: explained.get(key, omission) for key, omission in omissions.items()}
            yield replace(document, omissions=omissions)
        else:
            yield replace(document, omissions=benchmark.selector(document).find_omissions())
