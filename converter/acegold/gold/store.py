"""Storage: the files of a gold folder, verified against its manifest and read as Arrow tables."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

lazy import pyarrow as pa
lazy from pyarrow import parquet

from acegold.benchmarks import find_benchmark
from acegold.benchmarks.benchmark import Benchmark
from acegold.core.catalog import LANGUAGES, UNASSIGNED
from acegold.core.records import StrPath
from acegold.errors import InputError, UsageError, check_choice
from acegold.gold.columns import Row, decode_jsonl, encode_jsonl
from acegold.gold.manifest import FORMATS, MANIFEST, list_stored_tables, read_manifest
from acegold.gold.schema import TABLES


class DerivedColumn(NamedTuple):
    """A string column that is not stored. `get_values()` maps the column `key` to its values."""

    key: str
    get_values: Callable[[], Mapping[str, str | None]]


class _RowRange(NamedTuple):
    doc_id: str
    start: int
    end: int


class GoldStore:
    """The tables of one gold folder. Use `loading.open_store`, which also migrates old formats.

    The files are read at once, so a later conversion into `path` does not affect this object.
    `benchmark` is the one whose sentences the gold has, or None for native sentences.
    """

    def __init__(self, path: StrPath, split_scheme: str | None = None) -> None:
        self.path = Path(path).expanduser()
        self.manifest = read_manifest(self.path)
        self.segmentation = self.manifest.settings["segmentation"]
        self.benchmark = find_benchmark(self.segmentation, self.manifest.settings["languages"][0])
        tables = list_stored_tables(self.segmentation, self.manifest.format_version)
        self._format = self._choose_format(tables)
        self._file_data = {table: self._read_file(f"{table}.{self._format}") for table in tables}
        # What `migration` supplies: JSONL for a table that has no file, and columns by table.
        self.derived_tables: dict[str, bytes] = {}
        self.derived_columns: dict[str, dict[str, DerivedColumn]] = defaultdict(dict)
        self.split_scheme = split_scheme or None
        if split_scheme:
            column = DerivedColumn("doc_id", self.get_splits().copy)
            for table in TABLES.keys() - {"splits", "findings"}:
                self.derived_columns[table]["split"] = column

    @property
    def files(self) -> list[Path]:
        """The paths of the manifest and of the files that it lists."""
        return [self.path / name for name in (MANIFEST, *self.manifest.files)]

    def read_table(self, table: str, columns: Sequence[str] | None = None) -> pa.Table:
        """A table, or some of its columns."""
        return pa.concat_tables(self._iter_row_groups(table, _check_columns(table, columns)))

    def read_rows(
        self,
        table: str,
        columns: Sequence[str] | None = None,
        doc_ids: Container[str] | None = None,
    ) -> list[Row]:
        """A table, or some of its columns or documents, as dictionaries."""
        columns = _check_columns(table, columns)
        return [
            dict(zip(columns, row, strict=True))
            for _, values in self.iter_by_document(table, columns, doc_ids)
            for row in zip(*values, strict=True)
        ]

    def read_mapping(self, table: str, key: str, value: str) -> dict[str, Any]:
        """The column `value` by the column `key`."""
        return dict(zip(*self.read_table(table, [key, value]).to_pydict().values(), strict=True))

    def iter_by_document(
        self, table: str, columns: Sequence[str], doc_ids: Container[str] | None = None
    ) -> Iterator[tuple[str, list[list[Any]]]]:
        """For each document that has rows, in order: its ID, and the values in each column.

        A document whose rows span several row groups is yielded once for each group.
        """
        columns = _check_columns(table, columns)
        for group in self._iter_row_groups(table, list(dict.fromkeys(["doc_id", *columns]))):
            # One conversion for adjacent documents is much faster than one for each.
            for ranges in _group_row_ranges(group["doc_id"].to_pylist(), doc_ids):
                offset = ranges[0].start
                rows = group.slice(offset, ranges[-1].end - offset).select(columns)
                lists = [column.to_pylist() for column in rows.columns]
                for doc_id, start, end in ranges:
                    yield doc_id, [values[start - offset : end - offset] for values in lists]

    def get_splits(self, scheme: str | None = None) -> dict[str, str]:
        """Each document's split in `scheme`. The default is what the `split` columns hold."""
        scheme = self.split_scheme if scheme is None else scheme
        if scheme is None:
            return self.read_mapping("documents", "doc_id", "split")
        rows = self.read_rows("splits")
        schemes = {*self.manifest.settings["split_schemes"].values(), *(r["scheme"] for r in rows)}
        check_choice("split scheme", scheme, sorted(schemes))
        doc_ids = self.read_table("documents", ["doc_id"])["doc_id"].to_pylist()
        splits = {row["doc_id"]: row["split"] for row in rows if row["scheme"] == scheme}
        return dict.fromkeys(doc_ids, UNASSIGNED) | splits

    def list_schemes(self, scheme: str | None = None) -> list[str]:
        """The schemes that `get_splits(scheme)` follows: one for each language, or one for all."""
        if scheme := scheme or self.split_scheme:
            return [scheme]
        return list(dict.fromkeys(self.manifest.settings["split_schemes"].values()))

    def choose_scheme(self, scheme: str | None, benchmark: Benchmark | None) -> str | None:
        """The argument of `get_splits` for the items of `benchmark`, given the user's `scheme`.

        The benchmark's scheme replaces only the language's default, never a user's choice.
        """
        scheme = scheme or self.split_scheme
        if (
            scheme is None
            and benchmark
            and self.list_schemes() == [LANGUAGES[benchmark.language].default_scheme]
            and any(map(benchmark.has_document, self.get_splits()))
        ):
            return next(iter(benchmark.schemes.values()))
        return scheme

    def _iter_row_groups(self, table: str, columns: Sequence[str]) -> Iterator[pa.Table]:
        """One or more parts of the table, with the derived columns filled in."""
        derived = {name: c for name, c in self.derived_columns[table].items() if name in columns}
        mappings = {name: column.get_values() for name, column in derived.items()}
        keys = [derived[name].key if name in derived else name for name in columns]
        for group in self._iter_stored_row_groups(table, list(dict.fromkeys(keys))):
            arrays = [
                _build_string_array(map(mappings[name].get, group[key].to_pylist()))
                if name in derived
                else group[key]
                for name, key in zip(columns, keys, strict=True)
            ]
            yield pa.Table.from_arrays(arrays, columns)

    def _iter_stored_row_groups(self, table: str, columns: Sequence[str]) -> Iterator[pa.Table]:
        if self._format == "jsonl" or table not in self._file_data:
            jsonl = self._file_data.get(table) or self.derived_tables.get(table, b"")
            yield decode_jsonl(jsonl, TABLES[table].build_arrow_schema())
            return
        file = parquet.ParquetFile(pa.BufferReader(self._file_data[table]))
        if not file.num_row_groups:
            yield file.read(columns)
        for index in range(file.num_row_groups):
            yield file.read_row_group(index, columns, use_threads=False)

    def _choose_format(self, tables: Sequence[str]) -> str:
        """The first format that is present. One may be deleted whole, but not in part."""
        files = self.manifest.files
        names = {suffix: [f"{table}.{suffix}" for table in tables] for suffix in FORMATS}
        formats = [
            suffix
            for suffix in FORMATS
            if any(name in files and (self.path / name).exists() for name in names[suffix])
        ]
        if not formats:
            raise self._build_error("it has none of the tables that the manifest lists")
        for name in (name for suffix in formats for name in names[suffix]):
            if name not in files or not (self.path / name).is_file():
                raise self._build_error(f"{name} is missing")
            if (size := (self.path / name).stat().st_size) != files[name]["bytes"]:
                raise self._build_error(f"{name} has {size} bytes, not {files[name]['bytes']}")
        return formats[0]

    def _read_file(self, name: str) -> bytes:
        try:
            data = (self.path / name).read_bytes()
        except OSError as error:
            raise InputError(f"Cannot read {self.path / name}: {error.strerror}.") from error
        if hashlib.sha256(data).hexdigest() != self.manifest.files[name]["sha256"]:
            raise self._build_error(f"{name} does not have the hash that the manifest lists")
        return data

    def _build_error(self, cause: str) -> InputError:
        return InputError(f"{self.path} is incomplete or was altered: {cause}. Convert it again.")


