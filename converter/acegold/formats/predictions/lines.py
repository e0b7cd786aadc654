"""Decode a file, a directory, stdin or in-memory data into numbered lines."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
lazy import pandas as pd

from acegold.core.records import StrPath
from acegold.errors import InputError
from acegold.formats.predictions.validation import BadLine

type Source = StrPath | Iterable[Mapping[str, Any]] | pd.DataFrame

STDIN = "-"
MAX_FILE_BYTES = 2**30
_MAX_SHOWN_LINES = 20
# The start of a file that is one array, or one object on several lines.
_SINGLE_VALUE_START = re.compile(r"\s*(\[|\{[ \t]*\r?\n)")
_CODE_FENCE = re.compile(r"\s*```\w*[ \t]*(\r?\n.*)```\s*", re.DOTALL)


class LineReader:
    """Iterates over the lines of `source`, and collects the causes of its bad lines.

    The lines of a directory's files are numbered consecutively. With `allows_text`, a file that
    does not start with JSON gives each of its lines as a string, blank ones included.
    """

    def __init__(self, source: Source, default_name: str, *, allows_text: bool = False) -> None:
        self._source, self._allows_text = source, allows_text
        self.name = str(source) if isinstance(source, str | os.PathLike) else default_name
        self._line_count = 0
        self._errors: dict[int, str] = {}
        self._file_names_by_first_line: dict[int, str] = {}

    def __iter__(self) -> Iterator[tuple[int, Any]]:
        if not isinstance(self._source, str | os.PathLike):
            yield from self._number_lines(_convert_lines(self._source))
            return
        path = Path(self._source).expanduser()
        for file in [None] if self._source == STDIN else list_files(path):
            if file and file != path:
                self._file_names_by_first_line[self._line_count + 1] = file.name
            yield from self._number_lines(self._decode_file(file))

    @property
    def has_errors(self) -> bool:
        return bool(self._errors)

    def add_error(self, number: int, error: BadLine) -> None:
        self._errors.setdefault(number, str(error))

    def raise_errors(self) -> None:
        """Raise an `InputError` with the number and cause of each bad line, if there is any."""
        if self._errors:
            shown = sorted(self._errors)[:_MAX_SHOWN_LINES]
            causes = [f"{self._format_number(number)}: {self._errors[number]}" for number in shown]
            if hidden_count := len(self._errors) - len(shown):
                causes.append(f"and {hidden_count:,} more")
            raise InputError("\n  ".join([f"Cannot score {self.name}:", *causes]))

    def _number_lines(self, lines: Iterable[Any]) -> Iterator[tuple[int, Any]]:
        for line in lines:
            self._line_count += 1
            if isinstance(line, BadLine):
                self.add_error(self._line_count, line)
            elif line is not _BLANK:
                yield self._line_count, line

    def _format_number(self, number: int) -> str:
        names = self._file_names_by_first_line
        first = max((start for start in names if start <= number), default=0)
        return f"{names[first]}, line {number - first + 1}" if first else f"line {number}"

    def _decode_file(self, path: Path | None) -> Iterable[Any]:
        name = path or "The standard input"
        # Invalid bytes are reported for each line that has them.
        text = _read_bytes(path, name).decode("utf-8-sig", "surrogateescape")
        if fenced := _CODE_FENCE.fullmatch(text):
            text = fenced[1]
        lines = re.split(r"\r\n?|\n", text) if "\r" in text else text.split("\n")
        if not lines[-1]:
            lines.pop()
        first = _decode_json(next((line for line in lines if line.strip()), "{}"))
        # EEQA's lines are lists of lists, so they are not the start of one array of objects.
        is_list_line = isinstance(first, list) and all(isinstance(item, list) for item in first)
        if is_list_line and (first or len(lines) > 1):
            return map(_decode_json, lines)
        if _SINGLE_VALUE_START.match(text):
            value = _decode_json(text)
            if not isinstance(value, BadLine):
                return value if isinstance(value, list) else [value]
            if not self._allows_text or text.lstrip()[:99].split()[0] in ("[", "{"):
                raise InputError(f"{name} starts as one JSON value, but {value}.")
            return lines
        is_json = not isinstance(first, BadLine) or text.lstrip().startswith("{")
        if not is_json and (self._allows_text or "<extra_id_" in text[:99]):
            return lines
        return map(_decode_json, lines)


def list_files(path: Path) -> list[Path]:
    """`path`, or its JSON files: OneIE's `predict.py` writes one for each document."""
    if not os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` raises on an invalid path)
        return [path]
    if files := sorted(file for file in path.glob("[!.]*") if file.suffix in (".json", ".jsonl")):
        return files
    raise InputError(f"{path} is a directory with no .json or .jsonl file.")


def list_source_files(*sources: Source | None) -> list[Path]:
    """The files that `sources` are read from."""
    paths = (source for source in sources if isinstance(source, str | os.PathLike))
    return [file for path in paths for file in list_files(Path(path).expanduser())]


_BLANK = object()
_INVALID_BYTE = re.compile("[\udc80-\udcff]")


def _decode_json(text: str) -> Any:
    """The value in `text`, `_BLANK`, or the `BadLine` that says why it has none."""
    if not text.isascii() and (invalid := _INVALID_BYTE.search(text)):
        return BadLine(f"character {invalid.start() + 1} is not UTF-8")
    try:
        # Files that were concatenated have a byte order mark on a later line too.
        return json.loads(text.removeprefix("\ufeff")) if text.strip() else _BLANK
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if error.lineno > 1 else ""
        return BadLine(f"it is not JSON ({error.msg}: {line}column {error.colno})")
    except RecursionError, ValueError:
        return BadLine("its JSON nests too deeply or has too long a number")


def _read_bytes(path: Path | None, name: object) -> bytes:
    if path is None and sys.stdin is None:
        raise InputError(f"{name} is closed. Give a file instead of -.")
    try:
        is_too_large = path is not None and path.stat().st_size > MAX_FILE_BYTES
        if is_too_large:
            data = b""
        else:
            data = path.read_bytes() if path else sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}.") from error
    if is_too_large or len(data) > MAX_FILE_BYTES:
        raise InputError(f"{name} is larger than a prediction file may be (1 GiB).")
    if data.startswith(b"\x1f\x8b"):
        raise InputError(f"{name} is compressed with gzip. Unpack it first, with gunzip.")
    if b"\0" in data[:4]:
        raise InputError(f"{name} is UTF-16 or not text. Save it as UTF-8.")
    return data


def _convert_lines(source: Any) -> Iterator[Any]:
    """Lines from memory with only JSON's types, which are all that msgspec validates."""
    if hasattr(source, "to_json"):  # A DataFrame. JSON gives its nulls and arrays plain forms.
        source = json.loads(source.to_json(orient="records", default_handler=str))
    for line in [source] if isinstance(source, Mapping) else source:
        try:
            yield msgspec.to_builtins(
                line, builtin_types=[bytes], str_keys=True, enc_hook=_convert_value
            )
        except TypeError, RecursionError:
            yield BadLine("it nests too deeply, or has a key that JSON does not allow")


def _convert_value(value: Any) -> Any:
    if hasattr(value, "tolist"):  # A NumPy value or a tensor.
        return value.tolist()
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, Iterable):
        return dict(value) if isinstance(value, Mapping) else list(value)
    return False  # No field accepts it, so only an ignored key can have such an object.
