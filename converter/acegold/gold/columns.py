"""The terms in which tables are defined, and their Arrow, JSONL and JSON Schema forms."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import msgspec
lazy import pyarrow as pa
lazy import pyarrow.json as arrow_json

type Row = dict[str, Any]
type Values = tuple[Any, ...]

SPAN_PARTS = ("text", "start_char", "end_char", "start_token", "end_token")
# Arrow's parser refuses a longer line, and one row can be a whole document. Converting Python
# objects has no such limit, but imports pandas.
_ARROW_MAX_LINE_BYTES = 999_000
# JSON allows these unescaped, but `str.splitlines` would split a row at them.
_LINE_BREAKS = {char.encode(): b"\\u%04x" % ord(char) for char in "\x85\u2028\u2029"}


@dataclass(frozen=True, slots=True)
class Column:
    """`apf` is the attribute of the annotation file that the column copies, if it copies one."""

    name: str
    description: str
    type: Literal["string", "integer", "boolean"] = "string"
    nullable: bool = False
    is_list: bool = False
    apf: str | None = None


@dataclass(frozen=True, slots=True)
class SpanColumns:
    """The five columns of a span."""

    name: str
    description: str
    nullable: bool = False

    def list_columns(self) -> list[Column]:
        return [
            Column(
                f"{self.name}_{part}",
                self.description,
                "string" if part == "text" else "integer",
                self.nullable or part.endswith("token"),
            )
            for part in SPAN_PARTS
        ]


@dataclass(frozen=True, slots=True)
class Table:
    """`row_description` completes "One row per"."""

    name: str
    row_description: str
    fields: tuple[Column | SpanColumns, ...]

    @property
    def columns(self) -> list[Column]:
        return [
            column
            for field in self.fields
            for column in (field.list_columns() if isinstance(field, SpanColumns) else [field])
        ]

    def build_arrow_schema(self) -> pa.Schema:
        types = {"string": pa.string(), "integer": pa.int64(), "boolean": pa.bool_()}
        return pa.schema(
            (column.name, pa.list_(types[column.type]) if column.is_list else types[column.type])
            for column in self.columns
        )

    def build_json_schema(self) -> dict[str, Any]:
        """The JSON Schema of one line of the table's JSONL file."""
        properties: dict[str, Any] = {}
        for column in self.columns:
            kind = "array" if column.is_list else column.type
            properties[column.name] = {
                "description": column.description,
                "type": [kind, "null"] if column.nullable else kind,
                **({"items": {"type": column.type}} if column.is_list else {}),
            }
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": self.name,
            "description": f"One row per {self.row_description}.",
            "type": "object",
            "properties": properties,
            "required": list(properties),
            "additionalProperties": False,
        }


def define_struct(keys: Iterable[str]) -> Any:
    """A row type that takes its values in order. It is several times faster than a dictionary."""
    return msgspec.defstruct("Row", list(keys), gc=False)


def decode_jsonl(jsonl: bytes, schema: pa.Schema) -> pa.Table:
    """Parquet is made from the JSONL in this way, so the two cannot differ."""
    if not jsonl:
        return pa.Table.from_batches([], schema)
    try:
        return arrow_json.read_json(
            pa.BufferReader(jsonl),
            arrow_json.ReadOptions(use_threads=False, block_size=min(len(jsonl) + 1, 2**30)),
            arrow_json.ParseOptions(explicit_schema=schema, unexpected_field_behavior="error"),
        )
    except pa.ArrowInvalid:
        if max(map(len, jsonl.splitlines())) < _ARROW_MAX_LINE_BYTES:
            raise
        return pa.Table.from_pylist(msgspec.json.Decoder().decode_lines(jsonl), schema)


def encode_jsonl(rows: Iterable[object]) -> bytes:
    data = msgspec.json.Encoder().encode_lines(rows)
    for line_break, escape in _LINE_BREAKS.items():
        if line_break[-1] in data:  # One byte is far faster to search for.
            data = data.replace(line_break, escape)
    return data