def _build_string_array(values: Iterable[str | None]) -> pa.ChunkedArray:
    """`pa.array` would import pandas, which takes longer than most commands' own work."""
    jsonl = encode_jsonl({"value": value} for value in values)
    return decode_jsonl(jsonl, pa.schema({"value": pa.string()}))["value"]


def _check_columns(table: str, columns: Sequence[str] | None) -> list[str]:
    """Validate `columns`. None stands for all the columns of `table`."""
    check_choice("table", table, TABLES)
    names = [column.name for column in TABLES[table].columns]
    if isinstance(columns, str):
        raise UsageError(f"Give a list of columns. For one column, pass [{columns!r}].")
    for column in columns or ():
        check_choice(f"column of {table}", column, names)
    return names if columns is None else list(columns)


def _group_row_ranges(
    row_doc_ids: Sequence[str], doc_ids: Container[str] | None
) -> list[list[_RowRange]]:
    """The row ranges of `doc_ids`, grouped where adjacent. Arrow's filters would import pandas."""
    ranges, end = [], 0
    for doc_id, rows in groupby(row_doc_ids):
        start, end = end, end + len(list(rows))
        ranges.append(_RowRange(doc_id, start, end))
    groups = groupby(ranges, lambda rows: doc_ids is None or rows.doc_id in doc_ids)
    return [list(group) for is_selected, group in groups if is_selected]
