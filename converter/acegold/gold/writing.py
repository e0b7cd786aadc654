"""Write the tables a document at a time, so that memory does not grow with the corpus."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

lazy import pyarrow as pa
lazy from pyarrow import parquet

from acegold.gold.columns import decode_jsonl
from acegold.gold.manifest import FileDigest
from acegold.gold.schema import TABLES
from acegold.util.output import hash_files, list_file_names

_ROW_GROUP_BYTES = 2 * 2**20
# Enough to keep up with the rows. Each thread retains its own memory.
_THREAD_COUNT = 2


@contextmanager
def open_tables(
    directory: Path, tables: Sequence[str], formats: Sequence[str]
) -> Iterator[Callable[[Mapping[str, bytes]], None]]:
    """Yield a function that appends rows, given as JSONL by table, to each table's files."""
    with ExitStack() as stack, open_parquet_files() as open_parquet:
        jsonl_files = {
            name: stack.enter_context((directory / f"{name}.jsonl").open("wb"))
            for name in tables
            if "jsonl" in formats
        }
        parquet_files = {
            name: open_parquet(directory / f"{name}.parquet", TABLES[name].build_arrow_schema())
            for name in tables
            if "parquet" in formats
        }

        def append_rows(jsonl_by_table: Mapping[str, bytes]) -> None:
            for name, jsonl in jsonl_by_table.items():
                if jsonl_files:
                    jsonl_files[name].write(jsonl)
                if parquet_files:
                    parquet_files[name].write(jsonl)

        yield append_rows


def describe_files(directory: Path) -> dict[str, FileDigest]:
    """The size and hash of each file, for the manifest."""
    return {
        name: {"bytes": (directory / name).stat().st_size, "sha256": digest}
        for name, digest in hash_files(directory, list_file_names(directory)).items()
    }


class ParquetSink:
    """Buffers JSONL, and writes it as row groups in a thread, since Arrow releases the GIL."""

    def __init__(self, writer: parquet.ParquetWriter, pool: ThreadPoolExecutor) -> None:
        self._writer = writer
        self._pool = pool
        self._chunks: list[bytes] = []
        self._size = 0
        self._pending: Future[None] | None = None

    def write(self, jsonl: bytes) -> None:
        self._chunks.append(jsonl)
        self._size += len(jsonl)
        if self._size >= _ROW_GROUP_BYTES:
            self.flush()

    def flush(self) -> None:
        """Wait for the previous row group, which keeps the order, and start on the next."""
        if self._pending:
            self._pending.result()
        self._pending = self._pool.submit(self._write_group, self._chunks) if self._size else None
        self._chunks, self._size = [], 0

    def _write_group(self, chunks: list[bytes]) -> None:
        self._writer.write_table(decode_jsonl(b"".join(chunks), self._writer.schema))


@contextmanager
def open_parquet_files() -> Iterator[Callable[[Path, pa.Schema], ParquetSink]]:
    """Yield a function that opens a Parquet file. All are complete when the block ends."""
    # At this size, statistics and dictionaries double the time to write and gain readers little.
    options = {"write_statistics": False, "use_dictionary": False}
    sinks = []
    with ExitStack() as files, ThreadPoolExecutor(_THREAD_COUNT) as pool:

        def open_file(path: Path, schema: pa.Schema) -> ParquetSink:
            # Given a path, the writer may take it for a URL. A Python file would need the GIL.
            file = files.enter_context(pa.OSFile(os.fsencode(path), "wb"))
            writer = files.enter_context(parquet.ParquetWriter(file, schema, **options))
            sinks.append(ParquetSink(writer, pool))
            return sinks[-1]

        yield open_file
        for sink in sinks * 2:  # The second pass waits for the last row groups.
            sink.flush()
