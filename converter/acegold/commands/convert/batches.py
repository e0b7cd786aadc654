"""Convert batches of documents in the workers, and append their rows to the tables in order."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import replace
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby
from operator import attrgetter
from pathlib import Path

from acegold.benchmarks import find_benchmark
from acegold.core import catalog
from acegold.core.records import Head, SourceDocument
from acegold.core.selection import Options
from acegold.errors import Damage
from acegold.gold.columns import encode_jsonl
from acegold.gold.rows import build_document_rows
from acegold.gold.writing import open_tables
from acegold.release import FilePair, read_documents
from acegold.segmentation import segment
from acegold.util.workers import WorkerPool
lazy from acegold.heads import find_phrase_heads


@dataclass(frozen=True, slots=True)
class Batch:
    """`pipelines` has the languages that get UD heads. `splits` is by document.

    The rows go back through the file `spool`, since a pipe is several times slower.
    """

    pairs: tuple[FilePair, ...]
    segmentation: str
    options: Options
    pipelines: Mapping[str, str | None]
    splits: Mapping[str, tuple[str, Mapping[str, str]]]
    spool: Path


@dataclass(frozen=True, slots=True)
class ConvertedDocument:
    """A document's counts, and the `sizes` of its tables' JSONL, in spool order.

    `foreign_ids` are its annotation IDs that do not start with its own ID.
    """

    doc_id: str
    language: str
    split: str
    sha256: str
    sizes: dict[str, int]
    rows: dict[str, int]
    finding_codes: list[str]
    foreign_ids: list[str]


class ConversionCounter:
    """Counts what is written, for the manifest."""

    def __init__(self, tables: Collection[str]) -> None:
        self._tables = tables
        self.findings: Counter[str] = Counter()
        self._by_split: dict[str, Counter[str]] = defaultdict(Counter)
        self.by_language: dict[str, Counter[str]] = defaultdict(Counter)
        self._input_hash = hashlib.sha256()

    def add_document(self, document: ConvertedDocument) -> None:
        self.findings.update(document.finding_codes)
        self._by_split[document.split].update(document.rows)
        self.by_language[document.language].update(document.rows)
        self._input_hash.update(f"{document.doc_id} {document.sha256}\n".encode())

    def get_input_sha256(self) -> str:
        """A hash of the documents' content, which is the same for any ordinary copy."""
        return self._input_hash.hexdigest()

    def count_rows(self) -> dict[str, int]:
        return {name: sum(rows[name] for rows in self._by_split.values()) for name in self._tables}

    def count_rows_by_split(self) -> dict[str, dict[str, int]]:
        return {
            split: {name: self._by_split[split][name] for name in self._tables}
            for split in (*catalog.SPLITS, catalog.UNASSIGNED)
        }


def write_tables(
    batches: Sequence[Batch],
    workers: WorkerPool,
    directory: Path,
    tables: Sequence[str],
    formats: Sequence[str],
) -> tuple[ConversionCounter, list[Damage]]:
    """Convert the batches, and write every document that is not damaged."""
    counter = ConversionCounter(tables)
    damage: list[Damage] = []
    id_registry = _IdRegistry(pair for batch in batches for pair in batch.pairs)
    results = workers.map(_convert_batch, batches, "Converting")
    with open_tables(directory, tables, formats) as append_rows:
        for batch, (documents, batch_damage) in zip(batches, results, strict=True):
            damage += batch_damage
            with batch.spool.open("rb") as spool:
                for document in documents:
                    jsonl = {name: spool.read(size) for name, size in document.sizes.items()}
                    if conflicts := list(id_registry.find_conflicts(document)):
                        damage += conflicts
                    else:
                        counter.add_document(document)
                        append_rows(jsonl)
            batch.spool.unlink()
    _get_head_cache.cache_clear()
    return counter, damage


class _IdRegistry:
    """Keeps IDs unique across documents, so that a join on an ID alone is safe.

    An ID belongs to the document whose ID it extends, or else to the first that uses it.
    """

    def __init__(self, pairs: Iterable[FilePair]) -> None:
        self._pairs = {pair.doc_id: pair for pair in pairs}
        self._first_users: dict[str, str] = {}

    def find_conflicts(self, document: ConvertedDocument) -> Iterator[Damage]:
        for annotation_id in document.foreign_ids:
            prefixes = accumulate(annotation_id.split("-"), lambda left, right: f"{left}-{right}")
            owner = next((prefix for prefix in prefixes if prefix in self._pairs), None)
            owner = owner or self._first_users.setdefault(annotation_id, document.doc_id)
            if owner != document.doc_id:
                file = self._pairs[document.doc_id].files[1].name
                yield Damage(document.doc_id, file, annotation_id, f"this ID is {owner}'s")


def _convert_batch(batch: Batch) -> tuple[list[ConvertedDocument], list[Damage]]:
    documents, damage = read_documents(batch.pairs)
    heads = {language: _find_heads(documents, language, batch) for language in batch.pipelines}
    converted = []
    with batch.spool.open("wb") as spool:
        for document in _segment_documents(documents, batch):
            split, splits = batch.splits[document.id]
            document = replace(document, split=split, ud_heads=heads.get(document.language, {}))
            rows = build_document_rows(document, splits)
            sizes = {name: spool.write(encode_jsonl(rows[name])) for name in rows if rows[name]}
            annotation_ids, prefix = _iter_annotation_ids(document), f"{document.id}-"
            converted.append(
                ConvertedDocument(
                    doc_id=document.id,
                    language=document.language,
                    split=split,
                    sha256=document.sha256,
                    sizes=sizes,
                    rows={name: len(rows[name]) for name in rows},
                    finding_codes=[finding.code for finding in document.findings],
                    foreign_ids=[name for name in annotation_ids if not name.startswith(prefix)],
                )
            )
    return converted, damage


def _find_heads(
    documents: Iterable[SourceDocument], language: str, batch: Batch
) -> dict[str, Head]:
    cache = _get_head_cache(batch.spool.parent).setdefault(language, {})
    selected = (document for document in documents if document.language == language)
    phrases = (text for doc in selected for text in doc.list_phrases() if text not in cache)
    cache.update(find_phrase_heads(phrases, batch.pipelines[language], language=language))
    return cache


@lru_cache(maxsize=1)
def _get_head_cache(stage: Path) -> dict[str, dict[str, Head]]:
    """The heads that this process has found, by language, in the run that writes to `stage`."""
    return {}


def _segment_documents(
    documents: Sequence[SourceDocument], batch: Batch
) -> Iterator[SourceDocument]:
    for language, group in groupby(documents, attrgetter("language")):
        if benchmark := find_benchmark(batch.segmentation, language):
            yield from benchmark.segment_documents(list(group), batch.options)
        else:
            yield from (replace(document, sentences=segment(document)) for document in group)


def _iter_annotation_ids(document: SourceDocument) -> Iterator[str]:
    for owners in (document.entities, document.relations, document.events):
        for owner in owners:
            yield owner.id
            yield from (mention.id for mention in owner.mentions)
